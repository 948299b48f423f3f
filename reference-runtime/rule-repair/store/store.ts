// The folder of a rule store. Reading needs no lock; every write happens inside `change`.
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type {
  RuleCase,
  RuleJournalEntry,
  RuleNotice,
  RuleRecord,
  RuleWatch,
  Shapes,
} from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { conforms, type ShapeName } from '../../../schemas/load/validate.js';
import { acquire, makeFolder, parsedIfJson, replaceFile, textIfAny } from '../../support/stored-files.js';
import { appendLines } from './append-lines.js';
import { errorText } from './fault.js';
import { RuleLog } from './rule-log.js';
import { byScope, GUIDE_PATH, guideText, isView, scopePath, scopeText, summariesOf } from './views.js';

export const newId = (prefix: string): string => `${prefix}-${randomBytes(5).toString('hex')}`;

const PENDING = 'mailbox/pending';
const PROCESSED = 'mailbox/processed';

export class RuleStore {
  readonly folder: string;
  readonly log: RuleLog;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    folder: string,
    private readonly warn: (message: string) => void,
  ) {
    this.folder = resolve(folder);
    this.log = new RuleLog(join(this.folder, 'rules.jsonl'));
  }

  /** One at a time, across processes, and in the order asked within this one. */
  change<Value>(work: () => Value): Promise<Value> {
    const done = this.#queue.then(async () => {
      const release = await acquire(join(this.folder, 'store'));
      try {
        return work();
      } finally {
        await release();
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Saves a new rule or a new status, and regenerates the Markdown views. */
  publish(rule: RuleRecord): void {
    this.log.append([rule]);
    try {
      this.regenerate();
    } catch (error) {
      this.warn(`the rule is saved, but not its Markdown view: ${errorText(error)}`);
    }
  }

  regenerate(): void {
    const groups = byScope(this.log.all);
    const filed = this.#namesIn('rules', '.md').map((name) => basename(name, '.md'));
    for (const scope of new Set([...groups.keys(), ...filed]))
      this.#writeView(scopePath(scope), scopeText(scope, groups.get(scope) ?? []), groups.has(scope));
    this.#writeView(GUIDE_PATH, guideText(summariesOf(groups)), true);
  }

  journal(entry: Pick<RuleJournalEntry, 'type'> & Partial<RuleJournalEntry>): void {
    const line = { version: 1, at: new Date().toISOString(), ...entry };
    appendLines(join(this.folder, 'journal.jsonl'), [line], { flush: false });
  }

  /** What is remembered between turns: recent reports, and whether repair is paused. */
  get watch(): RuleWatch {
    const fresh: RuleWatch = {
      version: 1,
      sessions: [],
      reports: [],
      posted_at: [],
      tripped: false,
      paused: false,
    };
    return this.#read('RuleWatch', 'state.json') ?? fresh;
  }

  set watch(watch: RuleWatch) {
    this.#write('state.json', JSON.stringify(watch));
  }

  get cases(): RuleCase[] {
    return this.#read('RuleCases', 'cases.json')?.cases ?? [];
  }

  /** Over `most` cases, the oldest failures are dropped. Wins are always kept. */
  addCase(added: Omit<RuleCase, 'id'>, most: number): void {
    const all = [...this.cases, { id: newId('c'), ...added }];
    let excess = all.length - most;
    const cases = all.filter(({ kind }) => kind === 'win' || excess-- <= 0);
    this.#write('cases.json', JSON.stringify({ version: 1, cases }));
  }

  /** Oldest first. */
  get pending(): RuleNotice[] {
    const notices = this.#namesIn(PENDING, '.json').flatMap((name) => {
      try {
        const notice = this.#read('RuleNotice', `${PENDING}/${name}`);
        return notice ? { ...notice, id: basename(name, '.json') } : [];
      } catch (error) {
        this.warn(errorText(error));
        return [];
      }
    });
    return notices.sort(
      (one, other) => one.created_at.localeCompare(other.created_at) || one.turn_index - other.turn_index,
    );
  }

  keepNotice(notice: RuleNotice): void {
    this.#write(`${PENDING}/${notice.id}.json`, JSON.stringify(notice, null, 2));
  }

  closeNotice(notice: RuleNotice): void {
    const name = `${notice.id}.json`;
    this.keepNotice(notice);
    makeFolder(join(this.folder, PROCESSED));
    renameSync(join(this.folder, PENDING, name), join(this.folder, PROCESSED, name));
  }

  #namesIn(path: string, ending: string): string[] {
    const folder = join(this.folder, path);
    return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];
  }

  #read<Name extends ShapeName>(shape: Name, path: string): Shapes[Name] | undefined {
    const file = join(this.folder, path);
    const text = textIfAny(file);
    if (text === undefined) return undefined;
    const value = parsedIfJson(text.trim());
    if (conforms(shape, value)) return value;
    const cause = 'this file is damaged, or another program or a newer version wrote it';
    throw new InputError({
      code: 'bad-store',
      file,
      cause,
      remedy: 'Restore or delete it. It holds no rule.',
    });
  }

  /** Never overwrites a file that was not generated here: the folder may hold a person's own Markdown. */
  #writeView(path: string, text: string, isWanted: boolean): void {
    const file = join(this.folder, path);
    const old = textIfAny(file) ?? '';
    if (old === text) return;
    if (old.trim() === '' || isView(old)) replaceFile(file, text);
    else if (isWanted)
      this.warn(`${file} was not generated here, so it is left as it is. Move it to get that view.`);
  }

  #write(path: string, text: string): void {
    const file = join(this.folder, path);
    if (textIfAny(file) !== text) replaceFile(file, text);
  }
}
