// Reads what a person types. The terminal is taken for one question at a time.
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';

const { stdin, stderr } = process;
/** Long enough for what the terminal already holds to arrive, and too short for a person to type in. */
const SETTLE_MS = 30;

export const hasTerminal = (): boolean => stdin.isTTY === true && stderr.isTTY === true;

/** In raw mode Ctrl-C is only a key, so it is made a signal again. */
const interrupt = (): void => void process.emit('SIGINT', 'SIGINT');

const typedAhead: Buffer[] = [];

/** Keys pressed before a question was shown are no answer to it. They wait for the chat's next input line. */
export async function holdTypeAhead(): Promise<void> {
  const hold = (keys: Buffer): void => void (keys.includes(3) ? interrupt() : typedAhead.push(keys));
  stdin.setRawMode(true).on('data', hold).resume();
  await sleep(SETTLE_MS);
  // A busy process may wake from the timer before it has looked at its input.
  await new Promise(setImmediate);
  stdin.off('data', hold).pause();
}

/**
 * Resolves to nothing at the end of input, or once `signal` fires. Lines that are pasted together come as one.
 * With a `history` it acts as a shell does: Ctrl-C first clears what has been typed.
 */
export function readLine(
  prompt: string,
  signal: AbortSignal,
  history?: string[],
): Promise<string | undefined> {
  if (stdin.readableEnded) return Promise.resolve(undefined);
  const reader = createInterface({ input: stdin, output: stderr, prompt, history: history ?? [], signal });
  const lines: string[] = [];
  let settling: NodeJS.Timeout | undefined;
  reader.on('SIGINT', () => {
    if (!history || !reader.line) return interrupt();
    for (const name of ['e', 'u']) reader.write(null, { ctrl: true, name });
  });
  reader.on('line', (line) => {
    lines.push(line);
    clearTimeout(settling);
    settling = setTimeout(() => reader.close(), SETTLE_MS);
  });
  reader.prompt();
  if (history)
    reader.write(
      stripVTControlCharacters(Buffer.concat(typedAhead.splice(0)).toString())
        .replace(/\p{Cc}+/gu, ' ')
        .trim(),
    );
  return new Promise((resolve) => {
    reader.on('close', () => {
      clearTimeout(settling);
      if (lines.length === 0 || reader.line) stderr.write('\n');
      resolve(lines.length === 0 || signal.aborted ? undefined : [...lines, reader.line].join('\n').trim());
    });
  });
}
