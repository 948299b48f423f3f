// What the operating system refuses, in words that a user can act on.
import { getSystemErrorMap } from 'node:util';
import { InputError } from './diagnostic.js';

const FAULTS: Readonly<Record<string, readonly [cause: string, remedy: string]>> = {
  ENOSPC: ['the disk is full', 'Free some space, or use a folder on another disk.'],
  EDQUOT: ['your disk quota is used up', 'Free some space, or use a folder on another disk.'],
  EFBIG: ['the file would be larger than the system allows', 'Raise `ulimit -f`, or use another disk.'],
  EROFS: ['the file system is read-only', 'Use a folder that can be written to.'],
  EACCES: ['permission denied', 'Check its permissions, and those of the folders above it.'],
  EPERM: ['the system does not permit this', 'Check its owner, and whether another program holds it.'],
  ENOENT: ['no such file or folder', 'Check the path.'],
  EEXIST: ['something of that name is already there', 'Move it away, or use another path.'],
  EISDIR: ['this is a folder', 'Name a file.'],
  ENOTDIR: ['a part of the path is a file, not a folder', 'Check the path.'],
  ELOOP: ['the symbolic links in the path form a loop', 'Mend or remove the link.'],
  ENAMETOOLONG: ['the name is too long for the file system', 'Use a shorter one.'],
  EMFILE: ['this process has too many files open', 'Raise `ulimit -n`, or do less at once.'],
  ENFILE: ['the system has too many files open', 'Close other programs, or do less at once.'],
};

/** When Node fails to make a path of folders, it reports ENOENT for most causes. */
const NOT_MADE = [
  'the folder cannot be made',
  'Check that the nearest folder above it can be written to, and that its disk has room.',
] as const;

export function isSystemError(error: unknown): error is NodeJS.ErrnoException & { readonly dest?: string } {
  return error instanceof Error && 'syscall' in error;
}

/**
 * The error as the user is to see it, or undefined if it is a fault of the program. Give `file` where it is
 * known: a failed `write` does not say which file it was about.
 */
export function asInputError(error: unknown, file?: string): InputError | undefined {
  if (error instanceof InputError) return error;
  if (!isSystemError(error)) return undefined;
  const { code = '', errno = 0, message } = error;
  const place = file ?? error.dest ?? error.path;
  const known = code === 'ENOENT' && error.syscall === 'mkdir' ? NOT_MADE : FAULTS[code];
  if (!known && place === undefined) return new InputError({ code: 'system', cause: message });
  const [cause, remedy] = known ?? [getSystemErrorMap().get(errno)?.[1] ?? message];
  return new InputError({ code: 'system', file: place, cause: `${cause} (${code})`, remedy });
}

/** Does synchronous work on a file. A system error from it keeps its `code`, and gains the file as its `path`. */
export function atFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw isSystemError(error) ? Object.assign(error, { path: file, dest: undefined }) : error;
  }
}
