// Evidence decides a cell. The contract gives a status and a reason to a cell that has none.
import picomatch from 'picomatch';
import type { Parity, ParityCell, ParityContract, ParityGap } from '../../../schemas/generated/index.js';
import { cellFromReport, sorted } from './case-evidence.js';
import type { Project } from './project.js';
import { referenceTo, type TestResult, tagsOf } from './test-results.js';

/** The surface that a test names in brackets, or else the first that claims its file. */
export function surfaceOf({ surfaces }: ParityContract, { file, name }: TestResult): string | undefined {
  const byFile = Object.entries(surfaces).find(([, { tests = [] }]) => picomatch(tests)(file))?.[0];
  return tagsOf(name).find((tag) => Object.hasOwn(surfaces, tag)) ?? byFile;
}

function cellFromTests(tests: readonly TestResult[]): ParityCell | undefined {
  const having = (status: string): string[] =>
    sorted(tests.filter((test) => test.status === status).map(referenceTo));
  const [failed, passed] = [having('failed'), having('passed')];
  if (failed.length > 0) return { status: 'failing', evidence: failed, reason: 'A test failed.' };
  return passed.length > 0 ? { status: 'held', evidence: passed } : undefined;
}

function cellFromGaps(gaps: readonly ParityGap[], id: string): ParityCell | undefined {
  const gap = gaps.find(({ capabilities }) => picomatch(capabilities)(id));
  return gap && { status: gap.status, evidence: [], reason: gap.reason };
}

function joined(...cells: (ParityCell | undefined)[]): ParityCell | undefined {
  const held = cells.flatMap((cell) => (cell?.status === 'held' ? cell.evidence : []));
  return (
    cells.find((cell) => cell?.status === 'failing') ??
    (held.length > 0 ? { status: 'held', evidence: held } : cells.find(Boolean))
  );
}

/** A cell that nothing decides is left out, for the check to find. */
export function deriveParity(project: Project, tests: readonly TestResult[]): Parity {
  const { contract, adapters, reports } = project;
  const columns = [
    ...Object.entries(contract.surfaces).map(([name, { report, gaps }]) => ({ name, report, gaps })),
    ...adapters.map((name) => ({ name, report: name, gaps: contract.adapters })),
  ];
  const placed = tests.map((test) => ({ test, surface: surfaceOf(contract, test), tags: tagsOf(test.name) }));
  const cellOf = (id: string, column: (typeof columns)[number]): ParityCell | undefined => {
    const report = column.report === undefined ? undefined : reports.get(column.report);
    const excuse = contract.not_judged?.[column.name];
    if (column.report !== undefined && !report)
      return excuse ? { status: 'planned', evidence: [], reason: `Not yet judged. ${excuse}` } : undefined;
    const own = placed.filter(({ surface, tags }) => surface === column.name && tags.includes(id));
    return joined(
      report && cellFromReport(report, id),
      cellFromTests(own.map(({ test }) => test)),
      cellFromGaps(column.gaps, id),
    );
  };
  const capabilities = [...project.capabilities].map(([id, meaning]) => {
    const cells = columns.flatMap((column) => {
      const cell = cellOf(id, column);
      return cell ? [[column.name, cell] as const] : [];
    });
    return { id, meaning, surfaces: Object.fromEntries(cells) };
  });
  return { version: 1, note: contract.note, capabilities };
}
