// The store, as the runner reads it for itself.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { RuleJournalEntry, RuleNotice, RuleRecord, Shapes } from '../../../schemas/generated/index.js';
import { conforms, type ShapeName } from '../../../schemas/load/validate.js';
import { parseOr } from '../../model/kit/inspection.js';

export const LOG = 'rules.jsonl';

export interface StoreContents {
  readonly log: string;
  readonly rules: readonly RuleRecord[];
  /** Oldest first. */
  readonly pending: readonly RuleNotice[];
  readonly processed: readonly RuleNotice[];
  readonly journal: readonly RuleJournalEntry[];
  readonly files: Readonly<Record<string, string>>;
}

function readable<Name extends ShapeName>(shape: Name, texts: readonly string[]): Shapes[Name][] {
  return texts.map((text) => parseOr(text, undefined)).filter((value) => conforms(shape, value));
}

export function readStore(folder: string): StoreContents {
  const textOf = (path: string): string =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : '';
  const filesIn = (path: string, ending: string): string[] =>
    (existsSync(join(folder, path)) ? readdirSync(join(folder, path)) : [])
      .filter((name) => name.endsWith(ending) && !name.startsWith('.'))
      .map((name) => posix.join(path, name));
  const noticesIn = (box: string): RuleNotice[] =>
    readable('RuleNotice', filesIn(`mailbox/${box}`, '.json').map(textOf)).sort(
      (one, other) => one.turn_index - other.turn_index,
    );
  const views = [...filesIn('.', 'rules.md'), ...filesIn('rules', '.md')];
  const log = textOf(LOG);
  return {
    log,
    rules: [...new Map(readable('RuleRecord', log.split('\n')).map((rule) => [rule.id, rule])).values()],
    pending: noticesIn('pending'),
    processed: noticesIn('processed'),
    journal: readable('RuleJournalEntry', textOf('journal.jsonl').split('\n')),
    files: Object.fromEntries(views.map((path) => [path, textOf(path)])),
  };
}
