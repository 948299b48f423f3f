import { charts, spec } from '../../../spec/charts.js';
import { walks } from '../../../spec/walks.js';
import { mutantsOf } from '../../authoring/mutate/charts/mutants.js';
import { type MutantResult, type MutationReport, mutate } from '../../authoring/mutate/mutate.js';
import { pick } from '../../authoring/state-space/selection.js';
import { loadSuite } from '../../engine/load-suite.js';
import { printJson } from '../common/options.js';
import { withProgressBar } from '../common/progress-bar.js';
import { interruption } from '../suite/run-action.js';
import { demandSoundCharts } from './check-action.js';

export interface MutateFlags {
  readonly chart?: readonly string[];
  readonly only?: readonly string[];
  readonly jobs?: number;
  readonly thorough?: boolean;
  readonly list?: boolean;
  readonly json?: boolean;
}

function describeMutant({
  id,
  status,
  by,
  fixture,
  message,
  difference,
  errored = [],
}: MutantResult): string {
  const shown = (who: string, effects: readonly string[]): string =>
    `only the ${who}: ${effects.join(' ') || 'nothing'}`;
  const details = [
    ...(fixture ? [`${fixture}: ${message}`] : []),
    ...(errored.length > 0 ? [`could not be judged in ${errored.length} cases, such as ${errored[0]}`] : []),
    ...(difference
      ? [
          `first difference, in walk ${difference.walk}:`,
          ...difference.path.map((line) => `  ${line}`),
          shown('original', difference.original),
          shown('mutant', difference.mutant),
        ]
      : []),
  ];
  const how =
    by === 'replay' || by === 'generated'
      ? `killed only by ${by === 'replay' ? by : 'a generated fixture'}`
      : status;
  return [`${how}: ${id}`, ...details.map((line) => `    ${line}`)].join('\n');
}

function describe(report: MutationReport, showsAll: boolean): string {
  const { killed, survived, equivalent, killed_by_written: written, mutants } = report;
  const share =
    killed + survived > 0
      ? ` (${Math.floor((100 * written) / (killed + survived))}% of those not equivalent)`
      : '';
  return [
    ...mutants.filter(({ difference }) => showsAll || difference).map(describeMutant),
    `${mutants.length} mutants: ${killed} killed, ${survived} survived, ${equivalent} equivalent\n` +
      `Written fixtures and invariants alone kill ${written}${share}.`,
  ].join('\n\n');
}

export async function mutateAction(flags: MutateFlags): Promise<void> {
  const all = (flags.chart ? pick('chart', charts, ({ name }) => name, flags.chart) : charts).flatMap(
    mutantsOf,
  );
  const mutants = flags.only ? pick('mutant', all, ({ id }) => id, flags.only) : all;
  const ids = mutants.map(({ id }) => id);
  if (flags.list) return flags.json ? printJson(ids) : console.log(ids.join('\n'));
  const accounted = charts.filter(({ name }) => mutants.some(({ chart }) => chart.name === name));
  demandSoundCharts({ walks, accounted });
  const subject = { spec, walks, mutants, fixtures: loadSuite(), jobs: flags.jobs, thorough: flags.thorough };
  const report = await withProgressBar(mutants.length, 'mutants', (onResult) =>
    mutate({ ...subject, signal: interruption(), onResult }),
  );
  if (flags.json) printJson(report);
  else console.log(describe(report, flags.only !== undefined));
  process.exitCode = report.survived > 0 ? 1 : 0;
}
