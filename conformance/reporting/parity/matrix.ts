// The runtimes side by side. It keeps `core` apart from policy, and ranks nobody.
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { brokenBy } from '../../engine/case-result.js';
import { FAILURE_KINDS, type FailureKind, MEANINGS } from '../../engine/severity.js';
import { wireDescriptions } from '../../model/wires/index.js';
import { failedWith, groupBy, kindOfCase } from '../results/summary.js';
import { cellFromReport, sorted, tallyOf } from './case-evidence.js';
import type { Project } from './project.js';
import type { Entry, Section, Table } from './sheet.js';

type Column = readonly [name: string, report: Report];

const LEGEND = Object.values(wireDescriptions)
  .map(({ letter, title }) => `${letter} is ${title}`)
  .join(', ');
const NOT_RUN: Entry = { text: '–', tone: 'faint' };

const ran = (results: readonly CaseResult[]): CaseResult[] =>
  results.filter(({ status }) => status !== 'skipped');
const lettersOf = (results: readonly CaseResult[]): string =>
  Object.entries(wireDescriptions)
    .flatMap(([wire, { letter }]) => (results.some((result) => result.wire === wire) ? letter : []))
    .join(' ');
const markIfUnstable = (results: readonly CaseResult[]): string =>
  results.some(({ unstable }) => unstable) ? ' (unstable)' : '';
const figure = (count: number, tone?: Entry['tone']): Entry => ({
  text: String(count),
  tone: count > 0 ? tone : undefined,
});

export function headline({ reports }: Project): Table {
  const rows = [...reports].map(([name, { runtime, results, summary, quick }]) => [
    { text: name, quoted: true },
    { text: runtime.version, quoted: true },
    { text: (lettersOf(ran(results)) || NOT_RUN.text) + (quick ? ', quick selection only' : '') },
    figure(summary.passed),
    ...FAILURE_KINDS.map((failureKind) => figure(failedWith(results, failureKind).length, failureKind)),
    figure(summary.errored, 'errored'),
    figure(summary.skipped),
  ]);
  const head = [
    'Runtime',
    'Version',
    'Wires',
    'Passed',
    'Core failures',
    'Policy differences',
    'Errored',
    'Skipped',
  ];
  return { head, rows };
}

export const HEADLINE_KEY = `Figures count cases: one fixture on one wire (${LEGEND}). A core failure breaks a provider's rule or has an unwanted effect. A policy difference departs from this spec in a capability that the runtime could decline. One fault can fail many cases, and a runtime that declares more runs more, so this is no ranking.`;

function runsTable({ reports }: Project): Table {
  const rows = [...reports].map(([name, { suite, repeat = 1, results }]) => [
    { text: name, quoted: true },
    { text: `${suite.name} ${suite.version}`, quoted: true },
    { text: suite.spec_version, quoted: true },
    figure(results.length),
    figure(repeat),
    repeat > 1 ? figure(results.filter(({ unstable }) => unstable).length) : { text: 'not measured' },
  ]);
  return { head: ['Runtime', 'Suite', 'Spec', 'Cases in the report', 'Runs of each', 'Unstable'], rows };
}

function capabilityEntry(report: Report, id: string): Entry {
  const { passed, unmet, fault } = tallyOf(report, id);
  const total = passed.length + unmet.length;
  if (total === 0) return { ...NOT_RUN, hint: cellFromReport(report, id)?.reason ?? 'Not declared' };
  if (!fault) return { text: `✓ ${total}`, tone: 'passed' };
  const hint = sorted(unmet.map((result) => result.id)).join('\n');
  const kinds = groupBy(unmet, (result) => (result.status === 'errored' ? 'errored' : kindOfCase(result)));
  const counts = sorted([...kinds.keys()]).map((kind) => `${kinds.get(kind)?.length} ${kind}`);
  return { text: `${counts.join(' + ')} of ${total}${markIfUnstable(unmet)}`, tone: fault, hint };
}

function capabilityTable({ capabilities }: Project, columns: readonly Column[]): Table {
  const others = columns.filter(([name]) => name !== 'reference');
  const tried = new Set(others.flatMap(([, { results }]) => ran(results).map((one) => one.capability)));
  const rows = [...capabilities]
    .filter(([id]) => tried.has(id))
    .map(([id, hint]) => [
      { text: id, quoted: true, hint },
      ...columns.map(([, report]) => capabilityEntry(report, id)),
    ]);
  return { head: ['Capability', ...columns.map(([name]) => name)], rows };
}

function fixtureEntry({ results }: Report, id: string, failureKind: FailureKind): Entry {
  const cases = ran(results).filter((result) => result.id === id);
  const failed = failedWith(cases, failureKind);
  if (cases.length === 0) return NOT_RUN;
  if (cases.every(({ status }) => status === 'passed')) return { text: '✓', tone: 'passed' };
  if (failed.length === 0) {
    const tone = FAILURE_KINDS.find((other) => failedWith(cases, other).length > 0) ?? 'errored';
    return { text: tone, tone };
  }
  const statements = failed.flatMap(({ failures }) =>
    failures.map((one) => `${one.requirement} ${one.statement}`),
  );
  const text = `✗ ${lettersOf(failed)}`.trim() + markIfUnstable(failed);
  return { text, tone: failureKind, hint: sorted(statements).join('\n') };
}

function failureTable(columns: readonly Column[], failureKind: FailureKind): Table {
  const failed = columns.flatMap(([, { results }]) => failedWith(results, failureKind));
  const rows = sorted(failed.map(({ id }) => id)).map((id) => {
    const cases = failed.filter((result) => result.id === id);
    const [first = '', ...rest] = sorted(cases.flatMap(brokenBy));
    return [
      { text: id, quoted: true, hint: cases[0]?.title },
      ...columns.map(([, report]) => fixtureEntry(report, id, failureKind)),
      {
        text: rest.length > 0 ? `${first} +${rest.length}` : first,
        quoted: true,
        hint: [first, ...rest].join(', '),
      },
    ];
  });
  return { head: ['Fixture', ...columns.map(([name]) => name), 'Breaks'], rows };
}

function sectionsOf(project: Project, kind: string, columns: readonly Column[]): Section[] {
  const failures = FAILURE_KINDS.map((failureKind) => ({
    title: `${kind}: ${failureKind === 'core' ? 'core failures' : 'policy differences'}`,
    text: `${MEANINGS[failureKind]}. Letters name the wires on which a fixture fails.`,
    table: failureTable(columns, failureKind),
  }));
  const text =
    'A tick gives the number of cases, all passed. Any other cell counts failures of each kind, out of the cases that ran. A case also counts against any capability whose requirement it broke. A dash means that none ran. Capabilities that only the reference ran are left out.';
  return [
    { title: `${kind}: capabilities`, text, table: capabilityTable(project, columns) },
    ...failures,
  ].filter(({ table }) => table.rows.length > 0);
}

export function matrixOf(project: Project): Section[] {
  const among = (usesModel: boolean): Column[] =>
    [...project.reports].filter(
      ([name, { results }]) => name === 'reference' || ran(results).some(({ wire }) => wire) === usesModel,
    );
  const method =
    'The model was scripted, never a live provider. `docs/implementers/real-runtimes.md` says how each is wired, and which faults have been reproduced without an adapter. To see one failure in full: `conformance run --runtime NAME --filter FIXTURE`.';
  const unjudged = Object.entries(project.contract.not_judged ?? {})
    .filter(([name]) => !project.reports.has(name))
    .map(([name, reason]) => `\n\n\`${name}\` has an adapter, and is not yet judged. ${reason}`);
  return [
    {
      title: 'Runtimes side by side',
      text: `${HEADLINE_KEY}\n\n${method}${unjudged.join('')}`,
      table: headline(project),
    },
    ...sectionsOf(project, 'Harnesses', among(true)),
    ...sectionsOf(project, 'Runtimes with no model', among(false)),
    { title: 'Runs', text: 'A case is unstable if repeated runs differed.', table: runsTable(project) },
  ];
}
