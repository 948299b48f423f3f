// The loop's environments. States multiply, so each varies a few things fully and leaves the rest at their defaults.

import type { Environment } from '../../kit/environment.js';
import { triedValues } from '../../kit/signals.js';
import {
  MAX_ARGUMENT_BYTES,
  MAX_CALLS_AT_ONCE,
  MAX_STOP_CONTINUATIONS,
  OVERFLOW_CODE,
} from '../functions/limits.js';
import type { LoopSettings } from '../setup.js';
import { CALL_FACTS, type CallFacts, REPLY_FACTS, RESULT_FACTS, SETTINGS } from '../signals.js';
import { type Bounds, loopEnvironment, type ReplyShape } from './from-bounds.js';

/** Every way to take one from each list. */
function combinations<Shape>(...lists: (readonly Partial<Shape>[])[]): Partial<Shape>[] {
  return lists.reduce<Partial<Shape>[]>(
    (sofar, list) => sofar.flatMap((earlier) => list.map((shape) => ({ ...earlier, ...shape }))),
    [{}],
  );
}

const UNKNOWN_USAGE: ReplyShape = { input_tokens: null, output_tokens: null, cost: null };
const CUT: ReplyShape = { finish: 'cut-short', reason: 'max-tokens' };
const FINISHES: ReplyShape[] = [{}, CUT, { finish: 'refusal' }, { finish: 'paused' }];
const DEADLINE = { max_duration_ms: 2000 };
const WINDOW = 100_000;
const FULL = WINDOW * 0.8;
const UNPUBLISHED: Partial<CallFacts> = { published: false, risk: null };
const SIZES: Partial<CallFacts>[] = [
  {},
  { argument_bytes: MAX_ARGUMENT_BYTES },
  { argument_bytes: MAX_ARGUMENT_BYTES + 1 },
];
const DELEGATE: Partial<CallFacts> = { delegates: true, risk: null, child_risk: 'low' };
const CEILINGS = Object.entries(SETTINGS).flatMap(([name, { limit }]) => (limit ? name : []));

const declared = {
  settings: triedValues(SETTINGS),
  replies: triedValues(REPLY_FACTS),
  calls: triedValues(CALL_FACTS),
  results: triedValues(RESULT_FACTS),
};

const bounded: Bounds[] = [
  {
    name: 'admission',
    bounds:
      'every mix of a zero ceiling, a cost ceiling, prices, and faulty tools, hooks or memories; one turn',
    settings: combinations<LoopSettings>(
      [{}, { max_cost: 1000 }],
      [{}, ...CEILINGS.map((ceiling) => ({ [ceiling]: 0 }))],
      [{}, { model_priced: true }],
      [{}, { tool_fault: 'the tools are faulty' }],
      [{}, { hook_fault: 'the hooks are faulty' }],
      [{}, { memory_fault: 'the memories are faulty' }],
    ),
    turns: 1,
  },
  {
    name: 'turns',
    bounds: 'three turns that end in every way, with or without a call; turn ceilings to 3; cancel; deadline',
    settings: [{}, { max_turns: 1 }, { max_turns: 2 }, { max_turns: 3 }, DEADLINE],
    turns: 3,
    replies: combinations<ReplyShape>(FINISHES, [{}, { calls: 1 }]),
    failures: [{ status: 400 }],
    cancels: true,
  },
  {
    name: 'budgets',
    bounds:
      'two turns, with or without usage and price; token and cost ceilings met exactly, or missed by one',
    settings: combinations<LoopSettings>(
      [{ model_priced: true }],
      [{}, { max_input_tokens: 200 }, { max_input_tokens: 201 }],
      [{}, { max_output_tokens: 40 }, { max_output_tokens: 41 }],
      [{}, { max_cost: 240 }, { max_cost: 241 }],
    ),
    turns: 2,
    replies: combinations<ReplyShape>([{}, { calls: 1 }], [{}, UNKNOWN_USAGE, { cost: null }]),
  },
  {
    name: 'retries',
    bounds: 'one turn with up to two retries, after every kind of failure; cancel; deadline',
    settings: [{ max_retries: 0 }, { max_retries: 2 }, { max_retries: 1, ...DEADLINE }],
    turns: 1,
    failures: [
      ...[400, 408, 429, 499, 500].map((status) => ({ status })),
      { status: 400, should_retry: 'true' },
      { status: 500, should_retry: 'false' },
      { source: 'connection' },
      { source: 'stream' },
      { source: 'stream', code: 'server_error' },
      { source: 'stream', code: 'server_error', after_output: true },
    ],
    cancels: true,
  },
  {
    name: 'gates',
    bounds: 'one call with every mix of faults, risk and scope, with or without an approver; cancel',
    settings: combinations<LoopSettings>([{}, { has_approver: true }], [{}, { approve_up_to: 'medium' }]),
    turns: 1,
    replies: [{ calls: 1 }],
    calls: [
      ...combinations<CallFacts>(
        [{}, { risk: 'medium' }, { risk: 'high' }],
        [{}, { well_formed: false }, { valid: false }],
        SIZES,
        [{}, { scoped: true, mutates: true }],
      ),
      { routed: true },
      ...combinations<CallFacts>([UNPUBLISHED], [{}, { well_formed: false }], SIZES),
    ],
    toolsFail: true,
    cancels: true,
  },
  {
    name: 'hooks',
    bounds:
      'one call, risky or not, with up to two hooks on each side that answer in every way; cancel; deadline',
    settings: combinations<LoopSettings>([{ has_hooks: true, has_approver: true }], [{}, DEADLINE]),
    turns: 1,
    replies: [{ calls: 1 }],
    calls: combinations<CallFacts>(
      [{}, { risk: 'high' }],
      [{}, { before_hooks: 1 }, { before_hooks: 2 }],
      [{}, { after_hooks: 1 }, { after_hooks: 2 }],
    ),
    cancels: true,
  },
  {
    name: 'batch',
    bounds: 'up to three calls that read, write, are risky or unknown, finishing in every order; cancel',
    settings: [{ has_approver: true }, { has_approver: true, has_hooks: true }],
    turns: 1,
    replies: [{ calls: 2 }, { calls: 3 }],
    calls: [{}, { mutates: true }, { risk: 'medium' }, UNPUBLISHED],
    cancels: true,
  },
  {
    name: 'crowd',
    bounds: `${MAX_CALLS_AT_ONCE + 1} harmless calls, one more than may run at once, finishing in every order`,
    turns: 1,
    replies: [{ calls: MAX_CALLS_AT_ONCE + 1 }],
  },
  {
    name: 'answer',
    bounds: 'three turns of prose or an answer, valid or not, alone or beside a call; cancel',
    settings: [{ wants_answer: true }, { wants_answer: true, max_turns: 1 }],
    turns: 3,
    replies: [
      {},
      { calls: 1 },
      { calls: 1, answer_call: 0 },
      { calls: 2, answer_call: 0 },
      { calls: 2, answer_call: 1 },
    ],
    calls: [{}, { valid: false }, UNPUBLISHED],
    cancels: true,
  },
  {
    name: 'stop-hooks',
    bounds: `${MAX_STOP_CONTINUATIONS + 1} turns under one or two stop hooks, with or without an output schema; cancel`,
    settings: combinations<LoopSettings>(
      [{ has_hooks: true }],
      [{ stop_hooks: 1 }, { stop_hooks: 2 }, { stop_hooks: 1, max_turns: 2 }],
      [{}, { wants_answer: true }],
    ),
    turns: MAX_STOP_CONTINUATIONS + 1,
    replies: [{}, { calls: 1, answer_call: 0 }],
    cancels: true,
  },
  {
    name: 'compaction',
    bounds: 'two turns that fill the window or just fail to, every outcome of a summary, ceilings; cancel',
    settings: [
      {},
      { context_window: WINDOW },
      { context_window: WINDOW, max_turns: 2 },
      { context_window: WINDOW, max_input_tokens: FULL + 200 },
    ],
    turns: 2,
    replies: [{ input_tokens: 100 }, { input_tokens: FULL - 1 }, { input_tokens: FULL }].map((usage) => ({
      ...usage,
      calls: 1,
    })),
    summaries: [{}, { has_text: false }, CUT],
    failures: [{ status: 400 }],
    historyBytes: [0, 4 * WINDOW],
    cancels: true,
  },
  {
    name: 'delegates',
    bounds:
      'two calls that read, or delegate to a harmless, writing or risky child of one turn; with or without hooks; cancel',
    settings: combinations<LoopSettings>([{ child_turns: 1 }], [{}, { has_hooks: true }]),
    turns: 1,
    replies: [{ calls: 2 }],
    calls: [{}, DELEGATE, { ...DELEGATE, mutates: true }, { ...DELEGATE, child_risk: 'high' }],
    cancels: true,
  },
  {
    name: 'shares',
    bounds: 'two children of up to two turns, under each ceiling, with enough for none, one or both',
    settings: [
      ...[1, 2, 3, 4].map((max_turns) => ({ max_turns })),
      { max_input_tokens: 300 },
      { max_output_tokens: 60 },
      { max_cost: 360, model_priced: true },
    ],
    turns: 1,
    replies: [{ calls: 2 }],
    calls: [DELEGATE],
  },
  {
    name: 'waves',
    bounds: 'three harmless children of one turn, one more than may run at once',
    settings: [{ max_children: 2, child_turns: 1 }],
    turns: 1,
    replies: [{ calls: 3 }],
    calls: [DELEGATE],
  },
  {
    name: 'overflow',
    bounds:
      'two turns, each of which may be too long, once or again; every outcome of shortening; ceilings; cancel',
    settings: [{}, { context_window: WINDOW }, { max_turns: 1 }, { max_turns: 2 }],
    turns: 2,
    replies: [{ calls: 1 }],
    summaries: [{}, { has_text: false }],
    failures: [{ status: 400, code: OVERFLOW_CODE }],
    historyBytes: [WINDOW],
    cancels: true,
  },
  {
    name: 'steering',
    bounds:
      'a message at any moment of two turns, with a call, an answer, a stop hook or a turn ceiling; cancel',
    settings: [{}, { max_turns: 1 }, { wants_answer: true }, { has_hooks: true, stop_hooks: 1 }],
    turns: 2,
    replies: [{}, { calls: 1 }, { calls: 1, answer_call: 0 }],
    messages: 1,
    cancels: true,
  },
  {
    name: 'declared',
    bounds:
      'four turns, with or without a call, and every mix of the values that signals.ts gives to try; cancel',
    ...declared,
    replies: combinations<ReplyShape>([{}, { calls: 1 }], declared.replies),
    turns: 4,
    cancels: true,
  },
];

export const loopEnvironments: readonly Environment[] = bounded.map(loopEnvironment);
