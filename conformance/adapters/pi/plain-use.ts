// The library on its own, for the scripts in reproduce/. `version` says which package it is, and how that takes a key.
import { homedir } from 'node:os';
import type { ExtensionFactory, SessionManager } from '@mariozechner/pi-coding-agent';
import { baseUrlFor } from '../../model/wires/index.js';
import { WINDOW } from '../portable-scenarios.js';
import type { PlainUse } from '../reproduction.js';
import { endpointOf, type Version } from './session.js';

const PATH_ONLY = { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] };

interface Extras {
  readonly extensionFactories?: ExtensionFactory[];
  readonly sessionManager?: SessionManager;
  readonly parameters?: Record<string, unknown>;
  /** Where its own tools work. Without it, they are off. */
  readonly folder?: string;
  readonly prompts?: number;
  /** A PNG for the prompt, in base64. */
  readonly image?: string;
}

export const useWith =
  (
    { library, credentialsFor, settled }: Version,
    { extensionFactories, sessionManager, parameters = PATH_ONLY, folder, prompts = 1, image }: Extras = {},
  ): PlainUse =>
  async (wire, baseUrl, write) => {
    const cwd = folder ?? homedir();
    const resourceLoader = new library.DefaultResourceLoader({
      cwd,
      agentDir: homedir(),
      extensionFactories,
    });
    await resourceLoader.reload();
    const model = {
      id: 'gemini-3-flash-preview',
      name: 'model',
      provider: wire,
      ...endpointOf({ wire, base_url: baseUrlFor(wire, baseUrl) }),
      reasoning: true,
      input: ['text' as const, 'image' as const],
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
      contextWindow: WINDOW,
      maxTokens: 16_384,
    };
    const { session } = await library.createAgentSession({
      cwd,
      ...(await credentialsFor(model, 'key')),
      model,
      resourceLoader,
      sessionManager: sessionManager ?? library.SessionManager.inMemory(),
      settingsManager: library.SettingsManager.inMemory({ compaction: { enabled: prompts > 1 } }),
      noTools: folder ? undefined : 'builtin',
      customTools: folder
        ? []
        : [
            {
              name: 'write',
              label: 'write',
              description: 'Writes.',
              parameters,
              execute: async (_id, input) => ({
                content: [{ type: 'text', text: write(input) }],
                details: {},
              }),
            },
          ],
    });
    for (let count = 0; count < prompts; count++) {
      await session.prompt('Please do the task.', {
        images: image ? [{ type: 'image', data: image, mimeType: 'image/png' }] : undefined,
      });
      await settled?.(session);
    }
    const last = session.messages.findLast((message) => message.role === 'assistant');
    return {
      text: session.getLastAssistantText(),
      reason: last?.stopReason,
      outputTokens: last?.usage.output,
    };
  };
