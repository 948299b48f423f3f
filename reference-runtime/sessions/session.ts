// A session is a header and then a run's journal, a line each, on disk before the run goes on.
import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  fdatasyncSync,
  ftruncateSync,
  openSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { messageOf } from '../../schemas/diagnostic.js';
import type { Item, JournalEntry, ModelSettings, SessionHeader } from '../../schemas/generated/index.js';
import { replayJournal } from '../loop/journal.js';
import { prepareFolder, sessionPath } from './folder.js';
import { lockSession } from './lock.js';
import { findSession, readSessionFile, SESSION_VERSION } from './read.js';

export interface Session {
  readonly id: string;
  readonly path: string;
  /** What it held when it was opened. */
  readonly conversation: readonly Item[];
  /** A new session has no file until its first entry. */
  readonly isFiled: boolean;
  /** A failure to save warns and does not throw. */
  append(entry: JournalEntry): void;
  close(): void;
}

export interface SessionOptions {
  readonly folder: string;
  readonly workspace: string;
  readonly model: ModelSettings;
  /** An id, or `latest`. */
  readonly resume?: string;
  readonly warn: (code: string, message: string) => void;
}

/** Sorts by time. */
const newId = (): string =>
  `${new Date()
    .toISOString()
    .replace(/[-:]|\..*/g, '')
    .replace('T', '-')}-${randomBytes(3).toString('hex')}`;

const lineOf = (record: SessionHeader | JournalEntry): string => `${JSON.stringify(record)}\n`;

/** The header arrives whole or not at all. */
function create(path: string, id: string, { model, workspace }: SessionOptions): number {
  const { wire, name, base_url } = model;
  const created_unix = Math.floor(Date.now() / 1000);
  const header = {
    version: SESSION_VERSION,
    id,
    wire,
    model: name,
    base_url,
    workspace,
    created_unix,
  } as const;
  writeFileSync(`${path}.new`, lineOf(header), { mode: 0o600, flag: 'wx', flush: true });
  renameSync(`${path}.new`, path);
  return openSync(path, 'a');
}

function reopen(
  path: string,
  { workspace, warn }: SessionOptions,
): { file: number; conversation: readonly Item[] } {
  const { header, entries, wholeBytes, torn } = readSessionFile(path);
  if (torn) warn('session-recovered', "the session's last record was only half written, and is dropped");
  if (header.workspace !== workspace) warn('other-workspace', `this session began in ${header.workspace}`);
  const { conversation } = replayJournal(entries);
  const file = openSync(path, 'a');
  // Without this, the next record would fuse with a torn one.
  ftruncateSync(file, wholeBytes);
  appendFileSync(file, '\n');
  return { file, conversation };
}

export async function openSession(options: SessionOptions): Promise<Session> {
  const { folder, workspace, resume, warn } = options;
  prepareFolder(folder, workspace);
  const id = resume === undefined ? newId() : findSession(folder, resume, workspace);
  const path = sessionPath(folder, id);
  const release = await lockSession(folder, id);
  let file: number | undefined;
  let conversation: readonly Item[] = [];
  let isWritable = true;
  try {
    if (resume !== undefined) ({ file, conversation } = reopen(path, options));
  } catch (error) {
    release();
    throw error;
  }
  return {
    id,
    path,
    conversation,
    get isFiled() {
      return file !== undefined;
    },
    append(entry) {
      if (!isWritable) return;
      try {
        file ??= create(path, id, options);
        appendFileSync(file, lineOf(entry));
        fdatasyncSync(file);
      } catch (error) {
        // Later entries would leave a hole, where stopping leaves a session that is only short.
        isWritable = false;
        warn('session-unsaved', `the session is not saved from here on: ${messageOf(error)}`);
      }
    },
    close() {
      isWritable = false;
      if (file !== undefined) closeSync(file);
      file = undefined;
      release();
    },
  };
}
