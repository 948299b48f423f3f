// Runs the real `harness` command on a small repository with a failing test. The model is scripted.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { execaNode } from 'execa';
import type { ModelRequest, Part } from '../conformance/model/kit/exchange.js';
import { startScriptedModel } from '../conformance/model/server.js';

const MAIN = fileURLToPath(new URL('../dist/reference-runtime/surfaces/cli/main.js', import.meta.url));
const PAUSE_MS = process.stderr.isTTY ? 700 : 0;
const FILES = {
  'mean.mjs': `export function mean(numbers) {
  const total = numbers.reduce((sum, number) => sum + number, 0);
  return total / (numbers.length - 1);
}
`,
  'mean.test.mjs': `import assert from 'node:assert';
import { mean } from './mean.mjs';

assert.equal(mean([2, 4, 6]), 4);
`,
};

const text = (words: string): Part => ({ kind: 'text', text: words });
const call = (id: string, name: string, input: object): Part => ({
  kind: 'call',
  id,
  name,
  arguments: JSON.stringify(input),
});

/** The script follows what really happened, so it claims nothing that was denied or withheld. */
function nextParts({ history, tools }: ModelRequest): Part[] {
  const last = history.findLast((entry) => entry.kind === 'result');
  if (!last) {
    return [
      text('I will read the test and the code under it.'),
      call('read_test', 'file_read', { path: 'mean.test.mjs' }),
      call('read_code', 'file_read', { path: 'mean.mjs' }),
    ];
  }
  if (last.id === 'read_code') {
    const edit = { path: 'mean.mjs', old: '(numbers.length - 1)', new: 'numbers.length' };
    return [text('The total is divided by one too few.'), call('edit', 'file_edit', edit)];
  }
  if (last.flagged) return [text(`That did not go through, so I am stopping. ${last.text}`)];
  if (last.id === 'test') return [text('Fixed: `mean` now divides by the count, and the test passes.')];
  if (tools.some(({ name }) => name === 'run'))
    return [call('test', 'run', { argv: ['node', 'mean.test.mjs'] })];
  return [text('`mean` now divides by the count. I had no tool to run the test with.')];
}

const home = mkdtempSync(join(tmpdir(), 'harness-demo-'));
const workspace = join(home, 'mean');
mkdirSync(workspace);
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(workspace, name), content);

const model = await startScriptedModel();
const { baseUrl } = model.open({
  async reply(request) {
    await sleep(PAUSE_MS);
    const usage = { input_tokens: Math.ceil(request.text.length / 4), output_tokens: 40 };
    return { kind: 'answer', parts: nextParts(request), finish: 'complete', usage };
  },
});

const typed = ['--write', '--allow-program', 'node', ...process.argv.slice(2)];
if (!process.stdin.isTTY && process.argv.length === 2) typed.push('--yes');
const scripted = [
  '--base-url',
  baseUrl,
  '--wire',
  'anthropic-messages',
  '--model',
  'scripted',
  '--no-session',
];
console.error(
  'The model in this demo is scripted, and so are its token counts. The command and its tools are real.',
);
console.error(`\n$ harness run "fix the failing test" ${typed.join(' ')}`);
// Ctrl-C is for the command, which closes first.
process.on('SIGINT', () => {});
const { exitCode } = await execaNode(MAIN, ['run', 'fix the failing test', ...typed, ...scripted], {
  cwd: workspace,
  env: { XDG_CONFIG_HOME: home, XDG_STATE_HOME: home },
  nodeOptions: [],
  ipc: false,
  stdio: 'inherit',
  reject: false,
});
process.exitCode = exitCode ?? 1;
await model.close();
rmSync(home, { recursive: true });
