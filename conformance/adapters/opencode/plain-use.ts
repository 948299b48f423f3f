// opencode on its own, for the scripts in reproduce/: one `opencode run`, with one MCP tool.
import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startToolServer } from '../../targets/manifest/tool-server.js';
import type { PlainUse, Scenario } from '../reproduction.js';

const SDKS = {
  'openai-responses': '@ai-sdk/openai',
  'anthropic-messages': '@ai-sdk/anthropic',
  'openai-chat': '@ai-sdk/openai-compatible',
};
const binary = fileURLToPath(
  import.meta.resolve(`opencode-${process.platform}-${process.arch}/bin/opencode`),
);
const offerTools = await startToolServer();

/** opencode puts the server's name before a tool's. */
export const overMcp = (scenario: Scenario): Scenario => ({
  ...scenario,
  replies: scenario.replies.map((reply) =>
    reply.kind === 'answer'
      ? {
          ...reply,
          parts: reply.parts.map((part) => (part.kind === 'call' ? { ...part, name: 'host_write' } : part)),
        }
      : reply,
  ),
});

export const use: PlainUse = async (wire, baseURL, write) => {
  const url = offerTools(
    [
      {
        name: 'write',
        description: 'Writes.',
        input_schema: { properties: { path: { type: 'string' } } },
        risk: 'low',
        mutates: true,
      },
    ],
    async (call) => {
      try {
        return { output: write(call.arguments) };
      } catch (error) {
        return { output: (error as Error).message, failed: true };
      }
    },
  );
  const home = mkdtempSync(join(tmpdir(), 'opencode-'));
  const env = {
    HOME: home,
    TMPDIR: home,
    OPENCODE_DISABLE_AUTOUPDATE: 'true',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: 'true',
    OPENCODE_DISABLE_MODELS_FETCH: 'true',
    npm_config_registry: baseURL,
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      model: 'scripted/test-model',
      share: 'disabled',
      provider: {
        scripted: { npm: SDKS[wire], options: { baseURL, apiKey: 'key' }, models: { 'test-model': {} } },
      },
      mcp: { host: { type: 'remote', url, oauth: false } },
    }),
  };
  const args = ['run', '--pure', '--format', 'json', '--title', 'task', 'Please do the task.'];
  const stdout = await new Promise<string>((resolve, reject) => {
    execFile(binary, args, { env, cwd: home }, (error, printed) =>
      error ? reject(new Error(`exit code ${error.code}`)) : resolve(printed),
    ).stdin?.end();
  });
  const events = stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  return {
    text: events.findLast(({ type }) => type === 'text')?.part.text,
    reason: events.findLast(({ type }) => type === 'step_finish')?.part.reason,
  };
};
