// A session is a header and then a run's journal, a line each, written before the run goes on.
import { randomBytes } from 'node:crypto';
import type { Item, JournalEntry, ModelSettings, SessionHeader } from '../../../schemas/generated/index.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { asInputError, isSystemError } from '../../../schemas/load/system-error.js';
import { replayJournal } from '../../loop/journal.js';
import { prepareFolder, sessionPath } from './folder.js';
import { lockSession } from './lock.js';
import { findSession, readSessionFile, SESSION_VERSION } from './read.js';
import { SessionWriter } from './writer.js';

export interface Session {
  readonly id: string;
  readonly path: string;
  readonly header: SessionHeader;
  /** What it held when it was opened. */
  readonly conversation: readonly Item[];
  /** A new session has no file until its first entry. */
  readonly hasFile: boolean;
  /** The entry survives a kill. A failure to save warns and does not throw. */
  append(entry: JournalEntry): void;
  /** Waits for the disk, so that the entries so far survive a power cut too. */
  sync(): void;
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

interface Opened {
  readonly writer: SessionWriter;
  readonly conversation: readonly Item[];
  readonly header: SessionHeader;
}

/** Sorts by time. */
function newId(): string {
  const time = new Date().toISOString().replace(/[-:]|\..*/g, '');
  return `${time.replace('T', '-')}-${randomBytes(3).toString('hex')}`;
}

function create(path: string, id: string, { model, workspace }: SessionOptions): Opened {
  const header: SessionHeader = {
    version: SESSION_VERSION,
    id,
    wire: model.wire,
    model: model.name,
    base_url: model.base_url,
    workspace,
    created_unix: Math.floor(Date.now() / 1000),
  };
  return { writer: SessionWriter.creating(path, JSON.stringify(header)), conversation: [], header };
}

function reopen(path: string, { workspace, warn }: SessionOptions): Opened {
  const { header, entries, wholeBytes, torn } = readSessionFile(path);
  if (torn) warn('session-recovered', "the session's last record was only half written, and is dropped");
  if (header.workspace !== workspace) warn('other-workspace', `this session began in ${header.workspace}`);
  const { conversation } = replayJournal(entries);
  return { writer: SessionWriter.continuing(path, wholeBytes), conversation, header };
}

function sessionOf(
  id: string,
  path: string,
  { writer, conversation, header }: Opened,
  warn: SessionOptions['warn'],
  release: () => void,
): Session {
  let isOpen = true;
  let isBehind = false;
  function save(work: () => void): void {
    if (!isOpen) return;
    const wasBehind = isBehind;
    try {
      work();
      isBehind = false;
    } catch (error) {
      isBehind = true;
      const why = messageOf(asInputError(error, path) ?? error);
      if (!wasBehind) warn('session-unsaved', `the session is not saved until this is mended: ${why}`);
    }
    if (wasBehind && !isBehind) warn('session-saved', 'the session is saved again, with nothing missing');
  }
  return {
    id,
    path,
    header,
    conversation,
    get hasFile() {
      return writer.hasFile;
    },
    append: (entry) => save(() => writer.append(JSON.stringify(entry))),
    sync: () => save(() => writer.sync()),
    close() {
      if (isBehind) save(() => writer.sync());
      isOpen = false;
      writer.close();
      release();
    },
  };
}

export async function openSession(options: SessionOptions): Promise<Session> {
  const { folder, workspace, resume, warn } = options;
  let release: (() => void) | undefined;
  try {
    prepareFolder(folder, workspace);
    const id = resume === undefined ? newId() : findSession(folder, resume, workspace);
    const path = sessionPath(folder, id);
    release = await lockSession(folder, id);
    const opened = resume === undefined ? create(path, id, options) : reopen(path, options);
    return sessionOf(id, path, opened, warn, release);
  } catch (error) {
    release?.();
    if (!isSystemError(error) || resume !== undefined) throw error;
    throw new InputError({
      code: 'session-folder',
      file: folder,
      cause: `no session can be kept here: ${asInputError(error)?.diagnostics[0]?.cause}`,
      remedy: 'Name another folder with --session-dir, or use --no-session.',
    });
  }
}
