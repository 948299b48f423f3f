// The answers that an effect may have had. A log seldom shows them, so the replay tries each.
import { plainEvent, triedValues } from '../../../spec/kit/signals.js';
import { MAX_ARGUMENT_BYTES, OVERFLOW_CODE } from '../../../spec/loop/functions/limits.js';
import { ANSWER_TOOL } from '../../../spec/loop/setup.js';
import {
  CALL_FACTS,
  type CallFacts,
  type ExternalEvent,
  type Finish,
  type LoopEffect,
  loopSignals,
  REPLY_FACTS,
  RESULT_FACTS,
  SETTINGS,
  STOPS,
} from '../../../spec/loop/signals.js';
import { LEAST_BYTES } from '../../chapters/loop/judge/inferred-events.js';
import { type Attempt, type CallEvidence, type Evidence, WINDOW } from './evidence.js';

const FINISHES: readonly Finish[] = ['complete', 'cut-short', 'refusal', 'paused'];
const MORE_THAN_FITS = 8 * WINDOW;
const REFUSALS: Readonly<Record<string, Partial<CallFacts>>> = {
  oversized: { argument_bytes: MAX_ARGUMENT_BYTES + 1 },
  malformed: { well_formed: false },
  invalid: { valid: false },
  'out-of-scope': { scoped: true },
};

function replies({ calls, usage, cost }: Attempt, wantsAnswer: boolean, compacts: boolean): ExternalEvent[] {
  const answer = wantsAnswer ? calls.findIndex(({ name }) => name === ANSWER_TOOL) : -1;
  const whole = FINISHES.flatMap((finish) =>
    triedValues(REPLY_FACTS).map((tried) =>
      plainEvent(loopSignals, 'model.replied', {
        ...tried,
        finish,
        calls: calls.length,
        answer_call: answer < 0 ? null : answer,
        input_tokens: usage?.input_tokens ?? null,
        output_tokens: usage?.output_tokens ?? null,
        cost: cost?.micro_usd ?? null,
      }),
    ),
  );
  const failure = plainEvent(loopSignals, 'model.failed', { code: '' });
  const failures = [
    { status: 500 },
    { status: 400 },
    ...(compacts ? [{ status: 400, code: OVERFLOW_CODE }] : []),
  ];
  return calls.length > 0 ? whole : [...whole, ...failures.map((each) => ({ ...failure, ...each }))];
}

function inspections({ name, hooks, completion }: CallEvidence, evidence: Evidence): ExternalEvent[] {
  // Without an outcome, a failure may have been a refusal, or the run's end.
  const outcomes = completion?.outcome ? [completion.outcome] : ['ran', 'invalid', 'skipped'];
  const variants = outcomes.flatMap((outcome): Partial<CallFacts>[] => {
    // It was still waiting when the run stopped, perhaps for a hook that never answered.
    if (outcome === 'skipped') return [{ mutates: true, before_hooks: hooks['before-call'] + 1 }];
    // The run may have stopped while a hook was looking at the result.
    if (outcome === 'ran' && completion && interruptionOf(evidence))
      return [{}, { mutates: true, after_hooks: hooks['after-call'] + 1 }];
    return [(Object.hasOwn(REFUSALS, outcome) && REFUSALS[outcome]) || {}];
  });
  const guesses = variants.flatMap((variant) =>
    triedValues(CALL_FACTS).map((tried) => ({ ...tried, ...variant })),
  );
  return guesses.map((variant) => ({
    ...plainEvent(loopSignals, 'call.inspected'),
    // The tools that are reached through tool_invoke are not listed.
    published:
      evidence.published.has(name) ||
      (evidence.published.has('tool_invoke') && completion?.outcome !== 'unpublished'),
    risk: evidence.guarded.has(name) ? 'high' : 'low',
    before_hooks: hooks['before-call'],
    after_hooks: hooks['after-call'],
    ...variant,
  }));
}

/** A log that breaks off may have done so while the run was being cancelled. */
export function interruptionOf({ stop }: Evidence): ExternalEvent | undefined {
  if (stop?.kind === 'deadline') return { type: 'deadline' };
  return !stop || stop.kind === 'cancelled' ? { type: 'cancel' } : undefined;
}

/** A field that the run's stop may rest on, and of whose values the guesses are only a sample. */
export function sampledField({ stop }: Evidence): string | undefined {
  const at = stop && STOPS[stop.kind]?.at;
  const fields = Object.entries({ ...REPLY_FACTS, ...CALL_FACTS, ...RESULT_FACTS });
  return at && SETTINGS[at].tries && fields.find(([, { tries, type }]) => tries && type !== 'boolean')?.[0];
}

/** None for an effect that nothing answers. */
export function guessesFor(
  effect: LoopEffect,
  attempt: Attempt,
  wantsAnswer: boolean,
  evidence: Evidence,
): ExternalEvent[] {
  const call = 'call' in effect && effect.call !== null ? attempt.calls[effect.call] : undefined;
  switch (effect.type) {
    case 'measure-history':
      return (evidence.compacts ? [LEAST_BYTES, MORE_THAN_FITS] : [LEAST_BYTES]).map((bytes) => ({
        type: 'history.measured',
        bytes,
      }));
    case 'elide-results':
      return [0, MORE_THAN_FITS].map((foldable_bytes) => ({
        type: 'history.elided',
        freed_bytes: 0,
        foldable_bytes,
      }));
    case 'cut-history':
      return [0, MORE_THAN_FITS].map((bytes) => ({ type: 'history.cut', bytes }));
    case 'request-model':
      return replies(attempt, wantsAnswer, evidence.compacts);
    case 'wait':
      return [{ type: 'wait.elapsed' }];
    case 'inspect-call':
      return call ? inspections(call, evidence) : [];
    case 'check-scope':
      return [{ type: 'scope.checked', allowed: false }];
    case 'ask-approver':
      return [
        { type: 'approval.answered', decision: 'allow' },
        { type: 'approval.answered', decision: 'deny' },
        { type: 'approval.failed' },
      ];
    case 'run-tool':
      return triedValues(RESULT_FACTS).map((tried) =>
        plainEvent(loopSignals, 'tool.finished', { ...tried, failed: call?.completion?.failed ?? false }),
      );
    default:
      return [];
  }
}
