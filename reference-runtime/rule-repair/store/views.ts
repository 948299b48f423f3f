// The rules as Markdown.
import type { RuleRecord } from '../../../schemas/generated/index.js';
import { isLive } from '../../../spec/rule-repair/overlap.js';
import { GLOBAL, scopeOf } from '../../../spec/rule-repair/scopes.js';
import { oneLine } from './clean.js';

export const GUIDE_PATH = 'rules.md';
export const scopePath = (scope: string): string => `rules/${scope}.md`;

export interface ScopeSummary {
  readonly scope: string;
  readonly path: string;
  readonly description: string;
  readonly active: number;
  readonly provisional: number;
}

/** The live rules. `global` comes first. */
export function byScope(rules: readonly RuleRecord[]): Map<string, RuleRecord[]> {
  const groups = new Map<string, RuleRecord[]>();
  for (const rule of rules.filter(isLive)) {
    const group = groups.get(scopeOf(rule)) ?? [];
    groups.set(scopeOf(rule), group);
    group.push(rule);
  }
  const key = (scope: string): string => (scope === GLOBAL ? '' : scope);
  return new Map([...groups].sort(([one], [other]) => (key(one) < key(other) ? -1 : 1)));
}

export function summariesOf(groups: ReadonlyMap<string, readonly RuleRecord[]>): ScopeSummary[] {
  return [...groups].map(([scope, rules]) => {
    const active = rules.filter(({ status }) => status === 'active').length;
    const description = scope === GLOBAL ? 'Rules for any task' : `Rules for tasks about ${scope}`;
    return { scope, path: scopePath(scope), description, active, provisional: rules.length - active };
  });
}

/** Whether the text starts as `guideText` or `scopeText` does. */
export const isView = (text: string): boolean => /^\s*(# Rules: |---\s+name: harness-rules\s)/.test(text);

export function guideText(scopes: readonly ScopeSummary[]): string {
  const lines = scopes.map(
    ({ scope, path, description, active, provisional }) =>
      `- [${scope}](${path}): ${description} (${active} active, ${provisional} provisional)`,
  );
  return `---
name: harness-rules
description: Lessons from earlier failures, by scope. Read those that bear on the task.
---

# Rules

Read a scope with \`harness_rules_read\`, or look across them with \`harness_rules_search\`. A provisional rule is still being tested. These files are generated from \`rules.jsonl\`.

${lines.join('\n') || 'There are no rules yet.'}
`;
}

export function scopeText(scope: string, rules: readonly RuleRecord[]): string {
  const lines = (wanted: string, mark: string): string[] =>
    rules.flatMap(({ id, rule, status }) =>
      status === wanted ? `- ${mark}${oneLine(rule)} (${oneLine(id)})` : [],
    );
  const all = [...lines('active', ''), ...lines('candidate', '[provisional] ')];
  return `# Rules: ${scope}\n\n${all.join('\n') || 'There are no rules in this scope.'}\n`;
}
