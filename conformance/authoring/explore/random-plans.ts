// Random plans. Nothing here waits on a clock, and each value's plainest form comes first, which is where
// shrinking heads. No arbitrary is mapped, so that a plan can be shrunk again from its value alone.

import fc, { type Arbitrary } from 'fast-check';
import type {
  Cancellation,
  Given,
  Limits,
  ScriptedApproval,
  ScriptedHook,
  ScriptedHookAnswer,
  ScriptedTool,
  ScriptedTurn,
  WireName,
} from '../../../schemas/generated/index.js';
import type { Declares } from '../../chapters/loop/case/if-declared.js';

import { OBJECTS, SHORT_TEXTS } from '../generate/sweeps/awkward-values.js';

export const TOOLS = ['lookup', 'save', 'deploy'] as const;

/** Its pieces, repeated. Shrinking finds the piece or the length that matters. */
export interface PlannedText {
  readonly pieces: readonly string[];
  readonly times: number;
}

export interface PlannedCall {
  readonly text?: PlannedText;
  readonly value?: unknown;
  readonly tool: (typeof TOOLS)[number] | 'answer' | 'no_such_tool';
  readonly flaw?: 'malformed' | 'invalid' | 'oversized' | 'reused-id';
}

export interface PlannedTurn {
  readonly calls: readonly PlannedCall[];
  readonly say?: string;
  readonly text?: PlannedText;
  /** Adds so many plain calls. */
  readonly moreCalls?: number;
  readonly think?: ScriptedTurn['think'];
  readonly usage?: ScriptedTurn['usage'];
  readonly mishap?: ScriptedTurn;
}

export interface RandomRun {
  readonly prompt?: PlannedText;
  /** So many plain tool rounds come first. */
  readonly rounds?: number;
  readonly turns: readonly PlannedTurn[];
  readonly cancel?: Cancellation;
}

export interface RandomPlan extends Pick<Given, 'approve_up_to' | 'context_window'> {
  readonly wire: WireName;
  readonly later: readonly (RandomRun & { readonly opening: 'prompt' | 'switch-wire' | 'allow' | 'deny' })[];
  /** Without it the next run comes first, which lets shrinking drop an opening that does not matter. */
  readonly first?: RandomRun;
  readonly tools: Readonly<Record<(typeof TOOLS)[number], ScriptedTool | undefined>>;
  readonly approvals?: readonly ScriptedApproval[];
  readonly hooks: readonly ScriptedHook[];
  readonly limits: Limits;
  readonly max_retries?: number;
  readonly instructions?: PlannedText;
  /** What `lookup` returns. */
  readonly output?: PlannedText;
  readonly priced?: boolean;
  readonly structured?: boolean;
}

const nothing = fc.constant(undefined);

/** Absent `odds` times for each time that it is present. */
function rarely<Value>(odds: number, present: Arbitrary<Value>): Arbitrary<Value | undefined> {
  return fc.oneof({ withCrossShrink: true }, { weight: odds, arbitrary: nothing }, present);
}

/** The values listed under each capability that the runtime declares. */
function offered<Value>(declares: Declares, values: Readonly<Record<string, readonly Value[]>>): Value[] {
  return Object.entries(values).flatMap(([capability, own]) => (declares(capability) ? own : []));
}

function sometimes<const Value>(
  odds: number,
  declares: Declares,
  values: Readonly<Record<string, readonly Value[]>>,
): Arbitrary<Value | undefined> {
  const options = offered(declares, values);
  return options.length > 0 ? rarely(odds, fc.constantFrom(...options)) : nothing;
}

function upTo<Value>(maxLength: number, item: Arbitrary<Value>): Arbitrary<Value[]> {
  return fc.array(item, { maxLength, size: 'max' });
}

const PIECES = [
  'a',
  ...new Set(Object.values(SHORT_TEXTS).flatMap((text) => text.match(/\s+|\S{1,12}/gu) ?? [])),
];
const VALUES = [OBJECTS.falsy, OBJECTS.numbers, OBJECTS['like-other-types']].flatMap(Object.values);

/** The longest fits the limit on arguments. */
const texts: Arbitrary<PlannedText> = fc.record({
  pieces: fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }),
  times: fc.oneof(
    { withCrossShrink: true },
    { weight: 3, arbitrary: fc.constant(1) },
    fc.integer({ min: 1, max: 600 }),
  ),
});

const STREAM_POINTS = ['midway', 'opening', 'end'] as const;
const BREAKS = (['reset', 'early-end', 'transient-error', 'fatal-error'] as const).flatMap((breaks) =>
  STREAM_POINTS.map((at) => ({ breaks, at })),
);
const FINISHES = (['max-tokens', 'refusal', 'content-filter'] as const).map((finish) => ({ finish }));

function turns(declares: Declares): Arbitrary<PlannedTurn> {
  const tools = offered<PlannedCall['tool']>(declares, {
    core: [...TOOLS, ...TOOLS, 'no_such_tool'],
    'loop.structured-output': ['answer'],
  });
  const call = fc.record({
    tool: fc.constantFrom(...tools),
    text: rarely(2, texts),
    value: rarely(2, fc.constantFrom(...VALUES)),
    flaw: sometimes(7, declares, {
      core: ['malformed', 'reused-id'],
      'loop.gates': ['invalid', 'oversized'],
    }),
  });
  const mishap = fc.oneof(
    sometimes<ScriptedTurn>(1, declares, { core: FINISHES, 'loop.pause': [{ finish: 'paused' }] }),
    sometimes<ScriptedTurn>(1, declares, { core: [500, 429, 400].map((status) => ({ status })) }),
    sometimes<ScriptedTurn>(1, declares, { core: BREAKS }),
    sometimes<ScriptedTurn>(1, declares, {
      core: [
        { noise: true },
        { chunk_bytes: 509 },
        { framing: ['crlf'] },
        { framing: ['no-space', 'other-fields'] },
      ],
    }),
  );
  return fc.record<PlannedTurn>({
    calls: upTo(4, call),
    moreCalls: rarely(40, fc.integer({ min: 1, max: 30 })),
    text: rarely(3, texts),
    mishap: rarely(1, mishap),
    say: sometimes(1, declares, { core: ['Working on it.', 'Voilà: 日本語 🙂', ' '] }),
    think: sometimes<ScriptedTurn['think']>(4, declares, {
      'loop.reasoning-replay': ['Let me see.', [{ redacted: 'Private.' }, 'Then this.']],
    }),
    usage: sometimes<ScriptedTurn['usage']>(5, declares, {
      core: ['none', { input: 300, cached: 200 }, { input: 7000 }, { output: 0 }],
    }),
  });
}

function cancellations(declares: Declares): Arbitrary<Cancellation | undefined> {
  if (!declares('loop.cancellation')) return nothing;
  const barriers = offered<Cancellation['during']>(declares, {
    core: ['tool', 'model'],
    'approval.ask': ['approval'],
    'hooks.call': ['hook'],
    'hooks.stop': ['hook'],
    'loop.retry': ['back-off'],
  });
  const cancel = fc.record({
    during: fc.constantFrom(...barriers),
    nth: sometimes(2, declares, { core: [2, 3] }),
    at: sometimes(1, declares, { core: ['headers', 'opening', 'end'] }),
  });
  return rarely(1, cancel);
}

function hooks(declares: Declares): Arbitrary<readonly ScriptedHook[]> {
  const points = offered(declares, { 'hooks.call': ['before-call', 'after-call'], 'hooks.stop': ['stop'] });
  if (points.length === 0) return fc.constant([]);
  const answer = fc.constantFrom<ScriptedHookAnswer>(
    'proceed',
    'block',
    { note: 'Noted.' },
    'error',
    'garbage',
  );
  const hook = fc.record({ on: fc.constantFrom(...points), answers: upTo(3, answer) });
  return fc.oneof({ withCrossShrink: true }, fc.constant([]), upTo(3, hook));
}

/** Plans that use no capability but those declared. */
export function loopPlans(declares: Declares, wires: readonly WireName[]): Arbitrary<RandomPlan> {
  const run = {
    cancel: cancellations(declares),
    turns: upTo(4, turns(declares)),
    prompt: rarely(2, texts),
    rounds: rarely(30, fc.integer({ min: 1, max: 45 })),
  };
  const tool = sometimes<ScriptedTool>(2, declares, {
    core: [{ fails: 'It went wrong.' }, { returns: '' }, { returns_json: { ok: true } }, { breaks: 'error' }],
    'loop.compaction': [{ returns: { repeat: 'many words ', times: 1500 } }],
  });
  const answers = offered<ScriptedApproval>(declares, {
    'approval.ask': ['allow', 'deny', { deny: 'Not now.' }],
    'approval.never-silent': ['error', 'garbage'],
    'approval.deferred': ['defer', 'defer'],
  });
  const openings = offered<RandomPlan['later'][number]['opening']>(declares, {
    'loop.follow-up': ['prompt', 'prompt'],
    'loop.wire-switch': ['switch-wire'],
    'approval.deferred': ['allow', 'deny'],
  });
  return fc.record<RandomPlan>({
    later:
      openings.length > 0
        ? upTo(2, fc.record({ opening: fc.constantFrom(...openings), ...run }))
        : fc.constant([]),
    hooks: hooks(declares),
    limits: fc.record({
      max_turns: sometimes(3, declares, { 'loop.turn-ceiling': [1, 2, 3, 5] }),
      max_input_tokens: sometimes(9, declares, { 'loop.token-ceiling': [100, 201, 400] }),
      max_output_tokens: sometimes(9, declares, { 'loop.token-ceiling': [20, 41, 80] }),
      max_cost_micro_usd: sometimes(9, declares, { 'loop.spend-ceiling': [200, 401, 800] }),
    }),
    instructions: rarely(2, texts),
    output: rarely(2, texts),
    priced: sometimes(3, declares, { 'loop.unpriced': [true] }),
    structured: sometimes(4, declares, { 'loop.structured-output': [true] }),
    context_window: sometimes(4, declares, { 'loop.compaction': [8000] }),
    max_retries: sometimes(3, declares, { 'loop.retry': [0, 1] }),
    approve_up_to: sometimes(5, declares, { 'approval.ceiling': ['medium', 'high'] }),
    approvals: declares('approval.ask')
      ? fc.option(upTo(3, fc.constantFrom(...answers)), { nil: undefined })
      : nothing,
    first: fc.option(fc.record(run), { nil: undefined, freq: 50 }),
    tools: fc.record({ lookup: tool, save: tool, deploy: tool }),
    wire: fc.constantFrom(...wires),
  });
}
