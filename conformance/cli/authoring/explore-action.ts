// `conformance explore`: explores, writes what it finds, and runs that file as `conformance run` would.
import { randomInt } from 'node:crypto';
import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Report } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { requirements } from '../../../spec/catalogue.js';
import { type Exploration, type ExploreOptions, explore } from '../../authoring/explore/explore.js';
import { fixtureText } from '../../authoring/explore/fixture-file.js';
import { RuntimeFault } from '../../chapters/kit/runtime-fault.js';
import { loadSuite } from '../../engine/load-suite.js';
import type { Launch } from '../../engine/processes/launch.js';
import { runSuite } from '../../engine/run-suite.js';
import { selectCases } from '../../engine/select.js';
import { reporters } from '../../reporting/reporters/index.js';
import { referenceLaunch } from '../../targets/protocol/launches.js';
import { resolveRuntime } from '../../targets/resolve-runtime.js';
import { interruption } from '../common/interruption.js';
import { printJson } from '../common/options.js';
import { withProgressBar } from '../common/progress-bar.js';
import { rerunCommand } from '../common/rerun.js';

export interface ExploreFlags {
  readonly runtime?: string;
  readonly seed?: number;
  readonly chapter?: ExploreOptions['chapter'];
  readonly scenarios: number;
  /** The released name of `scenarios`. */
  readonly worlds?: number;
  readonly wire?: readonly string[];
  readonly ignore?: readonly string[];
  readonly jobs?: number;
  readonly timeout?: number;
  readonly out: string;
  readonly json?: boolean;
}

function knownRequirement(typed: string): string {
  if (requirements.has(typed.toUpperCase())) return typed.toUpperCase();
  const remedy = suggest(typed, [...requirements.keys()]) ?? 'See: conformance list --requirements';
  throw new InputError({
    code: 'unknown-requirement',
    cause: `the spec has no requirement "${typed}"`,
    remedy,
  });
}

/** Done first, so that a fault is not found and then lost for want of a folder. */
function prepareFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile() || /\.ya?ml$/i.test(folder))
    throw new InputError({
      code: 'not-a-folder',
      file: folder,
      cause: '--out takes a folder',
      remedy: 'Name one.',
    });
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

async function exploreWithProgress(options: ExploreOptions): Promise<Exploration> {
  try {
    return await withProgressBar(options.scenarios, 'scenarios', (onScenario) =>
      explore({ ...options, onScenario }),
    );
  } catch (error) {
    if (!(error instanceof RuntimeFault)) throw error;
    throw new InputError({
      code: 'no-start',
      cause: `the runtime did not start: ${error.message}`,
      remedy: error.stderr,
    });
  }
}

export async function exploreAction(flags: ExploreFlags): Promise<void> {
  const { seed = randomInt(2 ** 31), jobs, timeout: timeoutMs } = flags;
  const ignore = flags.ignore?.map(knownRequirement);
  prepareFolder(flags.out);
  const launch = await resolveRuntime(flags.runtime);
  const signal = interruption();
  const options = {
    launch,
    seed,
    chapter: flags.chapter,
    scenarios: flags.worlds ?? flags.scenarios,
    wires: flags.wire,
    ignore,
    jobs,
    timeoutMs,
    signal,
  };
  const { runtime, scenarios, transitions, discovery } = await exploreWithProgress(options);
  const subject = `${runtime.name} ${runtime.version}`.replace(/\p{Cc}/gu, '');
  const summary = {
    version: 1,
    runtime,
    seed,
    scenarios,
    worlds: scenarios,
    transitions: [...transitions].sort(),
  };

  if (!discovery) {
    const reach = transitions.size > 0 ? `, which took ${transitions.size} transitions of the charts` : '';
    if (flags.json) printJson({ ...summary, ...(signal.aborted && { interrupted: true }) });
    else
      console.log(
        `${subject}: ${signal.aborted ? 'interrupted, with ' : ''}no fault in ${scenarios} scenarios of seed ${seed}${reach}.`,
      );
    process.exitCode = signal.aborted ? 2 : 0;
    return;
  }

  const { requirement, message, fixture } = discovery;
  const file = join(flags.out, `${basename(fixture.id)}.yaml`);
  const text = fixtureText(fixture, [`Found by conformance explore on ${subject}:`, message.slice(0, 300)]);
  writeWhole(file, text);
  const runOn = (on: Launch): Promise<Report> =>
    runSuite(selectCases(loadSuite([file])), { launch: on, timeoutMs, signal });
  const report = await runOn(launch);
  const reproduced = report.summary.passed === 0 && !signal.aborted;
  const reference_passes = (await runOn(referenceLaunch())).summary.passed > 0;
  for (const result of report.results) result.rerun = rerunCommand(result, [file], flags.runtime);
  process.exitCode = 1;
  if (flags.json)
    return printJson({ ...summary, fault: { requirement, message, file, reproduced, reference_passes } });
  const sections = [
    `${subject} breaks ${requirement} in scenario ${scenarios} of seed ${seed}. Wrote ${file}:`,
    text.trimEnd().replace(/^(?=.)/gm, '  '),
    reproduced
      ? (await reporters.pretty(report, false, { verbose: true })).trimEnd()
      : 'It did not happen again in a new process, so it depends on timing or on an earlier run.',
    reference_passes
      ? 'The reference passes this fixture.'
      : 'The reference does not pass this fixture either. Find out why before you commit it.',
  ];
  console.log(sections.join('\n\n'));
}
