// Everything that the parity table and the pages are made from, apart from the tests' results.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ParityContract, Report } from '../../../schemas/generated/index.js';
import { load } from '../../../schemas/load/load.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { capabilities } from '../../../spec/catalogue.js';
import { surfaceCapabilities } from '../../../spec/surface-capabilities.js';
import { summaryOf } from '../../engine/case-result.js';
import { loadSuite } from '../../engine/load-suite.js';
import { adapterNames } from '../../targets/protocol/adapter-folders.js';
import { readReport } from '../results/saved.js';

export interface Project {
  readonly root: string;
  readonly contract: ParityContract;
  /** What each means, by id. */
  readonly capabilities: ReadonlyMap<string, string>;
  readonly adapters: readonly string[];
  /** By the runtime's name, the reference first. */
  readonly reports: ReadonlyMap<string, Report>;
}

export const CONTRACT_FILE = 'conformance/reporting/parity/contract.yaml';
export const reportFile = (runtime: string): string => `reports/runtimes/${runtime}.json`;

/** A case whose fixture has gone is evidence of nothing. */
function withOnly(fixtures: ReadonlySet<string>, report: Report): Report {
  const results = report.results.filter(({ id }) => fixtures.has(id));
  return { ...report, results, summary: summaryOf(results) };
}

export function loadProject(
  root = packageRoot,
  adapters = adapterNames(),
  fixtures = new Set(loadSuite().map(({ value }) => value.id)),
): Project {
  const reports = ['reference', ...adapters]
    .filter((name) => existsSync(join(root, reportFile(name))))
    .map((name) => [name, withOnly(fixtures, readReport(join(root, reportFile(name))))] as const);
  return {
    root,
    contract: load('ParityContract', join(root, CONTRACT_FILE)).value,
    capabilities: new Map([...capabilities, ...surfaceCapabilities]),
    adapters,
    reports: new Map(reports),
  };
}
