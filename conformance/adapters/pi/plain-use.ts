// The library on its own, for the scripts in reproduce/.
import { homedir } from 'node:os';
import {
  AuthStorage,
  createAgentSession,
  DefaultResourceLoader,
  type ExtensionFactory,
  SessionManager,
  SettingsManager,
} from '@mariozechner/pi-coding-agent';
import type { PlainUse } from '../reproduction.js';

process.env.PI_OFFLINE = '1';
process.env.PI_TELEMETRY = '0';

const PATH_ONLY = { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] };

interface Extras {
  readonly extensionFactories?: ExtensionFactory[];
  readonly sessionManager?: SessionManager;
  readonly parameters?: Record<string, unknown>;
}

export const useWith =
  ({ extensionFactories, sessionManager, parameters = PATH_ONLY }: Extras): PlainUse =>
  async (wire, baseUrl, write) => {
    const authStorage = AuthStorage.inMemory();
    authStorage.setRuntimeApiKey(wire, 'key');
    const resourceLoader = new DefaultResourceLoader({
      cwd: homedir(),
      agentDir: homedir(),
      extensionFactories,
    });
    await resourceLoader.reload();
    const { session } = await createAgentSession({
      cwd: homedir(),
      authStorage,
      resourceLoader,
      sessionManager: sessionManager ?? SessionManager.inMemory(),
      settingsManager: SettingsManager.inMemory(),
      model: {
        id: 'test-model',
        name: 'test-model',
        provider: wire,
        api: wire === 'openai-chat' ? 'openai-completions' : wire,
        baseUrl: wire === 'anthropic-messages' ? baseUrl.slice(0, -'/v1'.length) : baseUrl,
        reasoning: true,
        input: ['text'],
        cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
        contextWindow: 128_000,
        maxTokens: 16_384,
      },
      noTools: 'builtin',
      customTools: [
        {
          name: 'write',
          label: 'write',
          description: 'Writes.',
          parameters,
          execute: async (_id, input) => ({ content: [{ type: 'text', text: write(input) }], details: {} }),
        },
      ],
    });
    await session.prompt('Please do the task.');
    const last = session.messages.findLast((message) => message.role === 'assistant');
    return {
      text: session.getLastAssistantText(),
      reason: last?.stopReason,
      outputTokens: last?.usage.output,
    };
  };

export const use: PlainUse = useWith({});
