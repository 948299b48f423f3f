// Prompts and decisions that another program pipes in.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { InputError } from '../../../schemas/load/diagnostic.js';

const MAX_PROMPT_BYTES = 4 * 1024 * 1024;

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

export const pipedPrompt = (): Promise<string> => text(withinLimit('prompt'));

/** Trimmed, and none is blank. */
export async function* pipedLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: Readable.from(withinLimit('line')) })) {
    if (line.trim()) yield line.trim();
  }
}
