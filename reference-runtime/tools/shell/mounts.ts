import { realpathSync, statSync } from 'node:fs';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { plainMessageOf } from '../files/workspace.js';

/** The real path of a folder that is to be mounted. */
export function hostFolder(root: string): string {
  try {
    if (!statSync(root).isDirectory()) throw new Error('not a directory');
    return realpathSync(root);
  } catch (error) {
    const cause = `this cannot be mounted: ${plainMessageOf(error)}`;
    throw new InputError({ code: 'bad-mount', file: root, cause, remedy: 'Name a folder that exists.' });
  }
}
