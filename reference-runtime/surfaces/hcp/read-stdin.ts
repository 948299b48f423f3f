import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { invalid } from '../../packs/fault.js';
import { readStdinUpTo } from '../terminal/stdin.js';

const MAX_STDIN_BYTES = 1024 * 1024;

export async function readStdin(): Promise<string> {
  const bytes = await readStdinUpTo(MAX_STDIN_BYTES);
  if (!bytes) throw invalid('stdin holds over 1 MiB', 'Send less.');
  return new TextDecoder().decode(bytes);
}

async function askWithoutEcho(name: string): Promise<string> {
  process.stderr.write(`Secret for ${name} (not shown): `);
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  const secret = await new Promise<string>((resolve) =>
    lines.once('line', resolve).once('close', () => resolve('')),
  );
  lines.close();
  process.stderr.write('\n');
  return secret;
}

export const readSecret = (name: string): Promise<string> =>
  process.stdin.isTTY ? askWithoutEcho(name) : readStdin();

export async function askYesOrNo(text: string, question: string, signal?: AbortSignal): Promise<boolean> {
  console.error(text);
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal });
  const answer = await new Promise<string>((resolve) =>
    lines.once('close', () => resolve('')).question(`${question} [y/N] `, resolve),
  );
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
