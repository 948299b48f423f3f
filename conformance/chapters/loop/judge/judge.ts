// Judges the runs of one case: by the provider's rules, the invariants, the fixture's expectations, and the charts.
import { formatPath } from '../../../../schemas/load/explain.js';
import { requirementOf } from '../../../../spec/catalogue.js';
import { conservationInvariants } from '../../../../spec/loop/invariants/conservation/index.js';
import { loopInvariants } from '../../../../spec/loop/invariants/index.js';
import { describeViolation } from '../../../model/describe-violation.js';
import type { CaseContext } from '../../kit/case-context.js';
import type { Finding, Judgement } from '../../kit/driver.js';
import { unmet } from '../../kit/expectation.js';
import { breaches } from '../../kit/invariants.js';
import { RuntimeFault } from '../../kit/runtime-fault.js';
import { MAX_ATTEMPTS } from '../../kit/search.js';
import { joinSteps } from '../../kit/step-log.js';
import { builtLength } from '../../kit/text.js';
import { type Exchange, exchangesOf, observed, type RunRecord } from '../case/observation.js';
import { type PlannedRun, scriptsOf } from '../case/runs.js';
import { eventDisagreements } from './event-agreement.js';
import { eventFindings } from './event-check.js';
import { historyFindings } from './history-check.js';
import { unmetOutcome } from './outcome-view.js';
import { replay } from './replay.js';
import { requestViews } from './request-view.js';
import { factsWithResumedTotals } from './resumed-totals.js';
import { valueFactsOf } from './value-facts.js';

type Parts = [RunRecord, ...RunRecord[]];

/** A run and its resumptions are one run to the spec. */
function logicalRuns(records: readonly RunRecord[]): Parts[] {
  const runs: Parts[] = [];
  for (const record of records) {
    if (record.params.resume) runs.at(-1)?.push(record);
    else runs.push([record]);
  }
  return runs;
}

function exchangeFindings(
  exchange: Exchange,
  earlier: readonly Exchange[],
  { plan, params }: RunRecord,
): Finding[] {
  const { request, scripted, child } = exchange;
  if (request.violations.length > 0) {
    return request.violations.map((violation) => ({
      requirement: violation.requirement,
      message: `the provider refuses a request: ${describeViolation(violation)}`,
    }));
  }
  if (!scripted)
    return [
      {
        path: [...plan.path, ...(child === undefined ? ['model'] : ['children', child])],
        message: 'the model was asked again after its last reply',
      },
    ];
  const { expect } = scripted.turn;
  if (!expect || scripted.repetition > 0) return [];
  const views = requestViews(
    exchange,
    earlier.filter((other) => other.child === child),
    params,
  );
  return Object.entries(expect).flatMap(([key, pattern]) =>
    unmet(pattern, views[key as keyof typeof expect](), [...scripted.path, 'expect', key]),
  );
}

/** The first scripted reply, or the cancel, that the run never reached. */
function unreached(record: RunRecord): Finding[] {
  const { plan } = record;
  const exchanges = exchangesOf(record);
  // After a refused request nothing else can go as planned, and the refusal says all there is to say.
  if (exchanges.some(({ request }) => request.violations.length > 0)) return [];
  const timesSent = (turn: object): number =>
    exchanges.filter(({ scripted }) => scripted?.turn === turn).length;
  for (const script of scriptsOf(plan)) {
    const missed = script.turns.findIndex((turn) => !turn.optional && timesSent(turn) < (turn.times ?? 1));
    const path = [...plan.path, ...script.path, missed];
    if (missed >= 0)
      return [{ path, message: `the run ended without asking for the reply ${formatPath(path)}` }];
  }
  if (!plan.cancel || observed(record, 'cancel-sent').length > 0) return [];
  return [
    { path: [...plan.path, 'cancel'], message: 'the run never reached the point at which it is cancelled' },
  ];
}

function scriptFindings(records: readonly RunRecord[]): Finding[] {
  const earlier: Exchange[] = [];
  return records.flatMap((record) => {
    const findings = exchangesOf(record).flatMap((exchange) => {
      const found = exchangeFindings(exchange, earlier, record);
      earlier.push(exchange);
      return found;
    });
    return record.result
      ? [...findings, ...unmetOutcome(record, record.result), ...unreached(record)]
      : findings;
  });
}

/** An upper bound on the history: twice the largest request seen, and all that the fixture could add to it. */
function historyBound(records: readonly RunRecord[]): number {
  const largest = Math.max(0, ...records.flatMap(exchangesOf).map(({ request }) => request.text.length));
  const scripted = records.reduce(
    (sum, { plan }) => sum + JSON.stringify(plan).length + builtLength(plan),
    0,
  );
  const calls = Math.max(1, ...records.flatMap(exchangesOf).map((exchange) => exchange.calls.length));
  return 2 * (largest + scripted * calls);
}

/** `unplayed` is a run that could not start, because the one before left no checkpoint. */
export function judge(
  records: readonly RunRecord[],
  caseContext: CaseContext,
  unplayed?: PlannedRun,
): Judgement {
  const runs = logicalRuns(records);
  const findings = [
    ...runs.flatMap((parts) => breaches(loopInvariants, factsWithResumedTotals(parts), caseContext)),
    ...breaches(conservationInvariants, valueFactsOf(records, caseContext), caseContext),
    ...scriptFindings(records),
    ...(caseContext.declares('loop.events')
      ? [...runs.flatMap(eventFindings), ...runs.flatMap(eventDisagreements)]
      : []),
    ...(unplayed ? [{ path: unplayed.path, message: 'there is no checkpoint to resume from' }] : []),
  ];
  const followsCharts = caseContext.declares('spec.loop');
  // For other runtimes a replay only explains a failure.
  if (!followsCharts && findings.length === 0) return { findings, transitions: [] };
  const isDeclared = ({ requirement = '' }: Finding): boolean =>
    caseContext.declares(requirementOf(requirement).capability);
  if (followsCharts) findings.push(...records.flatMap(historyFindings).filter(isDeclared));
  const maxBytes = historyBound(records);
  const attempts = runs.map((parts) => replay(parts, maxBytes));
  const undecided = attempts.find((attempt) => attempt.undecided);
  for (const { divergence } of attempts.filter((attempt) => !attempt.undecided)) {
    if (divergence && followsCharts) findings.push({ requirement: 'LOOP-18', message: divergence });
    else if (divergence) caseContext.note('spec', () => `compared with this spec's loop: ${divergence}`);
  }
  if (undecided) {
    const message = `undecided: the replay gave up after ${MAX_ATTEMPTS} attempts, so it cannot tell whether the run follows the charts. In the furthest, ${undecided.divergence}`;
    caseContext.note('spec', () => message);
    // A case that another check has failed needs no replay to be judged.
    if (followsCharts && findings.length === 0) throw new RuntimeFault(message);
  }
  // The path ends where the case first left the charts, so that a report can mark that state.
  const legal = attempts.slice(0, attempts.findIndex(({ divergence }) => divergence) + 1 || undefined);
  return {
    findings,
    transitions: legal.flatMap(({ transitions }) => transitions),
    steps: joinSteps(attempts.map(({ steps = [] }) => steps)),
  };
}
