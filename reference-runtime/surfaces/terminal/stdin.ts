// Prompts, decisions and data that another program pipes in.
import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { warn } from './print.js';

const MAX_PROMPT_BYTES = 4 * 1024 * 1024;
const PIPELINE_WAIT_MS = 3000;
const SOCKET_WAIT_MS = 50;

async function* withinLimit(unit: 'prompt' | 'line'): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    const [first, last] = unit === 'line' ? [chunk.indexOf('\n'), chunk.lastIndexOf('\n')] : [-1, -1];
    bytes += first < 0 ? chunk.length : first;
    if (bytes > MAX_PROMPT_BYTES) {
      throw new InputError({
        code: 'too-large',
        cause: `the ${unit} on stdin is over ${MAX_PROMPT_BYTES} bytes`,
        remedy: 'Put it in the workspace, and let the model read it.',
      });
    }
    if (last >= 0) bytes = chunk.length - last - 1;
    yield chunk;
  }
}

/** All of stdin, or nothing if it is over the limit. */
export async function readStdinUpTo(maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const pipedPrompt = (): Promise<string> => text(withinLimit('prompt'));

/**
 * What is piped in beside a prompt. A caller may leave stdin open and never write to it, so the first byte is
 * waited for only briefly: longer in a shell's pipeline than on the socket that a parent program gives.
 */
export async function pipedBesidePrompt(): Promise<string> {
  const { stdin } = process;
  if (!(stdin instanceof Socket)) return pipedPrompt();
  const isPipeline = fstatSync(0).isFIFO();
  const hasInput = once(stdin, 'readable').then(
    () => stdin.readableLength > 0,
    () => false,
  );
  // A busy process may wake from the timer before it has looked at its input.
  const waited = sleep(isPipeline ? PIPELINE_WAIT_MS : SOCKET_WAIT_MS, undefined, { ref: false }).then(() =>
    nextTurn(undefined),
  );
  const inTime = await Promise.race([hasInput, waited]);
  if (inTime !== undefined) return inTime ? pipedPrompt() : '';
  stdin.unref();
  const warnUnread = (): void =>
    warn(
      'stdin-unread',
      'nothing came on stdin in time, so the prompt goes without it. To wait for it, give "-" as the prompt and pipe in both',
    );
  if (isPipeline) warnUnread();
  else void hasInput.then((isLate) => isLate && warnUnread());
  return '';
}

/** Trimmed, and none is blank. */
export async function* pipedLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: Readable.from(withinLimit('line')) })) {
    if (line.trim()) yield line.trim();
  }
}
