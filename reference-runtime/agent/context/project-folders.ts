import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { isLikelySecret } from '../../tools/files/likely-secret.js';
import { realPathOf } from '../../tools/files/workspace.js';
import { isWithin } from '../../tools/sandbox/layout.js';

const STICKY = 0o1000;

/** A `.git` in the home folder tracks settings, and anyone could put one in a shared folder such as /tmp. */
const isNoProject = (folder: string): boolean =>
  folder === realPathOf(homedir()) || (statSync(folder).mode & STICKY) !== 0;

/** From the repository's root down to the workspace, or the workspace alone. In a work tree, `.git` is a file. */
export function projectFolders(workspace: string): string[] {
  const folders = [workspace];
  for (let folder = workspace; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (folder === dirname(folder) || isNoProject(dirname(folder))) return [workspace];
    folders.unshift(dirname(folder));
  }
  return folders;
}

/** A repository is not trusted to link to the operator's own files, which include its `.git` and its secrets. */
export function isProjectFile(root: string, file: string): boolean {
  const real = realpathSync(file);
  return isWithin(root, real) && !isLikelySecret(real) && !relative(root, real).split('/').includes('.git');
}
