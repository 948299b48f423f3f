// The matrix as data: for each harm and each runtime, what the cases showed.
import type { CaseResult, Report, ReportFinding } from '../../../schemas/generated/index.js';
import { capabilities } from '../../../spec/catalogue.js';
import { inNaturalOrder } from '../../engine/case-result.js';
import { SEVERITIES } from '../../engine/severity.js';
import { FINDING_KINDS, type FindingKind, provokes } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import type { FindingView } from '../results/finding-views.js';
import { groupBy } from '../results/summary.js';
import { isPartial, type Runtime, runtimesOf } from './runtimes.js';

export type State = 'bug' | 'differs' | 'safe' | 'partly' | 'untried';

export interface Cell {
  readonly runtime: Runtime;
  readonly state: State;
  readonly finding?: FindingView;
  /** Of the harm's fixtures that can run on the runtime's wires, how many there are and how many passed. */
  readonly total: number;
  readonly passed: number;
  /** Why the others gave no evidence, with the number of fixtures for each reason. The most common is first. */
  readonly gaps: readonly (readonly [reason: string, fixtures: number])[];
}

export interface Harm extends Pick<ReportFinding, 'code' | 'severity' | 'title' | 'symptom' | 'remedy'> {
  /** The ids of those that set out to provoke the harm, or have shown it in some runtime. */
  readonly fixtures: readonly string[];
  /** One for each of the matrix's `columns`. */
  readonly cells: readonly Cell[];
  readonly isFound: boolean;
}

export interface Matrix {
  readonly runtimes: readonly Runtime[];
  /** The runtimes that use a model or have a finding. */
  readonly columns: readonly Runtime[];
  /** Worst first. */
  readonly harms: readonly Harm[];
  /** The number of fixtures in all the reports together. */
  readonly fixtures: number;
}

/** The cases of one fixture, in every report. */
type Fixture = readonly [CaseResult, ...CaseResult[]];

const isOnItsWires = ({ wires }: Runtime, { wire }: CaseResult): boolean => !wire || wires.includes(wire);

/** Undefined if the fixture passed on each of the runtime's wires. */
function gapIn(runtime: Runtime, id: string): string | undefined {
  const cases = runtime.cases.get(id)?.filter((result) => isOnItsWires(runtime, result)) ?? [];
  if (cases.length === 0)
    return isPartial(runtime) ? 'not in the part of the suite that was run' : 'newer than the run';
  if (cases.some(({ status }) => status === 'errored')) return 'could not be judged';
  if (cases.some(({ status }) => status === 'failed')) return 'failed for another cause';
  const skipped = cases.find(({ status }) => status === 'skipped');
  return skipped && `skipped (${skipped.reason ?? 'no reason was recorded'})`;
}

/** Whether the fixture tests, or was skipped for want of, a capability that the runtime does not declare. */
function needsUndeclared({ declared, cases }: Runtime, { id, capability }: CaseResult): boolean {
  const wanted = cases.get(id)?.map(({ reason = '' }) => reason.split(':')[0] ?? '') ?? [];
  return [capability, ...wanted].some(
    (name) => capabilities.has(name) && !name.startsWith('wire.') && !declared.has(name),
  );
}

/**
 * "Safe" needs a pass of every fixture. The one exception is a fixture for a feature that the runtime lacks, once other
 * fixtures are known to show the harm. Those are never excused, so declaring less cannot turn a bug into "safe".
 */
function cellOf(
  runtime: Runtime,
  code: string,
  fixtures: readonly Fixture[],
  shownBy: ReadonlySet<string>,
): Cell {
  const finding = runtime.findings.find((one) => one.code === code);
  const possible = fixtures
    .filter((cases) => cases.some((result) => isOnItsWires(runtime, result)))
    .map(([first]) => first);
  const unmet = possible.filter(({ id }) => gapIn(runtime, id));
  const gaps = [...groupBy(unmet, ({ id }) => gapIn(runtime, id) ?? '')]
    .map(([reason, { length }]) => [reason, length] as const)
    .sort(([, one], [, other]) => other - one);
  const counts = { runtime, total: possible.length, passed: possible.length - unmet.length, gaps };
  if (finding) return { ...counts, finding, state: isBug(finding) ? 'bug' : 'differs' };
  if (counts.passed === 0) return { ...counts, state: 'untried' };
  const isExcused = (fixture: CaseResult): boolean =>
    possible.some(({ id }) => shownBy.has(id)) &&
    !shownBy.has(fixture.id) &&
    needsUndeclared(runtime, fixture);
  return { ...counts, state: unmet.every(isExcused) ? 'safe' : 'partly' };
}

function harmOf(kind: FindingKind, columns: readonly Runtime[], suite: ReadonlyMap<string, Fixture>): Harm {
  const { code, severity, title, symptom, remedy } = kind;
  const found = columns.flatMap(({ findings }) => findings.filter((finding) => finding.code === code));
  const shownBy = new Set(found.flatMap(({ results }) => results.map(({ id }) => id)));
  const fixtures = [...suite.values()].filter(([first]) => shownBy.has(first.id) || provokes(kind, first));
  const ids = fixtures.map(([{ id }]) => id).sort(inNaturalOrder);
  const cells = columns.map((runtime) => cellOf(runtime, code, fixtures, shownBy));
  return { code, severity, title, symptom, remedy, fixtures: ids, cells, isFound: found.length > 0 };
}

export function matrixOf(reports: ReadonlyMap<string, Report>): Matrix {
  const runtimes = runtimesOf(reports);
  const columns = runtimes.filter(({ wires, findings }) => wires.length > 0 || findings.length > 0);
  const suite = groupBy(
    runtimes.flatMap(({ report }) => report.results),
    ({ id }) => id,
  );
  // Findings such as `breaks-loop-7` are not in the catalogue, and get a row too.
  const further = columns
    .flatMap(({ findings }) => findings)
    .map((finding): FindingKind => ({ ...finding, breaks: finding.requirements }));
  const harms = [...groupBy([...FINDING_KINDS, ...further], ({ code }) => code).values()]
    .map(([kind]) => harmOf(kind, columns, suite))
    .filter(({ fixtures }) => fixtures.length > 0)
    .sort((one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity));
  return { runtimes, columns, harms, fixtures: suite.size };
}
