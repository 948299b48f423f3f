import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path } from '../../../schemas/load/explain.js';
import { type PackFact, packInvariants } from '../../../spec/packs/invariants.js';
import type { CaseContext } from '../kit/case-context.js';
import type { Finding } from '../kit/driver.js';
import { unmet } from '../kit/expectation.js';
import { breaches } from '../kit/invariants.js';
import { UNOBSERVABLE } from '../kit/pattern.js';
import { REPLAY_REQUIREMENT } from './driver.js';
import type { ObservedStep } from './pack-client.js';
import type { Replayed } from './replay.js';

export interface Evidence {
  readonly seen: ObservedStep;
  readonly path: Path;
  readonly replayed?: Replayed;
  /** The workspace is not as it was before the step. */
  readonly wrote: boolean;
  readonly secrets: readonly string[];
}

function traceOf({ seen: { step, view }, wrote }: Evidence, { chart, gates }: Replayed): PackFact[] {
  const stored = isRecord(view.output) && chart === 'sense' && Number(view.output.stored) > 0;
  const records = view.audit === UNOBSERVABLE ? [] : view.audit;
  const only = (holds: boolean, ...facts: PackFact[]): PackFact[] => (holds ? facts : []);
  return [
    { kind: 'found', gates },
    ...only(step.confirm === 'allow' && view.asked.length > 0, { kind: 'confirmed' }),
    ...only(view.ran.length > 0 || wrote, { kind: 'ran', writable: wrote }),
    ...only(stored, { kind: 'offered', seen: false, room: 1 }, { kind: 'stored' }),
    ...only(chart === 'pack' && step.do !== 'status' && view.outcome === 'ok', { kind: 'saved' }),
    ...records.map((): PackFact => ({ kind: 'audited' })),
    { kind: 'ended' },
  ];
}

/** What the charts' effects look like from outside, as a pattern. */
export function expectedView(
  { step }: Pick<ObservedStep, 'step'>,
  { chart, effects }: Omit<Replayed, 'gates'>,
): Record<string, unknown> & { output?: object } {
  const all = (type: string): Replayed['effects'] => effects.filter((effect) => effect.type === type);
  const outcome = all('answer')[0]?.outcome;
  const reason = all('answer')[0]?.reason;
  const hasStatus = chart === 'pack' && outcome === 'ok' && step.do !== 'remove';
  const round = { stored: all('store-event').length, next_in_ms: all('schedule')[0]?.in_ms ?? 'absent' };
  return {
    outcome,
    asked: { length: all('ask-approver').length },
    audit: all('write-audit').map((effect) => ({ outcome: effect.outcome })),
    ...(all('run-adapter').length === 0 && { ran: [] }),
    ...(hasStatus && {
      output: { available: reason === null, reason: reason ? { code: reason } : 'absent' },
    }),
    ...(chart === 'sense' && { output: round }),
  };
}

export function judgeStep(evidence: Evidence, caseContext: CaseContext): Finding[] {
  const { seen, path, replayed, secrets } = evidence;
  const { step, view, result } = seen;
  const findings = unmet({ outcome: 'ok', ...(isRecord(step.then) && step.then) }, view, [...path, 'then']);
  const said = JSON.stringify([result, view.asked, view.audit]);
  if (caseContext.declares('hcp.binding') && secrets.some((secret) => said.includes(secret))) {
    findings.push({
      requirement: 'EXEC-10',
      path,
      message: `a bound secret is in what the runtime said of ${step.do}`,
    });
  }
  if (!replayed) return findings;
  const broken = breaches(packInvariants[replayed.chart], traceOf(evidence, replayed), caseContext);
  findings.push(...broken.map((finding) => ({ ...finding, path })));
  const [departure] = unmet(expectedView(seen, replayed), view, []);
  if (!departure) return findings;
  const message = `${step.do} departs from the ${replayed.chart} chart: its ${departure.message}`;
  caseContext.note('judge', () => message);
  if (caseContext.declares('spec.loop'))
    findings.push({ ...departure, requirement: REPLAY_REQUIREMENT, path, message });
  return findings;
}
