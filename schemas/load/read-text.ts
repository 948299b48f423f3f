import { readFileSync, statSync } from 'node:fs';
import { type Diagnostic, InputError, messageOf } from './diagnostic.js';
import { asInputError } from './system-error.js';

export const MAX_FILE_BYTES = 1024 * 1024;

const READ_FAULTS: Readonly<Record<string, Pick<Diagnostic, 'cause' | 'remedy'>>> = {
  ENOENT: { cause: 'no such file', remedy: 'Check the path.' },
  ERR_ENCODING_INVALID_ENCODED_DATA: {
    cause: 'the file is not UTF-8 text',
    remedy: 'Save it as UTF-8. In PowerShell, write it with Set-Content -Encoding utf8.',
  },
};

/** A file that a person wrote, without its byte-order mark and with LF line ends. */
export function readText(file: string, maxBytes: number = MAX_FILE_BYTES): string {
  const refuse = (code: string, cause: string, remedy?: string): InputError =>
    new InputError({ code, file, cause, remedy });
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw refuse('not-a-file', 'this is not a regular file', 'Name a file.');
    if (stats.size > maxBytes) {
      throw refuse(
        'too-large',
        `the file has ${stats.size} bytes; the limit is ${maxBytes}`,
        'Make it smaller.',
      );
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { cause, remedy } = READ_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ??
      asInputError(error)?.diagnostics[0] ?? { cause: messageOf(error) };
    throw refuse('unreadable', cause, remedy);
  }
}
