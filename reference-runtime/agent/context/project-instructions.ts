import { statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { readEach } from './folder.js';
import { isProjectFile, projectFolders } from './project-folders.js';

/** In each folder, the first of these that exists is read. */
export const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md'];

export interface ProjectInstructions {
  /** Relative to the workspace. */
  readonly path: string;
  readonly text: string;
}

/** The root's come first. If they do not all fit in `maxBytes`, the nearest are kept. */
export function projectInstructions(
  workspace: string,
  fromRoot: boolean,
  maxBytes: number,
  onFault: (message: string) => void,
): ProjectInstructions[] {
  const folders = fromRoot ? projectFolders(workspace) : [workspace];
  let room = maxBytes;
  function readIn(folder: string): ProjectInstructions[] {
    const file = INSTRUCTION_FILES.map((name) => join(folder, name)).find((path) =>
      statSync(path, { throwIfNoEntry: false })?.isFile(),
    );
    if (file === undefined) return [];
    const path = relative(workspace, file);
    if (!isProjectFile(folders[0] ?? workspace, file)) {
      const cause = 'it links outside the workspace, or to a private file';
      throw new InputError({ code: 'outside-project', file: path, cause, remedy: '--context reads it.' });
    }
    const text = readText(file, room).trim();
    room -= Buffer.byteLength(text);
    return [{ path, text }];
  }
  return readEach(folders.toReversed(), readIn, onFault).reverse();
}
