import { posix } from 'node:path';
import { decidingRule, GUARDED, permits, rulesAt } from '../../../spec/loop/functions/write-scope.js';
import { parseRule, type ScopeRule, type Verdict } from './scope-rule.js';

const TOP_GUARDS = GUARDED.map((name) => parseRule(`${name}/**=denied`));
const INNER_GUARDS = GUARDED.map((name) => parseRule(`**/${name}/**=denied`));

/** Judges paths that are relative to a workspace. It touches no file, so links are the caller's to follow. */
export interface WriteScope {
  verdictOf(path: string): Verdict;
  /** Why that change to that path is refused, in words for the model. Nothing if it may go ahead. */
  refusalOf(path: string, change: 'write' | 'edit'): string | undefined;
}

export class ScopeRules implements WriteScope {
  readonly rules: readonly ScopeRule[];

  /** Throws an InputError that names a rule which cannot be read. */
  constructor(written: readonly string[] = []) {
    this.rules = [...written.map(parseRule), ...TOP_GUARDS];
  }

  #rulesAt(path: string): readonly ScopeRule[] {
    return rulesAt(path, this.rules, INNER_GUARDS);
  }

  #decide(path: string): Pick<ScopeRule, 'glob' | 'verdict'> {
    const normal = posix.normalize(path).replace(/\/$/, '');
    if (/^(\/|\.\.(\/|$))/.test(normal)) return { glob: '../**', verdict: 'denied' };
    return decidingRule(normal, this.#rulesAt(normal));
  }

  verdictOf(path: string): Verdict {
    return this.#decide(path).verdict;
  }

  refusalOf(path: string, change: 'write' | 'edit'): string | undefined {
    const { glob, verdict } = this.#decide(path);
    if (verdict === 'denied') return `${path} is denied by this run's write scope (${glob}=denied)`;
    if (permits(verdict, change)) return undefined;
    return `this run's write scope lets ${path} be edited but not written whole (${glob}=partial-only): use file_edit`;
  }

  /**
   * `open`: new entries of the folder are allowed by default. `mixed`: some paths in it may have another verdict.
   * Guarded names such as `.git` can appear anywhere, so they do not count towards `mixed`.
   */
  folderAccess(folder: string): { open: boolean; mixed: boolean } {
    const rules = this.#rulesAt(folder);
    const covering = rules.findIndex((rule) => rule.covers(folder));
    const open = (rules[covering]?.verdict ?? 'allowed') === 'allowed';
    const earlier = covering < 0 ? rules : rules.slice(0, covering);
    const differs = (rule: ScopeRule): boolean =>
      (rule.verdict === 'allowed') !== open && rule.reaches(folder);
    return { open, mixed: folder === '' || earlier.some(differs) };
  }

  get statement(): string {
    const lines = this.rules.slice(0, -GUARDED.length).map(({ glob, verdict }) => `- ${glob}: ${verdict}`);
    const guarded = `${GUARDED.join(' and ')} may not be written`;
    if (lines.length === 0) return `In the workspace, ${guarded}.`;
    return [
      'Write scope. The first rule that matches a path decides, and a path that none matches is allowed. ' +
        `"partial-only" allows file_edit alone. ${guarded} unless a rule names them.`,
      ...lines,
    ].join('\n');
  }
}
