import { realpathSync, statSync } from 'node:fs';
import type { FileSystem } from '@everruns/bashkit';
import { InputError } from '../../schemas/diagnostic.js';
import type { ShellMount } from '../../schemas/generated/index.js';
import { faultOf } from '../tools/workspace.js';
import type { Bashkit } from './packages.js';

/** The real path of a folder that is to be mounted. */
export function hostFolder(root: string): string {
  try {
    if (!statSync(root).isDirectory()) throw new Error('not a directory');
    return realpathSync(root);
  } catch (error) {
    const cause = `this cannot be mounted: ${faultOf(error)}`;
    throw new InputError({ code: 'bad-mount', file: root, cause, remedy: 'Name a folder that exists.' });
  }
}

export function mountable({ FileSystem }: Bashkit, { root, writable }: Omit<ShellMount, 'path'>): FileSystem {
  const folder = hostFolder(root);
  return FileSystem.real(folder, { writable, allowedMountPaths: [folder] });
}
