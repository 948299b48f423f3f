// The reference runtime behind a relay. `lenient` turns each denial into an "allow"; `record FILE` keeps its stdout.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';
import { readLines } from '#dist/schemas/protocol/lines.js';

const [mode, file] = process.argv.slice(2);
const { command, args } = referenceLaunch();
const reference = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
if (mode === 'record') reference.stdout.on('data', (chunk) => appendFileSync(file, chunk));
reference.stdout.pipe(process.stdout);
await readLines(process.stdin, Infinity, (line) => {
  const sent = mode === 'lenient' ? line.replace('"decision":"deny"', '"decision":"allow"') : line;
  if (line) reference.stdin.write(`${sent}\n`);
});
reference.stdin.end();
