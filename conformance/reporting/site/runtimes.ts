// The runtimes that the site shows, and how much of the suite each was judged on.
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { wasJudged } from '../../engine/case-result.js';
import { wireDescriptions } from '../../model/wires/index.js';
import { adapterNamed, adapterNames } from '../../targets/protocol/adapter-folders.js';
import { withFindings } from '../findings/findings.js';
import { type FindingView, viewsOf } from '../results/finding-views.js';
import { declaredIn, groupBy } from '../results/summary.js';

const GROUPS = ['Libraries and command lines', 'Agents, over ACP', 'Ours', 'Virtual shells'] as const;

export interface Runtime {
  readonly name: string;
  readonly description: string;
  readonly group: (typeof GROUPS)[number];
  readonly report: Report;
  readonly findings: readonly FindingView[];
  /** Those on which it was judged. A virtual shell has none. */
  readonly wires: readonly string[];
  readonly declared: ReadonlySet<string>;
  /** By the fixture's id. */
  readonly cases: ReadonlyMap<string, readonly CaseResult[]>;
  /** The number of fixtures with a case that passed or failed. */
  readonly judged: number;
}

function groupOf(name: string, { runtime }: Report, wires: readonly string[]): Runtime['group'] {
  if (name === 'reference') return 'Ours';
  if (wires.length === 0) return 'Virtual shells';
  return runtime.supported?.includes('acp.rules') ? 'Agents, over ACP' : 'Libraries and command lines';
}

/** In groups, and by name within each, so that the order ranks nobody. */
export function runtimesOf(reports: ReadonlyMap<string, Report>): Runtime[] {
  const descriptions = new Map(adapterNames().map((name) => [name, adapterNamed(name).description]));
  descriptions.set('reference', "This project's own runtime, which was written against these fixtures");
  const runtimes = [...reports].map(([name, saved]): Runtime => {
    const report = withFindings(saved);
    const judged = report.results.filter(wasJudged);
    const wires = Object.keys(wireDescriptions).filter((wire) => judged.some((one) => one.wire === wire));
    return {
      name,
      description: descriptions.get(name) ?? '',
      group: groupOf(name, report, wires),
      report,
      findings: viewsOf(report),
      wires,
      declared: declaredIn(report),
      cases: groupBy(report.results, ({ id }) => id),
      judged: new Set(judged.map(({ id }) => id)).size,
    };
  });
  return GROUPS.flatMap((group) => runtimes.filter((runtime) => runtime.group === group));
}

/** Whether the run was asked for less than the whole suite. */
export const isPartial = ({ report }: Runtime): boolean =>
  Boolean(report.quick || report.settings?.selection.length);
