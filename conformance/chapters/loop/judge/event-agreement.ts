// EVENT-4: the events of any run tell of every turn, retry, response and call that was observed.
import { isDeepStrictEqual } from 'node:util';
import type { RunEvent } from '../../../../schemas/generated/index.js';
import type { Finding } from '../../kit/driver.js';
import { exchangesOf, observed, type RunRecord } from '../case/observation.js';

/** A summary or a child makes requests that are no turn of the run, and a hook or `tool_invoke` changes a call. */
const isPlain = ({ params, observations }: RunRecord): boolean =>
  [params.context_window, params.delegate, params.agents, params.hooks, params.surface].every(
    (set) => !set,
  ) && exchangesOf({ observations }).every(({ reply }) => reply.kind === 'answer' || !reply.overflow);

/** `parts` is a run and its resumptions. */
export function eventDisagreements(parts: readonly RunRecord[]): Finding[] {
  const result = parts.at(-1)?.result;
  if (!result || !parts.every(isPlain)) return [];
  const whole = { observations: parts.flatMap(({ observations }) => observations) };
  const events = observed(whole, 'event').map(({ event }) => event);
  const ofKind = <Kind extends RunEvent['kind']>(kind: Kind): Extract<RunEvent, { kind: Kind }>[] =>
    events.filter((event): event is Extract<RunEvent, { kind: Kind }> => event.kind === kind);

  // The last reply and the last results may have come too late to be read.
  const wasInterrupted = result.stop.kind === 'cancelled' || result.stop.kind === 'deadline';
  const replies = exchangesOf(whole).map(({ reply }) => reply);
  const answers = replies
    .slice(0, wasInterrupted ? -1 : undefined)
    .flatMap((reply) => (reply.kind === 'answer' && !reply.fault ? [reply] : []));
  const retries = replies.slice(0, -1).filter((reply) => reply.kind === 'rejection' || reply.fault).length;
  const turns = ofKind('turn-started').map(({ turn }) => turn);
  const said = ofKind('text-delta')
    .map(({ text }) => text)
    .join('');
  const usages = ofKind('usage').values();
  const isNextUsage = (input: number | undefined, output: number | undefined): boolean => {
    for (let next = usages.next(); !next.done; next = usages.next())
      if (next.value.input_tokens === input && next.value.output_tokens === output) return true;
    return false;
  };
  const succeeded = observed(whole, 'tool-result').filter((seen) => !seen.result.failed).length;

  const holds: Record<string, boolean> = {
    'the turns are not counted from 1, one for each response':
      turns.length >= answers.length && turns.every((turn, index) => turn === index + 1),
    'a retry has no turn-retried': ofKind('turn-retried').length >= retries,
    "a response's text is in no text-delta": answers.every(
      ({ parts: sent, finish }) =>
        finish === 'refusal' || sent.every((part) => part.kind !== 'text' || said.includes(part.text)),
    ),
    "a response's usage is in no usage event": answers.every(
      ({ usage }) => !usage || isNextUsage(usage.input_tokens, usage.output_tokens),
    ),
    'a response without usage has no warning':
      answers.every(({ usage }) => usage) ||
      ofKind('warning').some(({ code }) => code === 'usage-incomplete'),
    'a tool ran with other arguments than its tool-requested shows': observed(whole, 'tool-call').every(
      ({ params }) =>
        ofKind('tool-requested').some(
          (event) => event.name === params.name && isDeepStrictEqual(event.arguments, params.arguments),
        ),
    ),
    'a tool that succeeded is shown as failed':
      wasInterrupted || ofKind('tool-completed').filter(({ failed }) => !failed).length >= succeeded,
    'an event comes after the closing event': events.slice(0, -1).every(({ kind }) => kind !== 'finished'),
    "the closing event has another count of turns than the run's answer": ofKind('finished').every(
      (event) => result.turns === undefined || event.turns === result.turns,
    ),
  };
  return Object.entries(holds).flatMap(([message, isTrue]) =>
    isTrue ? [] : { requirement: 'EVENT-4', message, check: message },
  );
}
