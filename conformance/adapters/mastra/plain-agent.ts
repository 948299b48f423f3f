// The library on its own, for the scripts in reproduce/.
import { setTimeout as sleep } from 'node:timers/promises';
import { Mastra } from '@mastra/core';
import { Agent, type ToolsInput } from '@mastra/core/agent';
import { InMemoryStore } from '@mastra/core/storage';
import { createTool } from '@mastra/core/tools';
import { LocalFilesystem, LocalSandbox, Workspace } from '@mastra/core/workspace';
import { MCPClient } from '@mastra/mcp';
import { Memory } from '@mastra/memory';
import type { WireName } from 'harness-spec/adapter';
import { z } from 'zod';
import { otherProvider } from '../follow-up-scenarios.js';
import type { SetupUse } from '../library-setup.js';
import type { Ending } from '../reproduction.js';
import { CLAUDE, modelOf, providerOptions } from './model.js';

/** Each provider gets one of its own models, since the library goes by the name. */
const MODELS: Record<WireName, string> = {
  'openai-responses': 'gpt-5',
  'anthropic-messages': CLAUDE,
  'openai-chat': 'gpt-5',
  gemini: 'gemini-3-flash-preview',
};

export const modelOn = (wire: WireName, baseUrl: string) =>
  modelOf({ wire, base_url: baseUrl, api_key: 'key', name: MODELS[wire] });

export const use: SetupUse = async (setup, body) => {
  const { wire, baseUrl, workspace, summariseAt, server, image, prompts = 1 } = setup;
  const storage = new InMemoryStore();
  const shop = server && ('url' in server ? { url: new URL(server.url) } : server);
  const mcp = shop && new MCPClient({ id: baseUrl, servers: { shop } });
  let interrupt: () => void;

  const write = createTool({
    id: 'write',
    description: 'Writes.',
    inputSchema: setup.schema ?? z.object({ path: z.string().optional() }),
    requireApproval: setup.approval !== undefined,
    async execute(input) {
      const text = body(input);
      if (!setup.interruption || Object(input).path === 'quick') return text;
      await sleep(1000); // Time for the library to deal with a neighbour that has finished.
      interrupt();
      return setup.interruption === 'hang' ? new Promise<string>(() => {}) : text;
    },
    toModelOutput: (text: unknown) =>
      image?.in === 'result'
        ? {
            type: 'content',
            value: [
              { type: 'text', text },
              { type: 'media', data: image.data, mediaType: 'image/png' },
            ],
          }
        : { type: 'text', value: text },
  });

  /** Each prompt has a new one, so that only the storage carries the conversation. */
  function agentWith(tools: ToolsInput, on: WireName): Agent {
    const model = modelOn(on, baseUrl);
    const observation = { messageTokens: summariseAt, bufferTokens: false as const, maxRetries: 1 };
    const agent = new Agent({
      id: 'agent',
      name: 'agent',
      instructions: '',
      model,
      tools,
      memory: new Memory({ options: { observationalMemory: summariseAt ? { model, observation } : false } }),
      workspace: workspace
        ? new Workspace({
            filesystem: new LocalFilesystem({ basePath: workspace }),
            sandbox: new LocalSandbox({ workingDirectory: workspace }),
          })
        : undefined,
    });
    return new Mastra({ agents: { agent }, storage, logger: false }).getAgent('agent');
  }

  async function ask(number: number, abortSignal: AbortSignal): Promise<Ending> {
    const on = setup.changesProvider && number > 1 ? otherProvider(wire) : wire;
    const agent = agentWith((await mcp?.listTools()) ?? { write }, on);
    const text = `Please do task ${number}.`;
    const file = {
      type: 'file' as const,
      mediaType: 'image/png',
      data: `data:image/png;base64,${image?.data}`,
    };
    const content = image?.in === 'prompt' && number === 1 ? [{ type: 'text' as const, text }, file] : text;
    const prompt = [{ role: 'user' as const, content }];
    const options = {
      memory: { thread: baseUrl, resource: 'user' },
      savePerStep: true,
      abortSignal,
      providerOptions,
    };
    const stream = await agent.stream(prompt, options);
    const { finishReason, error, steps } = await stream.getFullOutput();
    if (error) throw error;
    return { text: steps.at(-1)?.text, reason: finishReason };
  }

  const prompted = (number: number): Promise<Ending> =>
    new Promise((resolve, reject) => {
      const controller = new AbortController();
      interrupt = () => (setup.interruption === 'hang' ? resolve({ text: undefined }) : controller.abort());
      ask(number, controller.signal).then(resolve, reject);
    });

  for (let number = 1; number < prompts; number++) await prompted(number).catch(() => {});
  return prompted(prompts).finally(() => mcp?.disconnect());
};
