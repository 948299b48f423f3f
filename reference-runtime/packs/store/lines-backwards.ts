import { readSync } from 'node:fs';

const NEWLINE = 0x0a;

/** The lines of a file's first `size` bytes, last first, in one batch for each block that is read. */
export function* linesBackwards(
  descriptor: number,
  size: number,
  blockBytes = 64 * 1024,
): Generator<string[]> {
  // The end of a line whose start has not been read yet.
  let rest: Buffer[] = [];
  for (let end = size; end > 0; end -= blockBytes) {
    const start = Math.max(0, end - blockBytes);
    const block = Buffer.alloc(end - start);
    readSync(descriptor, block, 0, block.length, start);
    const firstWhole = start === 0 ? 0 : block.indexOf(NEWLINE) + 1;
    if (start > 0 && firstWhole === 0) {
      rest.unshift(block);
      continue;
    }
    yield Buffer.concat([block.subarray(firstWhole), ...rest])
      .toString()
      .split('\n')
      .reverse();
    rest = [block.subarray(0, firstWhole - 1)];
  }
}
