// The reference as `harness run` assembles it, less the terminal: with events, redaction and a session file.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tool } from 'harness-spec/runtime';
import type { PlainUse } from '#dist/conformance/adapters/reproduction.js';
import { openAgent } from '#dist/reference-runtime/agent/agent.js';

const workspace = mkdtempSync(join(tmpdir(), 'workspace-'));
const displaces = ['file_read', 'dir_list', 'search', 'find'];

export const use: PlainUse = async (wire, baseUrl, write) => {
  const tool: Tool = {
    name: 'write',
    description: 'Writes.',
    input_schema: { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] },
    risk: 'low',
    mutates: false,
    run: write,
  };
  const agent = await openAgent(
    { workspace, baseUrl, wire, model: 'test-model', maxTurns: 10_000, contextWindow: 1e9 },
    { onEvent: (event) => void JSON.stringify(event), extensions: [() => ({ tools: [tool], displaces })] },
  );
  const { output } = await agent.prompt('Please do the task.');
  await agent.close();
  if (agent.sessionId === undefined) throw new Error('the run kept no session');
  return { text: String(output) };
};
