import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import type { JournalEntry, SessionHeader } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { conforms } from '../../../schemas/load/validate.js';
import { sessionPath, sessionsIn } from './folder.js';

export const SESSION_VERSION = 1;
/** A header holds a path, a URL and a name. */
const HEADER_BYTES = 64 * 1024;
const NEWLINE = 0x0a;
const decoder = new TextDecoder('utf-8', { fatal: true });

export interface SessionFile {
  readonly header: SessionHeader;
  readonly entries: readonly JournalEntry[];
  /** Where the last whole record ends, not counting its line end. */
  readonly wholeBytes: number;
  /** Whether a half-written record follows that. */
  readonly torn: boolean;
}

function parseLine(line: Buffer): unknown {
  try {
    return JSON.parse(decoder.decode(line));
  } catch {
    return undefined;
  }
}

function* linesOf(bytes: Buffer): Generator<{ value: unknown; line: number; end: number }> {
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline === -1 ? bytes.length : newline;
    const content = bytes.subarray(start, end);
    if (content.some((byte) => !'\r\t '.includes(String.fromCharCode(byte)))) {
      yield { value: parseLine(content), line, end };
    }
    start = end + 1;
  }
}

function headerOf(value: unknown, file: string): SessionHeader {
  if (conforms('SessionHeader', value)) return value;
  const version = isRecord(value) ? value.version : undefined;
  const [cause, remedy] =
    typeof version === 'number' && version !== SESSION_VERSION
      ? [`this session has version ${version}, not ${SESSION_VERSION}`, 'Use the release that wrote it.']
      : ['this is not the header of a session', 'Restore the file, or move it out of this folder.'];
  throw new InputError({ code: 'bad-session', file, line: 1, cause, remedy });
}

/** Only a last line with no line end can be the result of a crash. Any other damage is refused, never skipped. */
export function readSessionFile(file: string): SessionFile {
  const bytes = readFileSync(file);
  const [first, ...lines] = linesOf(bytes);
  const header = headerOf(first?.value, file);
  const entries: JournalEntry[] = [];
  let wholeBytes = first?.end ?? 0;
  for (const { value, line, end } of lines) {
    if (conforms('JournalEntry', value)) entries.push(value);
    else if (end === bytes.length) return { header, entries, wholeBytes, torn: true };
    else {
      const remedy = 'Restore the file, or delete this line to go on without what it held.';
      throw new InputError({ code: 'bad-session', file, line, cause: 'this line is damaged', remedy });
    }
    wholeBytes = end;
  }
  return { header, entries, wholeBytes, torn: false };
}

function workspaceInHeader(file: string): string {
  const descriptor = openSync(file, 'r');
  try {
    const start = Buffer.alloc(HEADER_BYTES);
    const [first] = linesOf(start.subarray(0, readSync(descriptor, start)));
    return headerOf(first?.value, file).workspace;
  } finally {
    closeSync(descriptor);
  }
}

/** `latest` is the one last used in this workspace. `latest-anywhere` is that or, if it has none, any other's. */
export function findSession(folder: string, typed: string, workspace: string): string {
  const refuse = (cause: string, remedy = '`harness sessions` lists them.'): InputError =>
    new InputError({ code: 'no-session', file: folder, cause, remedy });
  if (!/^latest(-anywhere)?$/i.test(typed)) {
    if (existsSync(sessionPath(folder, typed))) return typed;
    throw refuse(`there is no session "${typed}"`);
  }
  const sessions = sessionsIn(folder);
  if (!sessions[0]) throw refuse('there is no session yet');
  const own = sessions.find(({ path }) => workspaceInHeader(path) === workspace);
  if (own || /anywhere/i.test(typed)) return (own ?? sessions[0]).id;
  throw refuse(
    `there is no session yet for ${workspace}`,
    'Give an id from `harness sessions`, or latest-anywhere.',
  );
}
