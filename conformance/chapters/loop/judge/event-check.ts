// Checks what a runtime said of itself against what was observed.
import type { Finding } from '../../kit/driver.js';
import { eventsOfTree, observed, type RunRecord } from '../case/observation.js';

/** `parts` is a run and its resumptions. */
export function eventFindings(parts: readonly RunRecord[]): Finding[] {
  const whole = { observations: parts.flatMap(({ observations }) => observations) };
  const events = observed(whole, 'event').map(({ event }) => event);
  const stop = parts.at(-1)?.result?.stop.kind;
  if (!stop) return [];
  const findings: Finding[] = [];
  const expect = (requirement: string, message: string, expected: unknown, seen: unknown): void => {
    if (expected !== seen)
      findings.push({ requirement, message, expected: String(expected), observed: String(seen) });
  };

  const wasRefusedAtOnce = stop === 'refused' && parts.length === 1;
  expect(
    'EVENT-1',
    'the events open wrongly',
    wasRefusedAtOnce ? 'refused' : 'started',
    events[0]?.kind ?? 'no event',
  );
  const endings = events.flatMap((event) => {
    if (event.kind === 'refused') return 'refused';
    return event.kind === 'finished' ? event.stop.kind : [];
  });
  const wanted = stop === 'awaiting-approval' ? 'none' : stop;
  expect(
    'EVENT-1',
    "the closing event does not agree with the run's answer",
    wanted,
    endings.join(' and ') || 'none',
  );

  const ofTree = eventsOfTree(whole);
  const requested = ofTree.filter((event) => event.kind === 'tool-requested');
  const completed = ofTree.filter((event) => event.kind === 'tool-completed');
  const mustBeClosed =
    stop === 'awaiting-approval' ? [] : events.filter((event) => event.kind === 'tool-requested');
  for (const { call_id, name } of mustBeClosed) {
    const closings = events.filter(
      (event) => event.kind === 'tool-completed' && event.call_id === call_id,
    ).length;
    expect('EVENT-2', `a call to ${name} is not closed by exactly one tool-completed`, 1, closings);
  }
  const countOf = (name: string, names: readonly (string | undefined)[]): number =>
    names.filter((each) => each === name).length;
  const ran = observed(whole, 'tool-call').map(({ params }) => params.name);
  const succeeded = observed(whole, 'tool-result').flatMap(({ params, result }) =>
    result.failed ? [] : params.name,
  );
  const announced = requested.map(({ name }) => name);
  const claimed = completed.flatMap(({ call_id, failed }) =>
    failed ? [] : requested.find((event) => event.call_id === call_id)?.name,
  );
  for (const { name } of parts[0]?.params.tools ?? []) {
    if (countOf(name, ran) > countOf(name, announced))
      findings.push({ requirement: 'EVENT-2', message: `${name} ran with no tool-requested` });
    if (countOf(name, claimed) > countOf(name, succeeded)) {
      findings.push({
        requirement: 'EVENT-2',
        message: `the events say that ${name} succeeded more often than it did`,
      });
    }
  }
  return findings;
}
