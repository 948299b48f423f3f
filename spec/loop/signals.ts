// The loop's settings, stops, events and effects. Each is declared here and nowhere else.
import type {
  HookPoint,
  Item,
  Json,
  Limits,
  Risk,
  StopKind,
  ToolResult,
  Usage,
} from '../../schemas/generated/index.js';
import { repeatsAgain } from '../history/repeats.js';
import type { CallOutcome } from '../history/results.js';
import { byteLength } from '../history/text.js';
import {
  type Calculated,
  calculatedFrom,
  count,
  type EffectsOf,
  type EventsOf,
  field,
  flag,
  oneOf,
  orNull,
  type Signals,
  signal,
  text,
  type ValuesOf,
} from '../kit/signals.js';
import { highestRisk } from './functions/calculations.js';
import { DEFAULT_CHILD_TURNS, DEFAULT_CHILDREN_AT_ONCE, DEFAULT_TIMING } from './functions/limits.js';
import { answerCallOf, type WrittenCall } from './functions/offer.js';
import { priceOf, ratesOf } from './functions/price.js';
import type { InspectedCall, RunSetup, Share } from './functions/run-setup.js';
import { hookFault, hooksAt, memoryFault, toolFault } from './functions/setup-checks.js';

export type { CallOutcome, Share };

const risk = (meaning: string) => oneOf<Risk>(['low', 'medium', 'high', 'destructive'], meaning);
const setting = calculatedFrom<RunSetup>();

/** One of a run's `limits`. `npm run types` adds a new one to the schemas. */
function limit(
  name: keyof Limits,
  meaning: string,
  tries?: readonly number[],
): Calculated<RunSetup, number | null> {
  return { ...setting(orNull(count(meaning)), ({ limits }) => limits?.[name] ?? null, tries), limit: name };
}

export const SETTINGS = {
  max_turns: limit('max_turns', 'Model turns. A retry is not a turn and a summary is one.'),
  max_input_tokens: limit('max_input_tokens', 'Prompt tokens over all turns, cached ones included.'),
  max_output_tokens: limit('max_output_tokens', 'Generated tokens over all turns.'),
  max_cost: limit(
    'max_cost_micro_usd',
    'Millionths of a US dollar. Needs a rate card that prices the model.',
  ),
  max_duration_ms: limit('max_duration_ms', 'Time from the start of the run.'),
  max_repeats: limit(
    'max_repeats',
    'Turns in a row that repeat the calls and results of the turn before. Asking for those calls again then stops the run.',
    [1],
  ),
  repeats_before_notice: limit(
    'repeats_before_notice',
    'After this many such turns, a model that makes the calls again is told that it repeats itself. It stops nothing.',
    [1],
  ),
  max_retries: setting(
    count('Further attempts after a transient failure.'),
    ({ timing }) => timing?.max_retries ?? DEFAULT_TIMING.max_retries,
  ),
  back_off_ms: setting(
    count('The wait before the first retry.'),
    ({ timing }) => timing?.back_off_ms ?? DEFAULT_TIMING.back_off_ms,
  ),
  context_window: setting(
    orNull(count("The model's window, in tokens.")),
    (setup) => setup.context_window ?? null,
  ),
  model_priced: setting(
    flag('The rate card prices the model.'),
    ({ prices, model }) => ratesOf(prices, model.name) !== undefined,
  ),
  wants_answer: setting(flag('The run has an output schema.'), (setup) => setup.output_schema !== undefined),
  has_approver: setting(flag('There is someone to ask about a call.'), (setup) => setup.approver === true),
  approve_up_to: setting(
    risk('The highest risk that runs unasked.'),
    (setup) => setup.approve_up_to ?? 'low',
  ),
  has_hooks: setting(flag('The run has a hook at some point.'), ({ hooks = [] }) => hooks.length > 0),
  stop_hooks: setting(count('How many stop hooks it has.'), ({ hooks }) => hooksAt(hooks, 'stop').length),
  child_turns: setting(
    count('The most turns that a child takes.'),
    ({ delegate }) => delegate?.max_turns ?? DEFAULT_CHILD_TURNS,
  ),
  max_children: setting(
    count('The most children that run at once.'),
    ({ delegate }) => delegate?.parallel ?? DEFAULT_CHILDREN_AT_ONCE,
  ),
  tool_fault: setting(orNull(text('What is wrong with the tools or the output schema.')), toolFault),
  hook_fault: setting(orNull(text('What is wrong with the hooks.')), hookFault),
  memory_fault: setting(orNull(text('What is wrong with the memories.')), memoryFault),
};

interface DeclaredStop {
  readonly meaning: string;
  /** The setting that was reached. The stop gives its value in the field `shownAs`, or else in `limit`. */
  readonly at?: keyof typeof SETTINGS;
  readonly shownAs?: string;
}

/** `npm run types` adds a new one to the schemas. */
export const STOPS: Readonly<Record<StopKind, DeclaredStop>> = {
  completed: { meaning: 'The model gave a whole answer.' },
  'max-turns': { meaning: 'Another turn was wanted after the last.', at: 'max_turns' },
  'max-input-tokens': { meaning: 'The prompt tokens reached their ceiling.', at: 'max_input_tokens' },
  'max-output-tokens': { meaning: 'The generated tokens reached their ceiling.', at: 'max_output_tokens' },
  'max-cost': { meaning: 'The cost reached its ceiling.', at: 'max_cost', shownAs: 'limit_micro_usd' },
  'budget-unobservable': { meaning: 'A response lacked the usage or price that a ceiling needs.' },
  deadline: { meaning: 'The time ran out.', at: 'max_duration_ms', shownAs: 'limit_ms' },
  cancelled: { meaning: 'The host cancelled the run.' },
  'provider-incomplete': { meaning: 'The last response was cut short or refused.' },
  unstructured: { meaning: 'The model twice ended in prose under an output schema.' },
  'stop-hook-exhausted': { meaning: 'A stop hook still blocked after the last continuation.' },
  'awaiting-approval': { meaning: 'An approval was deferred. The run can be resumed.' },
  failed: { meaning: 'The provider or the runtime failed.' },
  refused: { meaning: 'The settings cannot be honoured, so nothing was asked.' },
  'no-progress': {
    meaning: 'The model kept making the same calls, with the same results.',
    at: 'max_repeats',
  },
};

/** What the provider reported of one response. */
export interface Billed {
  readonly setup: RunSetup;
  readonly model: string;
  readonly usage: Usage | undefined;
}

const billed = calculatedFrom<Billed>();
const tokens = (name: keyof Usage, meaning: string, plain?: number) =>
  billed(orNull(count(meaning), plain), ({ usage }) => usage?.[name] ?? null);

export const SPEND = {
  input_tokens: tokens('input_tokens', 'Prompt tokens, cached ones included.', 100),
  output_tokens: tokens('output_tokens', 'Generated tokens.', 20),
  cached_input_tokens: tokens('cached_input_tokens', 'Prompt tokens that were read from the cache.'),
  cache_creation_input_tokens: tokens(
    'cache_creation_input_tokens',
    'Prompt tokens that were written to it.',
  ),
  cost: billed(orNull(count('The price, in millionths of a US dollar.'), 120), ({ setup, model, usage }) =>
    priceOf(setup.prices, model, usage),
  ),
};

export type Finish = 'complete' | 'paused' | 'cut-short' | 'refusal';

/** A whole response, as the runtime and the judge both know it. */
export interface Reply extends Billed {
  readonly finish: Finish;
  readonly reason: string | null;
  readonly text: string;
  readonly calls: readonly WrittenCall[];
  /** The conversation that it answers. Compare arguments once parsed: a wire may write them afresh. */
  history(): readonly Item[];
}

const ofReply = calculatedFrom<Reply>();

/** The `request` chart passes each of these on to `loop`, in `request.replied`. */
export const REPLY_FACTS = {
  finish: ofReply(
    oneOf<Finish>(['complete', 'cut-short', 'refusal', 'paused'], 'How it ended.'),
    (reply) => reply.finish,
  ),
  reason: ofReply(orNull(text('Why it was cut short.')), (reply) => reply.reason),
  has_text: ofReply(flag('It has text that is not blank.', true), (reply) => reply.text.trim() !== ''),
  calls: ofReply(count('How many calls it makes.'), ({ calls }) => calls.length),
  answer_call: ofReply(
    orNull(count('The position of its first call to `answer`, under an output schema.')),
    ({ setup, calls }) => answerCallOf(setup, calls),
  ),
  repeats_again: ofReply(
    flag(
      'Under a limit on repeats: the last two turns made the same calls as it does, with the same results.',
    ),
    ({ setup: { limits }, history, calls }) =>
      (limits?.max_repeats ?? limits?.repeats_before_notice) !== undefined && repeatsAgain(history(), calls),
    [true],
  ),
};

const FAILURE_FACTS = {
  source: oneOf(['status', 'stream', 'connection'], 'Where the failure showed.'),
  status: orNull(count('The HTTP status.')),
  code: text("The provider's code for the error.", 'error'),
  after_output: flag('The stream had already given output.'),
  should_retry: orNull(text('What the `x-should-retry` header says: `true` or `false`.')),
  retry_after_ms: orNull(count('The wait that the provider asked for.')),
};

const ofCall = calculatedFrom<InspectedCall>();

/** For a call to `tool_invoke`, these describe the tool that it invokes. */
export const CALL_FACTS = {
  published: ofCall(flag('The run has that tool.', true), ({ target }) => target.tool !== undefined),
  routed: ofCall(flag('It names a tool that is behind the verbs.'), ({ target }) => target.routed),
  argument_bytes: ofCall(count('The size of its arguments.', 2), ({ call }) => byteLength(call.arguments)),
  well_formed: ofCall(flag('The arguments are a JSON object.', true), ({ value }) => value !== undefined),
  valid: ofCall(
    flag("They fit the tool's schema, and hold no undeclared field.", true),
    ({ problems }) => problems.length === 0,
  ),
  risk: ofCall(
    orNull(risk("The tool's risk. The loop's own tools have none."), 'low'),
    ({ target }) => target.tool?.risk ?? null,
  ),
  mutates: ofCall(
    flag('The tool, or a tool of the child that it starts, changes something.'),
    ({ target, childTools = [] }) => target.tool?.mutates || childTools.some(({ mutates }) => mutates),
  ),
  delegates: ofCall(flag('It starts a child.'), ({ childTools }) => childTools !== undefined),
  child_risk: ofCall(orNull(risk("The highest risk among the child's tools.")), ({ childTools = [] }) =>
    highestRisk(childTools.map((tool) => tool.risk)),
  ),
  scoped: ofCall(
    flag('The tool has a scope, which judges each call.'),
    ({ setup, target }) => setup.scoped_tools?.includes(target.name) ?? false,
  ),
  before_hooks: ofCall(
    count('How many before-call hooks apply.'),
    ({ setup, target }) => hooksAt(setup.hooks, 'before-call', target.name).length,
  ),
  after_hooks: ofCall(
    count('How many after-call hooks apply.'),
    ({ setup, target }) => hooksAt(setup.hooks, 'after-call', target.name).length,
  ),
};

export const RESULT_FACTS = {
  failed: calculatedFrom<ToolResult>()(flag('The tool failed.'), ({ failed }) => failed === true),
};

export type ChartStop = { readonly kind: string; readonly [field: string]: Json };
export type Purpose = 'turn' | 'summary';

export const NO_BOUNDS: Share = {
  max_turns: null,
  max_input_tokens: null,
  max_output_tokens: null,
  max_cost_micro_usd: null,
};
const call = count('The position of the call among those of its turn.');
const outcome = field<CallOutcome>(
  'call outcome',
  'Why the result is what it is, such as "ran" or "denied".',
  'ran',
);

export const loopSignals = {
  charts: ['loop', 'request', 'compaction', 'batch', 'tool-call', 'approval', 'hooks', 'delegation', 'child'],
  settings: SETTINGS,
  stops: STOPS,
  events: {
    cancel: signal('The host cancels the run.'),
    deadline: signal('The time that the run was given has passed.'),
    steer: signal('The user has sent a message, which waits for a safe point.'),
    resume: signal('The host resumes a suspended run.', {
      decision: oneOf(['allow', 'deny'], 'The answer to the deferred approval.'),
      same_setup: flag('The tools and settings are those of the checkpoint.', true),
    }),
    'history.measured': signal('The conversation has been measured.', { bytes: count('Its size.') }),
    'history.elided': signal('Old results have lost their payloads.', {
      freed_bytes: count('How much that freed.'),
      foldable_bytes: count('How much a summary could replace.'),
    }),
    'history.cut': signal('The longest texts have been cut.', {
      bytes: count('The size of the conversation.'),
    }),
    'model.replied': signal('A whole response has arrived.', { ...REPLY_FACTS, ...SPEND }),
    'model.failed': signal('A request got no whole response.', FAILURE_FACTS),
    'wait.elapsed': signal('The wait is over.'),
    'call.inspected': signal('A call has been compared with its tool.', CALL_FACTS),
    'scope.checked': signal("The tool's scope has judged a call.", { allowed: flag('It allows it.', true) }),
    'approval.answered': signal('The approver has decided.', {
      decision: oneOf(['allow', 'deny', 'defer'], 'What was decided.'),
    }),
    'approval.failed': signal('The approver gave no decision.'),
    'hook.answered': signal('A hook has answered, or has failed to.', {
      decision: oneOf(['proceed', 'block', 'failed'], 'What it decided.'),
    }),
    'child.asked': signal('A child has begun a turn.'),
    'child.spent': signal("A child's turn has been answered.", SPEND),
    'child.finished': signal('A child has ended.'),
    'tool.finished': signal('A tool has returned.', RESULT_FACTS),
  },
  effects: {
    'announce-start': signal('Report that the run has started.'),
    'measure-history': signal('Measure the conversation.', {}, 'history.measured'),
    'elide-results': signal(
      'Drop the payloads of the oldest results.',
      {
        free_bytes: count('How much to free.'),
        spare_bytes: count('How much of the newest results to keep.'),
        window: orNull(count('The window that a request for a summary must fit, in tokens.')),
      },
      'history.elided',
    ),
    'fold-history': signal('Put the summary in place of the old history.'),
    'cut-history': signal(
      'Cut the longest texts, if the conversation is over a size.',
      { max_bytes: count('That size.') },
      'history.cut',
    ),
    'take-messages': signal("Add the user's waiting messages to the conversation, in their order."),
    'announce-compaction': signal('Report a compaction.', {
      summary_turn: flag('It took a turn of the model.'),
    }),
    'request-model': signal(
      'Send a request to the model.',
      {
        purpose: oneOf<Purpose>(['turn', 'summary'], 'What is asked for.'),
        turn: count('The turn, from 1.'),
        attempt: count('The attempt at that turn, from 1.'),
        force_answer: flag('The model must call `answer`.'),
      },
      'model.replied',
      'model.failed',
    ),
    'announce-spend': signal("Report the newest response's usage and cost.", {
      cost_known: flag('Every response so far had a price.'),
    }),
    wait: signal('Wait before a retry.', { ms: count('For how long.') }, 'wait.elapsed'),
    'inspect-call': signal('Compare a call with its tool.', { call }, 'call.inspected'),
    'check-scope': signal("Ask the tool's scope about a call.", { call }, 'scope.checked'),
    'announce-approval': signal('Report that a call needs approval, or the decision.', {
      call,
      approved: orNull(flag('The decision, once there is one.')),
    }),
    'ask-approver': signal(
      'Ask the approver about a call.',
      { call },
      'approval.answered',
      'approval.failed',
    ),
    'call-hook': signal(
      'Call one hook.',
      {
        point: oneOf<HookPoint>(['before-call', 'after-call', 'stop'], 'Its point.'),
        hook: count('Its position among the hooks that apply.'),
        call: orNull(call),
      },
      'hook.answered',
    ),
    'add-note': signal("Add what the newest hook said to a call's result.", { call }),
    'run-tool': signal("Run a call's tool.", { call }, 'tool.finished'),
    'run-child': signal(
      'Run a child, and send `child.asked` and `child.spent` for each of its turns.',
      { call, share: field('limits', "The child's ceilings.", NO_BOUNDS) },
      'child.finished',
    ),
    'limit-result': signal("Bound the size of a call's result.", { call, max_bytes: count('The bound.') }),
    'record-result': signal('Give a call its result.', { call, outcome }),
    'skip-calls': signal('Give a result to every call from one position on.', { from: call, outcome }),
    'remind-model': signal('Add a prompt that sends the model back to work.', {
      of: oneOf(
        ['answer', 'stop-hook', 'repeats'],
        "Whether it asks for the answer, gives a stop hook's reason, or says that the model repeats itself.",
      ),
    }),
    warn: signal('Report a warning.', { code: text('Which one.') }),
    abort: signal('Give up whatever is in flight.'),
    finish: signal('Answer the host with the totals: the run has ended, or it awaits an approval.', {
      stop: field<ChartStop>('stop', 'Why.', { kind: 'completed' }),
      turns: count('The turns that were taken.'),
      ...SPEND,
    }),
  },
} satisfies Signals;

export type LoopSettings = ValuesOf<typeof SETTINGS>;
export type Spend = ValuesOf<typeof SPEND>;
export type ReplyFacts = ValuesOf<typeof REPLY_FACTS>;
export type FailureFacts = ValuesOf<typeof FAILURE_FACTS>;
export type CallFacts = ValuesOf<typeof CALL_FACTS>;

/** Each event that comes from outside the charts. */
export type ExternalEvent = EventsOf<typeof loopSignals>;
export type EventOfType<Type extends ExternalEvent['type']> = Extract<ExternalEvent, { type: Type }>;

export type LoopEffects = EffectsOf<typeof loopSignals>;
export type LoopEffect<Type extends keyof LoopEffects = keyof LoopEffects> = {
  [Each in Type]: { readonly type: Each; readonly address: string } & LoopEffects[Each];
}[Type];
