import { dirname, resolve } from 'node:path';
import which from 'which';

/** A path is relative to the manifest, and a bare name is looked up on the user's PATH. */
export function findProgram(name: string, file: string): string | null {
  return which.sync(/[/\\]/.test(name) ? resolve(dirname(file), name) : name, { nothrow: true });
}
