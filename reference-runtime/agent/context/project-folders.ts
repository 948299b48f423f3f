import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isLikelySecret } from '../../tools/files/likely-secret.js';
import { isWithin } from '../../tools/sandbox/layout.js';

/** From the repository's root down to the workspace, or the workspace alone. In a work tree, `.git` is a file. */
export function projectFolders(workspace: string): string[] {
  const folders = [workspace];
  for (let folder = workspace; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (folder === dirname(folder)) return [workspace];
    folders.unshift(dirname(folder));
  }
  return folders;
}

/** A repository is not trusted to link to the operator's own files, which include its `.git` and its secrets. */
export function isProjectFile(root: string, file: string): boolean {
  const real = realpathSync(file);
  return isWithin(root, real) && !isLikelySecret(real) && !relative(root, real).split('/').includes('.git');
}
