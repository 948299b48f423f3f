import type { Item } from '../../../schemas/generated/index.js';
import { asInputError } from '../../../schemas/load/system-error.js';
import { parseArguments } from '../../../spec/loop/setup.js';
import { type SessionListing, sessionFolder, sessionPath, sessionsIn } from '../../agent/sessions/folder.js';
import { findSession, readSessionFile } from '../../agent/sessions/read.js';
import { workspaceOf } from '../../agent/settings.js';
import { replayJournal } from '../../loop/journal.js';
import { print, table, warn } from '../terminal/print.js';
import { oneLine } from '../terminal/printable.js';
import { callTitle, failureText, spendLine } from '../terminal/wording.js';
import type { RunFlags } from './run-options.js';

function recordOf(path: string) {
  const { header, entries } = readSessionFile(path);
  const { conversation, ...spend } = replayJournal(entries);
  return { ...header, path, ...spend, items: conversation };
}

/** One damaged file does not hide the rest, and is not hidden itself. */
function summaryOf({ id, path, updatedMs }: SessionListing) {
  const updated_unix = Math.floor(updatedMs / 1000);
  try {
    const { items, ...record } = recordOf(path);
    return { ...record, id, updated_unix, prompt: items.find((item) => item.kind === 'user')?.text ?? '' };
  } catch (error) {
    const fault = asInputError(error, path);
    if (!fault) throw error;
    warn('bad-session', fault.message);
    return { id, path, updated_unix, damaged: true };
  }
}

export function listSessions(flags: RunFlags): void {
  const folder = sessionFolder(flags.sessionDir);
  const sessions = sessionsIn(folder).map(summaryOf);
  const rows = sessions.map((session) =>
    'damaged' in session
      ? [session.id, '-', '(damaged)']
      : [session.id, String(session.turns), session.workspace, oneLine(session.prompt, 48)],
  );
  const text =
    rows.length > 0
      ? table([['SESSION', 'TURNS', 'WORKSPACE', 'PROMPT'], ...rows])
      : `No sessions in ${folder}`;
  print(flags, sessions, text);
}

function linesOf(item: Item): string[] {
  if (item.kind === 'user') return ['', item.text.replace(/^/gm, '> ')];
  if (item.kind === 'text') return [item.text.replace(/^/gm, '  ')];
  if (item.kind === 'call') return [`→ ${oneLine(callTitle(item.name, parseArguments(item.arguments)), 96)}`];
  if (item.kind !== 'result') return [];
  return [item.failed ? `✗ ${oneLine(failureText(item.text), 96)}` : `✓ ${oneLine(item.text, 96)}`];
}

export function showSession(typed: string, flags: RunFlags): void {
  const folder = sessionFolder(flags.sessionDir);
  const record = recordOf(
    sessionPath(folder, findSession(folder, typed.replace(/^latest$/i, 'latest-anywhere'), workspaceOf())),
  );
  const head = `${record.id} · ${record.model} · ${record.workspace}`;
  print(flags, record, [head, ...record.items.flatMap(linesOf), '', spendLine(record)].join('\n'));
}
