import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { atFile } from '../load/system-error.js';

const DESCRIPTOR = /^\/dev\/(std|fd\/)/;

function ifPermitted(change: () => void): void {
  try {
    change();
  } catch {
    // Only root may give a file away, and some file systems have no owners or modes.
  }
}

/**
 * Replaces a file with the whole of `content`, or throws and leaves it as it was. Its owner, its mode and links
 * to it stay. `write-file-atomic` will not do: it overlooks a short write, so a full disk leaves half a file.
 */
export function writeWhole(file: string, content: string | Uint8Array, mode?: number): void {
  atFile(file, () => {
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && (!old.isFile() || DESCRIPTOR.test(file))) return writeFileSync(file, content);
    const target = old ? realpathSync(file) : file;
    const draft = join(dirname(target), `.${randomUUID()}.tmp`);
    try {
      writeFileSync(draft, content, { flag: 'wx', mode: mode ?? old?.mode, flush: true });
      if (old) ifPermitted(() => chownSync(draft, old.uid, old.gid));
      if (old) ifPermitted(() => chmodSync(draft, mode ?? old.mode));
      renameSync(draft, target);
    } catch (error) {
      ifPermitted(() => rmSync(draft));
      throw error;
    }
  });
}
