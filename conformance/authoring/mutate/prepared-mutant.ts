// What the search for a kill needs of a mutant, whether a chart or some code was altered.
import { isDeepStrictEqual } from 'node:util';
import { createContext, Script } from 'node:vm';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { createSpec, type Spec } from '../../../spec/kit/step.js';
import type { Finding } from '../../chapters/kit/driver.js';
import type { Example } from '../check/examples.js';
import { type ChartMutant, chartsWith } from './charts/mutants.js';
import type { CodeMutant } from './code/mutants.js';
import type { SpecCode } from './code/spec-code.js';
import type { Alteration } from './mutant-runtime.js';
import { callsDiffer, type PassingCase, stepsDiffer } from './recordings.js';

export type Mutant = ChartMutant | CodeMutant;

export interface PreparedMutant {
  readonly alteration: Alteration;
  /** The first worked example that it fails. */
  failedExample(examples: readonly Example[]): { example?: Example; message: string } | undefined;
  /** Higher for a case that is likelier to kill it. */
  likelihood(passing: PassingCase): number;
  /** False if it does just what the original did in this case, so that the case cannot kill it. */
  affects(passing: PassingCase): boolean;
  /** Whether the finding would stand if the judge's copy of the spec were altered too. The caller excludes replay's. */
  isIndependent(finding: Finding): boolean;
}

const TIME_LIMIT_MS = 3000;
/** Far more than all the worked examples take. */
const ENDLESS_CPU_MS = 1500;
const timed = { script: new Script('work()'), context: createContext() };

/** Altered code may throw, or never return. Only a script's time limit can interrupt it. */
function attempt<Result>(work: () => Result, otherwise: (error: unknown) => Result): Result {
  timed.context.work = work;
  for (let timeout = TIME_LIMIT_MS; ; timeout *= 2) {
    const before = process.cpuUsage();
    try {
      return timed.script.runInContext(timed.context, { timeout });
    } catch (error) {
      // The limit is by the clock, so a busy machine alone can reach it.
      const isLate = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      if (!isLate || process.cpuUsage(before).user >= 1000 * ENDLESS_CPU_MS) return otherwise(error);
    }
  }
}

export function prepareChart(original: Spec, mutant: ChartMutant): PreparedMutant {
  const spec = createSpec(chartsWith(original.charts, mutant));
  const takes = ({ transitions }: PassingCase, ids: readonly string[]): number =>
    Number(ids.some((id) => transitions.has(id)));
  return {
    alteration: { chart: mutant.chart },
    failedExample(examples) {
      for (const example of examples) {
        const message = !example.module && example.failure({ spec: () => spec, exportsOf: () => ({}) });
        if (message) return { example, message };
      }
      return undefined;
    },
    likelihood(passing) {
      const cites = passing.case.fixture.value.requirements.some((id) => mutant.requirements.includes(id));
      return (
        4 * takes(passing, mutant.transitions) + 2 * takes(passing, mutant.likeliest) + 3 * Number(cites)
      );
    },
    affects: (passing) =>
      stepsDiffer(passing, spec, ({ charts, transitions }) =>
        mutant.mayChangeAnyStep
          ? charts.has(mutant.chart.name)
          : mutant.transitions.some((id) => transitions.includes(id)),
      ),
    isIndependent: () => true,
  };
}

export function prepareCode(code: SpecCode, mutant: CodeMutant): PreparedMutant {
  const { module } = mutant;
  const altered = code.codeOf(mutant);
  const exportsOf = code.instance(altered);
  const spec = (): Spec => exportsOf('charts').spec as Spec;
  const differs = callsDiffer(module, code.original, exportsOf);
  const isOfSameChapter = (passing: PassingCase): boolean =>
    module.startsWith(passing.case.fixture.driver.kind);
  /** Nothing records who reads a constant. */
  const altersConstant = (): boolean =>
    Object.entries(code.original(module)).some(
      ([name, value]) => typeof value !== 'function' && !isDeepStrictEqual(value, exportsOf(module)[name]),
    );
  const changesSteps =
    module.startsWith('kit/') || module.endsWith('charts') || module.endsWith('charts/index');
  return {
    alteration: { code: altered },
    failedExample(examples) {
      const own = examples.filter((example) => example.module === module);
      const tried: Example[] = [];
      return attempt(
        () => {
          for (const example of new Set([...own, ...examples])) {
            tried.push(example);
            const message = example.failure({ spec, exportsOf });
            if (message) return { example, message };
          }
          return undefined;
        },
        (error) => ({ example: tried.at(-1), message: messageOf(error) }),
      );
    },
    likelihood: (passing) => Number(isOfSameChapter(passing)),
    affects: (passing) =>
      attempt(
        () =>
          changesSteps ? stepsDiffer(passing, spec(), () => true) : altersConstant() || differs(passing),
        () => true,
      ),
    // The invariants and the other checks call the spec's functions. A fixture's expectations and a hang do not.
    isIndependent: ({ path, requirement }) => path !== undefined || requirement === 'LOOP-9',
  };
}
