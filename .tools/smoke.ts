// Checks the real command against a live endpoint: a tool round, then a resumed session. It spends a few requests.
// Its arguments choose the endpoint as they do for `harness run`, and with none it contacts nothing.
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const MAIN = fileURLToPath(new URL('../dist/reference-runtime/surfaces/cli/main.js', import.meta.url));
const endpoint = process.argv.slice(2);
if (endpoint.length === 0) {
  console.error('Name an endpoint, such as: npm run smoke -- --provider anthropic --model haiku');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'harness-smoke-'));
const [workspace, sessions] = [join(scratch, 'work'), join(scratch, 'sessions')];
const word = randomBytes(6).toString('hex');

async function check(claim: string, prompt: string, ...flags: string[]): Promise<boolean> {
  const fixed = [
    '--workspace',
    workspace,
    '--session-dir',
    sessions,
    '--max-turns',
    '6',
    '--approve',
    'deny',
  ];
  const { stdout, exitCode } = await execa(
    process.execPath,
    [MAIN, 'run', prompt, ...fixed, ...flags, ...endpoint],
    {
      stderr: 'inherit',
      reject: false,
    },
  );
  const holds = exitCode === 0 && stdout.includes(word);
  console.log(holds ? `ok: ${claim}` : `FAILED: ${claim}\n${stdout}`);
  return holds;
}

mkdirSync(workspace);
writeFileSync(join(workspace, 'word.txt'), word);
let passed = await check(
  'the model reads a file through a tool',
  'Read word.txt and reply with what it holds.',
);
rmSync(join(workspace, 'word.txt'));
passed &&= await check(
  'a resumed session still knows it',
  'Without any tool, say it again.',
  '--resume',
  'latest',
);
rmSync(scratch, { recursive: true });
process.exitCode = passed ? 0 : 1;
