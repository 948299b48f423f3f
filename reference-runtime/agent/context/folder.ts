import { readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { type Diagnostic, InputError } from '../../../schemas/load/diagnostic.js';
import { asInputError, isSystemError } from '../../../schemas/load/system-error.js';

/** The paths in a directory, sorted, without the hidden ones. */
export function pathsIn(directory: string): string[] {
  try {
    const names = readdirSync(directory).filter((name) => !name.startsWith('.'));
    return names.sort().map((name) => join(directory, name));
  } catch (error) {
    const isMissing = isSystemError(error) && ['ENOENT', 'ENOTDIR'].includes(error.code ?? '');
    if (!isMissing) throw asInputError(error, directory) ?? error;
    const cause = 'no such directory';
    throw new InputError({ code: 'unreadable', file: directory, cause, remedy: 'Check the path.' });
  }
}

export const stemOf = (file: string): string => basename(file, extname(file));

/** A README is about the folder, and is not one of its entries. */
export const markdownIn = (directory: string): string[] =>
  pathsIn(directory).filter((file) => /\.md$/i.test(file) && stemOf(file).toLowerCase() !== 'readme');

/** Reads them all before it throws, so that one error lists every faulty file. */
export function readEach<Entry>(files: readonly string[], read: (file: string) => Entry[]): Entry[] {
  const diagnostics: Diagnostic[] = [];
  const entries = files.flatMap((file) => {
    try {
      return read(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      diagnostics.push(...error.diagnostics);
      return [];
    }
  });
  if (diagnostics.length > 0) throw new InputError(diagnostics);
  return entries;
}
