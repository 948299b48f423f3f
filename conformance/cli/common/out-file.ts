// The file that `--out` names.
import { accessSync, constants, existsSync, lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { atFile, isSystemError } from '../../../schemas/load/system-error.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';

/** The file is a mount point, or its folder takes no new one. */
const IRREPLACEABLE = ['EBUSY', 'EROFS', 'EACCES', 'EPERM'];

export function ensureWritable(file: string): void {
  mkdirSync(dirname(file), { recursive: true });
  accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  if (existsSync(file) && statSync(file).isDirectory())
    throw new InputError({ code: 'not-a-file', file, cause: 'this is a folder', remedy: 'Name a file.' });
}

/** Whole or not at all where the file can be replaced, and in place where it can only be written to. */
export function writeOut(file: string, text: string): void {
  const inPlace = (): void => atFile(file, () => writeFileSync(file, text));
  const isLinkToNothing = !existsSync(file) && lstatSync(file, { throwIfNoEntry: false });
  try {
    if (isLinkToNothing) inPlace();
    else writeWhole(file, text);
  } catch (error) {
    if (!isSystemError(error) || !IRREPLACEABLE.includes(error.code ?? '')) throw error;
    inPlace();
  }
}
