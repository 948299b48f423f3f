import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { stateFolder } from '../../support/folders.js';
import { realPathOf } from '../../tools/files/workspace.js';
import { isWithin } from '../../tools/sandbox/layout.js';

const EXTENSION = '.jsonl';
export const LOCKS = '.locks';

export const sessionFolder = (named?: string): string => resolve(named ?? join(stateFolder(), 'sessions'));

/** The model could read a session in its workspace, and rewrite its own past. */
export function prepareFolder(folder: string, workspace: string): void {
  if (isWithin(workspace, realPathOf(folder))) {
    throw new InputError({
      code: 'session-in-workspace',
      file: folder,
      cause: 'the session folder is inside the workspace',
      remedy: 'Name another with --session-dir, work in a narrower --workspace, or use --no-session.',
    });
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A folder with other uses, such as /tmp, keeps its mode. The files are private either way.
  const isOurs = readdirSync(folder).every((name) => name === LOCKS || name.includes(EXTENSION));
  if (isOurs) chmodSync(folder, 0o700);
}

const isId = (id: string): boolean => /^[\w-][\w.-]{0,127}$/.test(id) && !id.includes('..');

export function sessionPath(folder: string, id: string): string {
  if (isId(id)) return join(folder, id + EXTENSION);
  const remedy = 'Give "latest", or an id from `harness sessions`.';
  throw new InputError({
    code: 'bad-session-id',
    cause: `${JSON.stringify(id)} is not a session id`,
    remedy,
  });
}

export interface SessionListing {
  readonly id: string;
  readonly path: string;
  readonly updatedMs: number;
}

/** The most recently used comes first. */
export function sessionsIn(folder: string): SessionListing[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(EXTENSION) && isId(name))
    .map((name) => ({ id: basename(name, EXTENSION), path: join(folder, name) }))
    .map((session) => ({
      ...session,
      updatedMs: statSync(session.path, { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }))
    .sort((one, other) => other.updatedMs - one.updatedMs || other.id.localeCompare(one.id));
}
