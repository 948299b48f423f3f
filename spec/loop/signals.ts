// What the loop's charts ask of the world, and what they hear back.
import type { HookPoint, Json, Risk } from '../../schemas/generated/index.js';
import type { CallOutcome } from '../history/results.js';

export type { CallOutcome };

export type Spend = {
  readonly input_tokens: number | null;
  readonly output_tokens: number | null;
  readonly cached_input_tokens: number | null;
  readonly cache_creation_input_tokens: number | null;
  readonly cost: number | null;
};

/** A child's ceilings, or what is left of its parent's. Null is no bound. */
export type Share = {
  readonly max_turns: number | null;
  readonly max_input_tokens: number | null;
  readonly max_output_tokens: number | null;
  readonly max_cost_micro_usd: number | null;
};

export type Finish = 'complete' | 'paused' | 'cut-short' | 'refusal';

export type ReplyFacts = {
  readonly finish: Finish;
  readonly reason: string | null;
  readonly has_text: boolean;
  readonly calls: number;
  /** The position of the first call to the answer tool, under an output schema. */
  readonly answer_call: number | null;
};

export type FailureFacts = {
  readonly source: 'status' | 'stream' | 'connection';
  readonly status: number | null;
  readonly code: string;
  readonly after_output: boolean;
  readonly retry_after_ms: number | null;
};

/** Of the tool that the call means, which behind the verbs is not the one that it names. */
export type CallFacts = {
  readonly published: boolean;
  /** It names a tool that is behind the verbs. */
  readonly routed: boolean;
  readonly argument_bytes: number;
  /** The arguments are a JSON object. */
  readonly well_formed: boolean;
  /** They also fit the tool's schema, and hold no undeclared field. */
  readonly valid: boolean;
  /** Null for a tool that the loop itself owns. */
  readonly risk: Risk | null;
  /** For a delegate: whether any tool of the child does. */
  readonly mutates: boolean;
  readonly delegates: boolean;
  /** The highest risk among the child's tools. */
  readonly child_risk: Risk | null;
  /** The tool has a scope, which judges each call. */
  readonly scoped: boolean;
  readonly before_hooks: number;
  readonly after_hooks: number;
};

export type Purpose = 'turn' | 'summary';

/** Each event that comes from outside the charts. */
export type WorldEvent =
  | { readonly type: 'cancel' }
  | { readonly type: 'deadline' }
  | { readonly type: 'resume'; readonly decision: 'allow' | 'deny'; readonly same_setup: boolean }
  | { readonly type: 'history.measured'; readonly bytes: number }
  | { readonly type: 'history.elided'; readonly freed_bytes: number; readonly foldable_bytes: number }
  | ({ readonly type: 'model.replied' } & ReplyFacts & Spend)
  | ({ readonly type: 'model.failed' } & FailureFacts)
  | { readonly type: 'wait.elapsed' }
  | ({ readonly type: 'call.inspected' } & CallFacts)
  | { readonly type: 'scope.checked'; readonly allowed: boolean }
  | { readonly type: 'approval.answered'; readonly decision: 'allow' | 'deny' | 'defer' }
  | { readonly type: 'approval.failed' }
  | { readonly type: 'hook.answered'; readonly decision: 'proceed' | 'block' | 'failed' }
  | { readonly type: 'child.asked' }
  | ({ readonly type: 'child.spent' } & Spend)
  | { readonly type: 'child.finished' }
  | { readonly type: 'tool.finished'; readonly failed: boolean };

export type Heard<Type extends WorldEvent['type']> = Extract<WorldEvent, { type: Type }>;

export type ChartStop = { readonly kind: string; readonly [field: string]: Json };

/** The fields of each effect, by its type. `call` is a position among the calls of the turn. */
export interface LoopEffects {
  'announce-start': object;
  /** Answered by `history.measured`. */
  'measure-history': object;
  /** Answered by `history.elided`. */
  'elide-results': { free_bytes: number; spare_bytes: number };
  'fold-history': object;
  'announce-compaction': { summary_turn: boolean };
  /** Answered by `model.replied` or `model.failed`. */
  'request-model': { purpose: Purpose; turn: number; attempt: number; force_answer: boolean };
  'announce-spend': { cost_known: boolean };
  /** Answered by `wait.elapsed`. */
  wait: { ms: number };
  /** Answered by `call.inspected`. */
  'inspect-call': { call: number };
  /** Answered by `scope.checked`. */
  'check-scope': { call: number };
  'announce-approval': { call: number; approved: boolean | null };
  /** Answered by `approval.answered` or `approval.failed`. */
  'ask-approver': { call: number };
  /** Answered by `hook.answered`. `hook` counts among the hooks that apply. */
  'call-hook': { point: HookPoint; hook: number; call: number | null };
  'add-note': { call: number };
  /** Answered by `tool.finished`. */
  'run-tool': { call: number };
  /** Answered by `child.asked` and `child.spent` for each of its turns, and then by `child.finished`. */
  'run-child': { call: number; share: Share };
  'limit-result': { call: number; max_bytes: number };
  'record-result': { call: number; outcome: CallOutcome };
  /** Gives a result to every call from this position on. */
  'skip-calls': { from: number; outcome: CallOutcome };
  'remind-model': { of: 'answer' | 'stop-hook' };
  warn: { code: string };
  /** Whatever is in flight is given up. */
  abort: object;
  /** The run answers: it has ended, or it awaits an approval. */
  finish: { stop: ChartStop; turns: number } & Spend;
}

export type LoopEffect<Type extends keyof LoopEffects = keyof LoopEffects> = {
  [Each in Type]: { readonly type: Each; readonly address: string } & Readonly<LoopEffects[Each]>;
}[Type];
