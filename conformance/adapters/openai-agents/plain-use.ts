// The library on its own, for the scripts in reproduce/.
import {
  Agent,
  MCPServerStdio,
  MCPServerStreamableHttp,
  OpenAIProvider,
  type RunConfig,
  Runner,
  setTracingDisabled,
  tool,
} from '@openai/agents';
import type { WireName } from 'harness-spec/adapter';
import { z } from 'zod';
import type { Connect } from '../mcp-scenarios.js';
import type { Ending, PlainUse } from '../reproduction.js';

setTracingDisabled(true);

export const AGENT = { name: 'agent', model: 'test-model' };

export async function ask(
  wire: WireName,
  baseURL: string,
  agent: Agent,
  sandbox?: RunConfig['sandbox'],
): Promise<Ending> {
  const modelProvider = new OpenAIProvider({
    baseURL,
    apiKey: 'key',
    useResponses: wire === 'openai-responses',
  });
  const result = await new Runner({ modelProvider }).run(agent, 'Please do the task.', {
    stream: true,
    maxTurns: null,
    sandbox,
  });
  for await (const _event of result);
  await result.completed;
  const last = result.output.at(-1);
  return { text: result.finalOutput, reason: last && 'status' in last ? last.status : undefined };
}

export const use: PlainUse = (wire, baseUrl, execute) => {
  const write = tool({
    name: 'write',
    description: 'Writes.',
    parameters: z.object({ path: z.string() }),
    execute,
  });
  return ask(wire, baseUrl, new Agent({ ...AGENT, tools: [write] }));
};

export const connect: Connect = async (wire, baseUrl, address) => {
  const server = 'url' in address ? new MCPServerStreamableHttp(address) : new MCPServerStdio(address);
  await server.connect();
  const agent = new Agent({ ...AGENT, mcpServers: [server] });
  return { ask: () => ask(wire, baseUrl, agent), close: () => server.close() };
};
