import type { CaseResult, Failure, Summary } from '../../schemas/generated/index.js';
import { formatPath } from '../../schemas/load/explain.js';
import { packageRoot } from '../../schemas/support/package-info.js';
import { wires } from '../../spec/loop/requirements/wires.js';
import type { Case, Finding, Fixture } from '../chapters/kit/driver.js';
import { type Declaration, whyDeclined } from './declaration.js';
import { isOwnFixture, pathFrom } from './load-suite.js';
import { requirementIn } from './own-requirements.js';
import type { Verdict } from './play-case.js';
import { isNewer } from './select.js';
import { kindOf, severityOf } from './severity.js';

const MAX_STEPS = 1000;

export function unplayedResult(
  { fixture, wire }: Case,
  status: 'skipped' | 'errored',
  reason?: string,
): CaseResult {
  const { id, title, capability, requirements } = fixture.value;
  const file = isOwnFixture(fixture) ? pathFrom(packageRoot, fixture.file) : fixture.file;
  return { id, wire, title, file, capability, requirements, status, duration_ms: 0, failures: [], reason };
}

function failureOf(fixture: Fixture, found: Finding, all: readonly Finding[]): Failure {
  const { requirement, path, severity: own, ...finding } = found;
  const broken = requirementIn(fixture.value, requirement ?? fixture.value.requirements[0] ?? '');
  const { id, statement, capability } = broken;
  // If one check states a severity, the case's other failures of that requirement get it too.
  const shown = all.find((other) => other.requirement === id && other.severity)?.severity;
  const severity = own ?? shown ?? severityOf(broken, fixture.value.capability);
  const check = found.check ?? (path ? formatPath(path) : 'run');
  const line = fixture.lineOf(path ?? ['id']);
  return {
    requirement: id,
    statement,
    capability,
    kind: kindOf(severity),
    severity,
    ...finding,
    check,
    line,
  };
}

export function playedResult(
  played: Case,
  verdict: Verdict,
  specVersion?: string,
  declaration: Declaration = { supported: [] },
): CaseResult {
  const { fault, stderr, durationMs } = verdict;
  const common = { ...unplayedResult(played, 'errored', fault?.message), duration_ms: durationMs };
  const evidence = {
    stderr,
    timeline: [...verdict.timeline],
    ...(verdict.overloaded && { overloaded: true }),
  };
  if (fault) return { ...common, ...evidence };
  const distinct = new Map(verdict.findings.map((finding) => [JSON.stringify(finding), finding]));
  const found = [...distinct.values()].map((finding) => failureOf(played.fixture, finding, verdict.findings));
  const isLeftOut = ({ requirement }: Failure): boolean =>
    isNewer(requirementIn(played.fixture.value, requirement).since, specVersion);
  const failures = found.filter(
    (failure) => !isLeftOut(failure) && !whyDeclined(declaration, failure.requirement, played.wire),
  );
  if (failures.length === 0 && verdict.skipped)
    return { ...common, status: 'skipped', reason: verdict.skipped };
  if (failures.length === 0) return { ...common, status: 'passed' };
  // The scripted model enforces every rule that it knows. What fails after its refusal may be a mere consequence.
  const refusal = found.find(
    (failure) => isLeftOut(failure) && wires.requirements.some(({ id }) => id === failure.requirement),
  );
  if (refusal) {
    const reason = `not judged: it breaks ${refusal.requirement}, a provider's rule newer than spec ${specVersion}`;
    return { ...common, status: 'skipped', reason };
  }
  return {
    ...common,
    status: 'failed',
    failures,
    ...evidence,
    path: [...verdict.transitions],
    ...(verdict.steps && { steps: verdict.steps.slice(0, MAX_STEPS) }),
  };
}

export function summaryOf(results: readonly CaseResult[]): Summary {
  const summary = { passed: 0, failed: 0, skipped: 0, errored: 0 };
  for (const { status } of results) summary[status]++;
  return summary;
}

export function caseName({ id, wire }: Pick<CaseResult, 'id' | 'wire'>): string {
  return wire ? `${id} (${wire})` : id;
}

export function brokenBy({ failures }: CaseResult): string[] {
  return [...new Set(failures.map(({ requirement }) => requirement))].sort(inNaturalOrder);
}

/** Puts LOOP-9 before LOOP-10. */
export const inNaturalOrder: (one: string, other: string) => number = new Intl.Collator('en', {
  numeric: true,
}).compare;

export const wasJudged = ({ status }: CaseResult): boolean => status === 'passed' || status === 'failed';

const WORST_FIRST = ['errored', 'failed', 'skipped', 'passed'];

/** Two runs of one case as one result: the worse, with every requirement that either broke. */
export function worseOf(earlier: CaseResult, later: CaseResult): CaseResult {
  const isWorse = WORST_FIRST.indexOf(later.status) < WORST_FIRST.indexOf(earlier.status);
  const [worse, other] = isWorse ? [later, earlier] : [earlier, later];
  const broken = brokenBy(worse);
  const varies =
    earlier.unstable || worse.status !== other.status || broken.join() !== brokenBy(other).join();
  if (!varies) return worse;
  const further = other.failures.filter(
    ({ requirement }) => worse.status === 'failed' && !broken.includes(requirement),
  );
  return { ...worse, failures: [...worse.failures, ...further], unstable: true };
}
