// `rules.jsonl`. It is only ever appended to, so a kill can tear its last line and no other.
import { appendFileSync, statSync } from 'node:fs';
import type { Diagnostic } from '../../../schemas/diagnostic.js';
import { summarise } from '../../../schemas/explain.js';
import type { RuleRecord } from '../../../schemas/generated/index.js';
import { conforms, problemsWith } from '../../../schemas/validate.js';
import { isLive } from '../../../spec/rules/overlap.js';
import { parsedIfJson, textIfAny } from '../../stored-files.js';

export class RuleLog {
  #rules = new Map<string, RuleRecord>();
  #damage: Diagnostic[] = [];
  #isTorn = false;
  #stamp: string | undefined;

  constructor(readonly file: string) {}

  /** Oldest first. */
  get all(): RuleRecord[] {
    this.#refresh();
    return [...this.#rules.values()];
  }

  get damage(): readonly Diagnostic[] {
    this.#refresh();
    return this.#damage;
  }

  get(id: string): RuleRecord | undefined {
    this.#refresh();
    return this.#rules.get(id);
  }

  /** Only under the store's lock. */
  append(rules: readonly RuleRecord[]): void {
    if (rules.length === 0) return;
    this.#refresh();
    const lines = rules.map((rule) => `${JSON.stringify(rule)}\n`).join('');
    appendFileSync(this.file, this.#isTorn ? `\n${lines}` : lines, { flush: true });
    for (const rule of rules) this.#rules.set(rule.id, rule);
    this.#isTorn = false;
    this.#stamp = this.#stampNow();
  }

  #stampNow(): string {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }

  #refresh(): void {
    const stamp = this.#stampNow();
    if (stamp === this.#stamp) return;
    const lines = (textIfAny(this.file) ?? '').split('\n');
    this.#stamp = stamp;
    this.#isTorn = lines.at(-1) !== '';
    this.#rules = new Map();
    const skipped: Diagnostic[] = [];
    const unknown = new Map<string, Diagnostic>();
    for (const [index, text] of lines.entries()) {
      if (text.trim() === '') continue;
      const value = parsedIfJson(text.trim());
      const place = { code: 'bad-rule', file: this.file, line: index + 1 };
      if (!conforms('RuleRecord', value)) {
        const why = value === undefined ? 'it is not JSON' : summarise(problemsWith('RuleRecord', value));
        skipped.push({ ...place, cause: `this line is skipped: ${why}`, remedy: 'Mend it or delete it.' });
        continue;
      }
      this.#rules.set(value.id, value);
      unknown.delete(value.id);
      if (isLive(value) || value.status === 'retired') continue;
      const cause = `${value.id} is not in use, as its status is ${JSON.stringify(value.status ?? null)}`;
      unknown.set(value.id, { ...place, cause, remedy: 'Make it "candidate" to have it validated.' });
    }
    this.#damage = [...skipped, ...unknown.values()];
  }
}
