// `rules.jsonl`. It is only ever appended to, so a kill can tear its last line and no other.
// Not read by `readText`, which would refuse every rule for one torn character.
import { statSync } from 'node:fs';
import type { RuleRecord } from '../../../schemas/generated/index.js';
import { type Diagnostic, InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { summarise } from '../../../schemas/load/explain.js';
import { atFile } from '../../../schemas/load/system-error.js';
import { conforms, problemsWith } from '../../../schemas/load/validate.js';
import { isLive } from '../../../spec/rule-repair/overlap.js';
import { textIfAny } from '../../support/stored-files.js';
import { appendLines } from './append-lines.js';

type Fault = Pick<Diagnostic, 'cause' | 'remedy'>;

/** How UTF-16's byte-order mark and first character look when they are read as UTF-8. */
const UTF_16 = /^\uFFFD\uFFFD.?\0/s;
const SAVE_AS_UTF_8 = 'Save the file as UTF-8.';

/** Gives the rule, or why the line is not a valid one. */
function ruleIn(line: string): RuleRecord | string {
  try {
    const value: unknown = JSON.parse(line);
    return conforms('RuleRecord', value) ? value : summarise(problemsWith('RuleRecord', value));
  } catch (error) {
    return `it is not JSON (${messageOf(error)})`;
  }
}

function warningAbout(rule: RuleRecord): Fault | undefined {
  const { id, status = null } = rule;
  if (status === 'retired') return undefined;
  if (!isLive(rule)) {
    const cause = `${id} is not in use, as its status is ${JSON.stringify(status)}`;
    return { cause, remedy: 'Make it "candidate" to have it validated.' };
  }
  if (!rule.rule.includes('\uFFFD')) return undefined;
  return { cause: `some characters of ${id} cannot be read`, remedy: SAVE_AS_UTF_8 };
}

export class RuleLog {
  #rules = new Map<string, RuleRecord>();
  #damage: Diagnostic[] = [];
  #wrongEncoding: Diagnostic | undefined;
  #stamp: string | undefined;

  constructor(readonly file: string) {}

  /** Oldest first. */
  get all(): RuleRecord[] {
    this.#refresh();
    return [...this.#rules.values()];
  }

  get candidates(): RuleRecord[] {
    return this.all.filter(({ status }) => status === 'candidate');
  }

  get damage(): readonly Diagnostic[] {
    this.#refresh();
    return this.#wrongEncoding ? [this.#wrongEncoding] : this.#damage;
  }

  get(id: string): RuleRecord | undefined {
    this.#refresh();
    return this.#rules.get(id);
  }

  /** Only under the store's lock. */
  append(rules: readonly RuleRecord[]): void {
    if (rules.length === 0) return;
    this.#refresh();
    // No editor could read a file in two encodings.
    if (this.#wrongEncoding) throw new InputError(this.#wrongEncoding);
    appendLines(this.file, rules, { flush: true });
    for (const rule of rules) this.#rules.set(rule.id, rule);
    this.#stamp = this.#stampNow();
  }

  #stampNow(): string {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }

  #refresh(): void {
    const stamp = this.#stampNow();
    if (stamp === this.#stamp) return;
    const text = atFile(this.file, () => textIfAny(this.file)) ?? '';
    const place = { code: 'bad-rule', file: this.file };
    this.#stamp = stamp;
    this.#wrongEncoding = UTF_16.test(text)
      ? { ...place, cause: 'the file is UTF-16, so its rules are not in use', remedy: SAVE_AS_UTF_8 }
      : undefined;
    this.#rules = new Map();
    const skipped: Diagnostic[] = [];
    const warnings = new Map<string, Diagnostic>();
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (line.trim() === '') continue;
      const rule = ruleIn(line.trim());
      if (typeof rule === 'string') {
        const remedy = 'Mend it or delete it. Each line is one rule, as a JSON object.';
        skipped.push({ ...place, line: index + 1, cause: `this line is skipped: ${rule}`, remedy });
        continue;
      }
      this.#rules.set(rule.id, rule);
      warnings.delete(rule.id);
      const warning = warningAbout(rule);
      if (warning) warnings.set(rule.id, { ...place, line: index + 1, ...warning });
    }
    this.#damage = [...skipped, ...warnings.values()];
  }
}
