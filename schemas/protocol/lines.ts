import type { Readable } from 'node:stream';

/**
 * Calls `onLine` for each line, and settles with why it stopped. `readline` has no bound and breaks lines at
 * characters that JSON allows, and `split2` rescans a long line with each chunk.
 */
export function readLines(
  input: Readable,
  maxLength: number,
  onLine: (line: string) => void,
): Promise<'ended' | 'oversized'> {
  return new Promise((resolve) => {
    let pending = '';
    const onEnd = (): void => onLine(pending);
    function onData(chunk: string): void {
      for (const [index, piece] of chunk.split('\n').entries()) {
        if (index > 0) onLine(pending);
        pending = index > 0 ? piece : pending + piece;
        if (pending.length > maxLength) {
          resolve('oversized');
          // What the stream already holds would still arrive.
          input.off('data', onData).off('end', onEnd).destroy();
          return;
        }
      }
    }
    input.setEncoding('utf8').on('data', onData).on('end', onEnd);
    for (const ending of ['end', 'close', 'error']) input.on(ending, () => resolve('ended'));
  });
}
