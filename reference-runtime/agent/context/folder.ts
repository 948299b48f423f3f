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

/** Receives a warning that a file, or a part of one, was left out. */
export type OnFault = (message: string) => void;

/** With `onFault`, a faulty file is left out. Without it, all are read before it throws, so that one error lists them. */
export function readEach<Entry>(
  files: readonly string[],
  read: (file: string) => Entry[],
  onFault?: OnFault,
): Entry[] {
  const diagnostics: Diagnostic[] = [];
  const entries = files.flatMap((file) => {
    try {
      return read(file);
    } catch (thrown) {
      const error = thrown instanceof InputError ? thrown : asInputError(thrown, file);
      if (!error) throw thrown;
      if (onFault) onFault(`left out: ${error.message}`);
      else diagnostics.push(...error.diagnostics);
      return [];
    }
  });
  if (diagnostics.length > 0) throw new InputError(diagnostics);
  return entries;
}
