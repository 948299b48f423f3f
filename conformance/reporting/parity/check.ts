// Checks the written table and pages against the evidence of a test run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Parity, ParityCell } from '../../../schemas/generated/index.js';
import type { Diagnostic } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { deriveParity, surfaceOf } from './derive.js';
import { pagesOf } from './pages.js';
import { CONTRACT_FILE, type Project, reportFile } from './project.js';
import { RECORD_FILE, REGENERATE, readRecord, testIn } from './record.js';
import { referenceTo, type TestResult, tagsOf } from './test-results.js';

const cellIn = ({ capabilities }: Parity, id: string, surface: string): ParityCell | undefined =>
  capabilities.find((row) => row.id === id)?.surfaces[surface];

function missingCells({ contract, adapters, reports }: Project, { capabilities }: Parity): Diagnostic[] {
  return [...Object.keys(contract.surfaces), ...adapters].flatMap((surface): Diagnostic[] => {
    const runtime = adapters.includes(surface) ? surface : contract.surfaces[surface]?.report;
    if (runtime !== undefined && !reports.has(runtime) && !contract.not_judged?.[runtime]) {
      const cause = `${surface} has no cells, because this report is missing`;
      return [
        {
          code: 'missing-cell',
          file: reportFile(runtime),
          cause,
          remedy: `Run: npm run reports -- ${runtime}`,
        },
      ];
    }
    return capabilities
      .filter(({ surfaces }) => !surfaces[surface])
      .map(({ id }) => ({
        code: 'missing-cell',
        file: CONTRACT_FILE,
        cause: `${id} on ${surface} has neither evidence nor a reason`,
        remedy: `Add a test whose name starts with [${id}], or list it under the surface's gaps.`,
      }));
  });
}

function unknownTags({ contract, capabilities }: Project, tests: readonly TestResult[]): Diagnostic[] {
  const known = [...capabilities.keys(), ...Object.keys(contract.surfaces)];
  return tests
    .filter((test) => surfaceOf(contract, test))
    .flatMap(({ file, name }) =>
      tagsOf(name)
        .filter((tag) => !known.includes(tag))
        .map((tag) => ({
          code: 'unknown-capability',
          file,
          cause: `a test names [${tag}], which is neither a capability nor a surface`,
          remedy: suggest(tag, known),
        })),
    );
}

/** What is wrong with a fresh table, whatever was written before. */
export function flawsIn(project: Project, tests: readonly TestResult[], fresh: Parity): Diagnostic[] {
  return [...missingCells(project, fresh), ...unknownTags(project, tests)];
}

function lostEvidence(recorded: Parity, fresh: Parity, tests: readonly TestResult[]): Diagnostic[] {
  const unmet = new Map(
    tests.filter(({ status }) => status !== 'passed').map((test) => [referenceTo(test), test.status]),
  );
  return recorded.capabilities.flatMap(({ id, surfaces }) =>
    Object.entries(surfaces).flatMap(([surface, { status, evidence }]) => {
      if (status !== 'held') return [];
      const now = cellIn(fresh, id, surface);
      const lost = (item: string, fate: string): Diagnostic => ({
        code: 'lost-evidence',
        file: testIn(item)?.file ?? RECORD_FILE,
        cause: `${id} on ${surface} is recorded as held, but "${testIn(item)?.name ?? item}" ${fate}`,
      });
      if (now?.status === 'failing') return now.evidence.map((item) => lost(item, 'failed'));
      return evidence.flatMap((item) => {
        if (unmet.has(item)) return lost(item, 'was skipped');
        return now?.evidence.includes(item)
          ? []
          : lost(item, 'did not run: it was deleted, renamed or left out');
      });
    }),
  );
}

/** One more test for a cell that was held already makes no page untrue. */
function withRecordedEvidence(fresh: Parity, recorded: Parity): Parity {
  const capabilities = fresh.capabilities.map((row) => {
    const cells = Object.entries(row.surfaces).map(([surface, cell]) => {
      const before = cellIn(recorded, row.id, surface);
      if (cell.status !== 'held' || before?.status !== 'held') return [surface, cell];
      const evidence = cell.evidence.filter((item) => !testIn(item) || before.evidence.includes(item));
      return [surface, { ...cell, evidence }];
    });
    return { ...row, surfaces: Object.fromEntries(cells) };
  });
  return { ...fresh, capabilities };
}

function stalePages(project: Project, parity: Parity): Diagnostic[] {
  const written = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  return [...pagesOf(project, parity)]
    .filter(([file, text]) => written(join(project.root, file)) !== text)
    .map(([file]) => ({
      code: 'stale-page',
      file,
      cause: 'this is out of date',
      remedy: `Run: ${REGENERATE}`,
    }));
}

export function checkParity(
  project: Project,
  tests: readonly TestResult[],
): { parity: Parity; problems: Diagnostic[] } {
  const recorded = readRecord(project.root);
  const parity = deriveParity(project, tests);
  const problems = [
    ...flawsIn(project, tests, parity),
    ...lostEvidence(recorded, parity, tests),
    ...stalePages(project, withRecordedEvidence(parity, recorded)),
  ];
  return { parity, problems };
}
