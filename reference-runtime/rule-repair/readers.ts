// The four tools that read rules. The task agent and the repair agent both have them.

import type { RuleAnswer, RuleRecord } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import { summarise } from '../../schemas/load/explain.js';
import { checkerFor } from '../../schemas/load/user-schema.js';
import { ratesOf } from '../../spec/rule-repair/evidence.js';
import { isLive, wordsOf } from '../../spec/rule-repair/overlap.js';
import { GLOBAL, isScopeName, scopeOf } from '../../spec/rule-repair/scopes.js';
import type { TASK_TOOLS } from '../../spec/rule-repair/signals.js';
import type { Tool } from '../loop/options.js';
import { oneLine } from './store/clean.js';
import { byScope, GUIDE_PATH, guideText, scopePath, scopeText, summariesOf } from './store/views.js';

export const PREAMBLE =
  'Lessons from earlier tasks may be on file as rules. Before you start, call harness_rules_list, and read the scopes that bear on your task with harness_rules_read. harness_rules_search finds rules by their words, and harness_rule_status says how far one has been tested. You cannot change them.';

/** The rules that a reader may see. */
export interface VisibleRules {
  readonly rules: readonly RuleRecord[];
  readonly trialSessions: number;
  /** Called with each rule that an answer returns. */
  onShown(rule: RuleRecord): void;
}

export interface ToolDefinition {
  readonly description: string;
  readonly fields: Readonly<Record<string, object>>;
  readonly required?: readonly string[];
}

interface Reader extends ToolDefinition {
  read(input: Record<string, unknown>, visible: VisibleRules): object;
}

const MAX_SNIPPET = 240;
/** A loop would cut a longer answer, and the rules that it cut would wrongly count as read. */
const MAX_CONTENT_BYTES = 24_000;

function readScope(scope: string, visible: VisibleRules): object {
  if (!isScopeName(scope)) throw new Error('this is not a scope name; harness_rules_list gives them');
  const all = byScope(visible.rules).get(scope) ?? [];
  let room = MAX_CONTENT_BYTES;
  const shown = all.toReversed().filter(({ id, rule }) => {
    room -= Buffer.byteLength(id + oneLine(rule)) + 24;
    return room >= 0;
  });
  shown.forEach(visible.onShown);
  const left = all.length - shown.length;
  const more = left > 0 ? `\n${left} older rules are left out. Find them with harness_rules_search.\n` : '';
  return { scope, path: scopePath(scope), content: scopeText(scope, shown.reverse()) + more };
}

function search(query: string, limit: number, visible: VisibleRules): object {
  const wanted = new Set(wordsOf(query));
  const scored = visible.rules.filter(isLive).map((rule) => {
    const tags = new Set(wordsOf(rule.tags?.join(' ') ?? ''));
    const words = new Set([...tags, ...wordsOf(`${rule.rule} ${rule.rationale ?? ''} ${rule.metric ?? ''}`)]);
    const hits = [...words].reduce(
      (sum, word) => sum + (wanted.has(word) ? 1 + Number(tags.has(word)) : 0),
      0,
    );
    return { rule, score: hits / Math.max(1, wanted.size) };
  });
  const best = scored.reverse().sort((one, other) => other.score - one.score);
  const rules = best.slice(0, Math.min(Math.max(limit, 1), 50)).map(({ rule, score }) => {
    visible.onShown(rule);
    const snippet = [...oneLine(rule.rule)].slice(0, MAX_SNIPPET).join('');
    return { id: rule.id, scope: scopeOf(rule), status: rule.status, snippet, score };
  });
  return { rules };
}

function statusOf(id: unknown, visible: VisibleRules): object {
  const rule = visible.rules.find((one) => one.id === id);
  if (!rule) throw new Error('there is no rule with this id');
  visible.onShown(rule);
  const { status, applicability = null, trial } = rule;
  const { sessions, ...rates } = ratesOf(trial);
  return {
    rule: { id, scope: scopeOf(rule), status, applicability },
    lifecycle: {
      status,
      ...rates,
      sessions_observed: sessions,
      sessions_needed: visible.trialSessions,
      replay_attempts: trial?.replay_attempts ?? 0,
      verdict: trial?.verdict ?? null,
      pending_reason: trial?.pending_reason ?? null,
    },
  };
}

export const READERS: Readonly<Record<(typeof TASK_TOOLS)[number], Reader>> = {
  harness_rules_list: {
    description: 'List the scopes that hold rules.',
    fields: {},
    read(_input, { rules }) {
      const scopes = summariesOf(byScope(rules));
      return { path: GUIDE_PATH, content: guideText(scopes), scopes };
    },
  },
  harness_rules_read: {
    description: 'Read the rules of one scope.',
    fields: { scope: { type: 'string', description: '"global" by default.' } },
    read: ({ scope = GLOBAL }, visible) => readScope(String(scope), visible),
  },
  harness_rules_search: {
    description: 'Find rules in any scope by their words and tags.',
    fields: {
      query: { type: 'string' },
      limit: { type: 'integer', description: '10 by default, 50 at most.' },
    },
    required: ['query'],
    read: ({ query, limit = 10 }, visible) => search(String(query), Number(limit), visible),
  },
  harness_rule_status: {
    description: 'Say how far one rule has been tested.',
    fields: { rule_id: { type: 'string' } },
    required: ['rule_id'],
    read: ({ rule_id }, visible) => statusOf(rule_id, visible),
  },
};

export const schemaOf = ({ fields, required = [] }: ToolDefinition) => ({
  type: 'object' as const,
  properties: fields,
  required: [...required],
});

/** `given` is an object, or its JSON as the OpenAI wires carry it. */
export function readWith(name: string, given: unknown, visible: VisibleRules): RuleAnswer {
  try {
    const reader = READERS[name as keyof typeof READERS];
    const input = typeof given === 'string' ? JSON.parse(given.trim() || '{}') : (given ?? {});
    const problems = checkerFor(schemaOf(reader))(input);
    if (problems.length > 0) throw new Error(summarise(problems));
    return { ok: true, ...reader.read(input, visible) };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}

/** It changes nothing in a workspace, so it needs no approval. */
export function loopTool(
  name: string,
  definition: ToolDefinition,
  answer: (input: Record<string, unknown>) => RuleAnswer | Promise<RuleAnswer>,
): Tool {
  return {
    name,
    description: definition.description,
    input_schema: schemaOf(definition),
    risk: 'low',
    mutates: false,
    async run(input) {
      const output = await answer(input);
      return { output: { ...output }, failed: !output.ok };
    },
  };
}
