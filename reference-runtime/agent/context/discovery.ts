// Skills and agents in the folders where this harness and other tools keep them.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { NamedAgent } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { configFile } from '../../support/folders.js';
import { readAgent } from './agents.js';
import { markdownIn, type OnFault, readEach } from './folder.js';
import { isProjectFile, projectFolders } from './project-folders.js';
import { readSkill, type SkillInFolder, skillFilesIn } from './skills.js';

const IN_HOME = ['.agents', '.claude', '.codex', '.gemini', '.config/opencode'];
const IN_PROJECT = ['.harness', '.agents', '.claude', '.codex', '.gemini', '.opencode', '.github', '.cursor'];

interface Kind<Entry> {
  readonly folder: string;
  filesIn(directory: string): string[];
  read(file: string, isOperatorFile: boolean): Entry[];
}

/** The operator's come first, so that a repository cannot replace one of them. Then the nearest folder's. */
function discover<Entry>(workspace: string, kind: Kind<Entry>, onFault: OnFault): Entry[] {
  const filesIn = (parents: readonly string[]): string[] =>
    readEach(parents.map((parent) => join(parent, kind.folder)).filter(existsSync), kind.filesIn, onFault);
  const own = [dirname(configFile()), ...IN_HOME.map((name) => join(homedir(), name))];
  const folders = projectFolders(workspace);
  const shared = folders.toReversed().flatMap((folder) => IN_PROJECT.map((name) => join(folder, name)));
  function readShared(file: string): Entry[] {
    if (isProjectFile(folders[0] ?? workspace, file)) return kind.read(file, false);
    throw new InputError({
      code: 'outside-project',
      file,
      cause: 'it links to a file that is not part of the project',
    });
  }
  return [
    ...readEach(filesIn(own), (file) => kind.read(file, true), onFault),
    ...readEach(filesIn(shared.filter((parent) => !own.includes(parent))), readShared, onFault),
  ];
}

export function discoverSkills(workspace: string, onFault: OnFault): SkillInFolder[] {
  // With a link, a repository could make any of its folders a skill's folder, which is readable outside the workspace.
  const read = (file: string, isOperatorFile: boolean): SkillInFolder[] =>
    readSkill(file, true).map(({ skill, folder }) =>
      isOperatorFile || basename(dirname(folder ?? '')) === 'skills' ? { skill, folder } : { skill },
    );
  return discover(workspace, { folder: 'skills', filesIn: skillFilesIn, read }, onFault);
}

/** Their `model` and `effort` are dropped: they are another product's names, and a repository must not choose the price. */
export function discoverAgents(workspace: string, onFault: OnFault): NamedAgent[] {
  const read = (file: string): NamedAgent[] =>
    readAgent(file, onFault).map(({ model: _model, effort: _effort, ...agent }) => agent);
  return discover(workspace, { folder: 'agents', filesIn: markdownIn, read }, onFault);
}
