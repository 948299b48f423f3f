// The guards and actions of the `loop` chart.
import type { Action, Fields, StopKind } from '../../../schemas/generated/index.js';
import { actions, emit, guards, set, start, tell } from '../../kit/define.js';
import {
  all,
  any,
  apply,
  atLeast,
  equals,
  exceeds,
  fieldsOf,
  holds,
  isSet,
  isTrue,
  not,
  plus,
  record,
} from '../../kit/expression.js';
import {
  bytesToFree,
  bytesToSpare,
  bytesWhenFull,
  fullAt,
  leftUnder,
  occupancy,
  onceResponded,
  providerCause,
  windowAfterOverflow,
} from '../functions/calculations.js';
import { MAX_STOP_CONTINUATIONS, OVERFLOW_CODE } from '../functions/limits.js';
import type { LoopSettings } from '../setup.js';
import {
  type ChartStop,
  type EventOfType,
  type Finish,
  type ReplyFacts,
  SETTINGS,
  type Spend,
} from '../signals.js';

export type LoopContext = LoopSettings &
  Spend & {
    readonly turns: number;
    readonly responded: boolean;
    /** The prompt size of the last turn, unless a compaction has made it stale. */
    readonly last_input: number | null;
    readonly compacted: boolean;
    /** The size at which the provider refused the conversation, until it next answers a turn. */
    readonly refused_bytes: number | null;
    readonly repeats: number;
    readonly message_waits: boolean;
    /** How the reply that has yet to be acted on ended. */
    readonly finish: Finish | null;
    readonly reason: string | null;
    /** Calls of that reply that no batch has taken. */
    readonly calls: number;
    readonly answer_call: number | null;
    readonly batch_open: boolean;
    readonly answered: boolean;
    readonly nudged: boolean;
    readonly continuations: number;
    readonly stop: ChartStop | null;
  };

export type LoopEvent =
  | EventOfType<'cancel' | 'deadline' | 'steer' | 'resume' | 'child.asked' | 'child.spent'>
  | EventOfType<'history.measured' | 'history.cut'>
  | ({ type: 'turn.spent' } & Spend)
  | ({ type: 'request.replied'; input_tokens: number | null } & ReplyFacts)
  | { type: 'request.failed'; code: string }
  | { type: 'batch.done'; answered: boolean }
  | { type: 'summary.started' | 'compaction.done' | 'call.deferred' | 'budget.wanted' }
  | { type: 'hooks.proceeded' | 'hooks.blocked' | 'hooks.failed' };

const { context, event } = fieldsOf<LoopContext, LoopEvent>();

const tokensInContext = apply(occupancy, context.context_window, context.last_input, event.bytes);
const excessBytes = apply(bytesToFree, context.context_window, tokensInContext);
const shownWindow = apply(windowAfterOverflow, context.context_window, context.refused_bytes);
const overflowBytes = apply(bytesToFree, shownWindow, apply(occupancy, shownWindow, null, event.bytes));
const turnCeilingReached = atLeast(context.turns, context.max_turns);
const answerMissing = all(isTrue(context.wants_answer), not(isTrue(context.answered)));
const ceilings = (Object.keys(SETTINGS) as (keyof LoopSettings)[]).filter((name) => SETTINGS[name].limit);
const totals = [
  'input_tokens',
  'output_tokens',
  'cached_input_tokens',
  'cache_creation_input_tokens',
  'cost',
] as const;

export const loopGuards = guards({
  ceilingIsZero: any(...ceilings.map((ceiling) => equals(context[ceiling], 0))),
  costCeilingUnpriced: all(isSet(context.max_cost), not(isTrue(context.model_priced))),
  toolsAreFaulty: isSet(context.tool_fault),
  hooksAreFaulty: isSet(context.hook_fault),
  memoriesAreFaulty: isSet(context.memory_fault),
  turnCeilingReached,
  messageWaits: isTrue(context.message_waits),
  justCompacted: isTrue(context.compacted),
  contextIsFull: atLeast(tokensInContext, apply(fullAt, context.context_window)),
  firstOverflow: all(equals(event.code, OVERFLOW_CODE), not(isSet(context.refused_bytes))),
  overflowed: isSet(context.refused_bytes),
  isShorter: exceeds(context.refused_bytes, event.bytes),
  // The two turns that it is compared with must be this run's own.
  repeatsAgain: all(
    isTrue(event.repeats_again),
    exceeds(context.turns, 2),
    any(isSet(context.max_repeats), isSet(context.repeats_before_notice)),
  ),
  repeatCeilingReached: atLeast(context.repeats, context.max_repeats),
  noticeIsDue: equals(context.repeats, context.repeats_before_notice),
  costUnobservable: all(isSet(context.max_cost), not(isSet(context.cost))),
  inputUnobservable: all(isSet(context.max_input_tokens), not(isSet(context.input_tokens))),
  outputUnobservable: all(isSet(context.max_output_tokens), not(isSet(context.output_tokens))),
  costCeilingReached: atLeast(context.cost, context.max_cost),
  inputCeilingReached: atLeast(context.input_tokens, context.max_input_tokens),
  outputCeilingReached: atLeast(context.output_tokens, context.max_output_tokens),
  modelRefused: equals(context.finish, 'refusal'),
  callsWereCut: all(equals(context.finish, 'cut-short'), atLeast(context.calls, 1)),
  textWasCut: equals(context.finish, 'cut-short'),
  hasCalls: atLeast(context.calls, 1),
  modelIsDone: any(equals(context.finish, 'complete'), isTrue(context.answered)),
  answerMissingAgain: all(answerMissing, isTrue(context.nudged)),
  answerMissing,
  hasStopHooks: atLeast(context.stop_hooks, 1),
  continuationsSpent: atLeast(context.continuations, MAX_STOP_CONTINUATIONS),
  setupChanged: not(isTrue(event.same_setup)),
  batchIsClosed: not(isTrue(context.batch_open)),
});

const stop = (kind: StopKind, fields: Fields = {}): Action => set({ stop: record({ kind, ...fields }) });
const unobservable = (name: string, what: string): Action =>
  stop('budget-unobservable', { name, reason: `a response had no ${what}, so the ceiling cannot be kept` });
const eachTotal = (value: (total: (typeof totals)[number]) => Fields[string]): Fields =>
  Object.fromEntries(totals.map((total) => [total, value(total)]));
const finish = (stop: Fields[string]): Action =>
  emit('finish', {
    stop,
    turns: context.turns,
    ...eachTotal((total) => apply(onceResponded, context.responded, context[total])),
  });

export const loopActions = actions({
  refuseZeroCeiling: stop('refused', { reason: 'a ceiling of zero allows no run; raise it or leave it out' }),
  refuseUnpriced: stop('refused', {
    reason: 'a cost ceiling needs a rate card that prices the model; add its rates',
  }),
  refuseTools: stop('refused', { reason: context.tool_fault }),
  refuseHooks: stop('refused', { reason: context.hook_fault }),
  refuseMemories: stop('refused', { reason: context.memory_fault }),
  refuseResumption: stop('refused', {
    reason:
      'the tools or settings have changed since the approval was asked; restore them or start a new run',
  }),
  stopCompleted: stop('completed'),
  stopCancelled: stop('cancelled', { reason: 'the caller cancelled the run' }),
  stopAtDeadline: stop('deadline', { limit_ms: context.max_duration_ms }),
  stopAtTurns: stop('max-turns', { limit: context.max_turns }),
  stopAtCost: stop('max-cost', { limit_micro_usd: context.max_cost, spent_micro_usd: context.cost }),
  stopAtInput: stop('max-input-tokens', { limit: context.max_input_tokens, reported: context.input_tokens }),
  stopAtOutput: stop('max-output-tokens', {
    limit: context.max_output_tokens,
    reported: context.output_tokens,
  }),
  stopNoProgress: stop('no-progress', { limit: context.max_repeats }),
  stopCostUnknown: unobservable('max_cost_micro_usd', 'price'),
  stopInputUnknown: unobservable('max_input_tokens', 'usage'),
  stopOutputUnknown: unobservable('max_output_tokens', 'usage'),
  stopRefusal: stop('provider-incomplete', { reason: 'refusal' }),
  stopIncomplete: stop('provider-incomplete', { reason: context.reason }),
  stopUnstructured: stop('unstructured', { asked_again: true }),
  stopExhausted: stop('stop-hook-exhausted'),
  stopFailed: stop('failed', { cause: apply(providerCause, event.code) }),
  stopOverflowed: stop('failed', { cause: apply(providerCause, OVERFLOW_CODE) }),

  announceStart: emit('announce-start'),
  measureHistory: emit('measure-history'),
  startCompaction: start('compaction', {
    free_bytes: excessBytes,
    spare_bytes: apply(bytesToSpare, event.bytes, excessBytes),
    window: context.context_window,
    may_summarise: holds(isSet(context.context_window)),
    turn: plus(context.turns, 1),
  }),
  noteOverflow: set({ refused_bytes: event.bytes }),
  startOverflowCompaction: start('compaction', {
    free_bytes: overflowBytes,
    spare_bytes: apply(bytesToSpare, event.bytes, overflowBytes),
    window: shownWindow,
    may_summarise: holds(not(turnCeilingReached)),
    turn: plus(context.turns, 1),
  }),
  cutHistory: emit('cut-history', { max_bytes: apply(bytesWhenFull, shownWindow) }),
  noteMessage: set({ message_waits: true }),
  takeMessages: emit('take-messages'),
  startAfresh: set({ message_waits: false, answered: false, nudged: false, repeats: 0 }),
  countRepeat: set({ repeats: plus(context.repeats, 1) }),
  forgetRepeats: set({ repeats: 0 }),
  tellOfRepeats: emit('remind-model', { of: 'repeats' }),
  noteCompaction: set({ compacted: true }),
  countTurn: set({ turns: plus(context.turns, 1) }),
  startRequest: start('request', {
    turn: context.turns,
    force_answer: context.nudged,
    max_retries: context.max_retries,
    back_off_ms: context.back_off_ms,
  }),
  addSpend: set({ responded: true, ...eachTotal((total) => plus(context[total], event[total])) }),
  announceSpend: emit('announce-spend', { cost_known: holds(isSet(context.cost)) }),
  noteReply: set({
    finish: event.finish,
    reason: event.reason,
    calls: event.calls,
    answer_call: event.answer_call,
    last_input: event.input_tokens,
    compacted: false,
    refused_bytes: null,
  }),
  startBatch: start('batch', {
    calls: context.calls,
    answer_call: context.answer_call,
    has_hooks: context.has_hooks,
    has_approver: context.has_approver,
    approve_up_to: context.approve_up_to,
  }),
  tellWhatIsLeft: tell('descendants', 'budget.left', {
    left: record({
      max_turns: apply(leftUnder, context.max_turns, context.turns),
      max_input_tokens: apply(leftUnder, context.max_input_tokens, context.input_tokens),
      max_output_tokens: apply(leftUnder, context.max_output_tokens, context.output_tokens),
      max_cost_micro_usd: apply(leftUnder, context.max_cost, context.cost),
    }),
    child_turns: context.child_turns,
    max_children: context.max_children,
  }),
  openBatch: set({ batch_open: true }),
  closeBatch: set({ batch_open: false, answered: event.answered }),
  dropReply: set({ finish: null, reason: null, calls: 0, answer_call: null }),
  failTruncatedCalls: emit('skip-calls', { from: 0, outcome: 'truncated' }),
  skipCalls: emit('skip-calls', { from: 0, outcome: 'skipped' }),
  nudge: emit('remind-model', { of: 'answer' }),
  noteNudge: set({ nudged: true }),
  startStopHooks: start('hooks', { point: 'stop', count: context.stop_hooks }),
  relayStopHook: emit('remind-model', { of: 'stop-hook' }),
  withdrawAnswer: set({ continuations: plus(context.continuations, 1), answered: false, nudged: false }),
  suspend: finish(record({ kind: 'awaiting-approval' })),
  relayDecision: tell('descendants', 'approval.answered', { decision: event.decision }),
  abort: emit('abort'),
  haltCalls: tell('descendants', 'halt'),
  finish: finish(context.stop),
});
