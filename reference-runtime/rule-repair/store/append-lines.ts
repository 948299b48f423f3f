import { appendFileSync, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { atFile } from '../../../schemas/load/system-error.js';

/** Adds a line of JSON for each value. None is joined to a line that a kill or a full disk tore. */
export function appendLines(file: string, values: readonly object[], options: { flush: boolean }): void {
  atFile(file, () => {
    const descriptor = openSync(file, 'a+');
    try {
      const last = Buffer.from('\n');
      readSync(descriptor, last, 0, 1, Math.max(0, fstatSync(descriptor).size - 1));
      const lines = values.map((value) => `${JSON.stringify(value)}\n`).join('');
      appendFileSync(descriptor, last.toString() === '\n' ? lines : `\n${lines}`, options);
    } finally {
      closeSync(descriptor);
    }
  });
}
