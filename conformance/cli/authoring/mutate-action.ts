import { InputError } from '../../../schemas/load/diagnostic.js';
import { charts, spec } from '../../../spec/charts.js';
import { environments } from '../../../spec/environments.js';
import { loadExamples } from '../../authoring/check/examples.js';
import { chartMutantsOf } from '../../authoring/mutate/charts/mutants.js';
import type { SpecCode } from '../../authoring/mutate/code/spec-code.js';
import { describeReport } from '../../authoring/mutate/describe.js';
import { mutate } from '../../authoring/mutate/mutate.js';
import type { Mutant } from '../../authoring/mutate/prepared-mutant.js';
import { loadEquivalents } from '../../authoring/mutate/report.js';
import { ResultsFile } from '../../authoring/mutate/results-file.js';
import { pick } from '../../authoring/state-space/selection.js';
import { loadSuite } from '../../engine/load-suite.js';
import { counted } from '../../reporting/results/text.js';
import { interruption } from '../common/interruption.js';
import { printJson } from '../common/options.js';
import { withProgressBar } from '../common/progress-bar.js';
import { demandSoundCharts, failedExamples } from './check-action.js';

export interface MutateFlags {
  readonly chart?: readonly string[];
  readonly module?: readonly string[];
  readonly only?: readonly string[];
  readonly results?: string;
  readonly jobs?: number;
  readonly thorough?: boolean;
  readonly list?: boolean;
  readonly json?: boolean;
}

const CODE_PACKAGES = '@stryker-mutator/instrumenter@9.6.1 @babel/parser@7.29.21 sucrase@3.35.1';

/** Without the optional packages, the charts can still be mutated. */
async function loadCode({ chart, module }: MutateFlags): Promise<SpecCode | undefined> {
  if (chart && !module) return undefined;
  try {
    return new (await import('../../authoring/mutate/code/spec-code.js')).SpecCode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    const cause = "mutating the spec's code needs packages that are not installed";
    const remedy = `Run: npm install ${CODE_PACKAGES}`;
    if (module) throw new InputError({ code: 'withheld', cause, remedy });
    console.error(`warning: only the charts are mutated, because ${cause}. ${remedy}`);
    return undefined;
  }
}

async function selectMutants(
  { chart, module, only }: MutateFlags,
  code: SpecCode | undefined,
): Promise<Mutant[]> {
  const wanted = chart ? pick('chart', charts, ({ name }) => name, chart) : module ? [] : charts;
  const ofCharts = chartMutantsOf(charts).filter((mutant) =>
    wanted.some(({ name }) => name === mutant.chart.name),
  );
  const typed = module?.map((path) => path.replace(/^(\.\/)?spec\/|\.[jt]s$/g, ''));
  const modules = code && typed ? pick('module', code.modules, (name) => name, typed) : code?.modules;
  const all = [...ofCharts, ...((await code?.mutants(modules)) ?? [])];
  return only ? pick('mutant', all, ({ id }) => id, only) : all;
}

export async function mutateAction(flags: MutateFlags): Promise<void> {
  const code = await loadCode(flags);
  const mutants = await selectMutants(flags, code);
  const ids = mutants.map(({ id }) => id);
  if (flags.list) return flags.json ? printJson(ids) : console.log(ids.join('\n'));
  const results = flags.results === undefined ? undefined : new ResultsFile(flags.results);
  if (!flags.json)
    console.error(`Testing ${counted(mutants.length, 'mutant')}. This can take a minute or more.`);
  const accounted = charts.filter(({ name }) =>
    mutants.some((mutant) => 'chart' in mutant && mutant.chart.name === name),
  );
  demandSoundCharts({ environments, accounted, failedExamples: await failedExamples() });
  // Only a run of everything can tell that a listed mutant no longer exists.
  const isWhole = code && !flags.chart && !flags.module && !flags.only;
  const equivalents = new Map([...loadEquivalents()].filter(([id]) => isWhole || ids.includes(id)));
  const { jobs, thorough } = flags;
  const subject = { spec, code, environments, mutants, equivalents, results, jobs, thorough };
  const report = await withProgressBar(mutants.length, 'mutants', (onResult) =>
    mutate({ ...subject, fixtures: loadSuite(), examples: loadExamples(), signal: interruption(), onResult }),
  );
  if (flags.json) printJson(report);
  else console.log(describeReport(report, flags.only !== undefined));
  process.exitCode = report.survived + report.stale.length > 0 ? 1 : 0;
}
