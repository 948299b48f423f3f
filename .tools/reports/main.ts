// Regenerates reports/. It runs from the project's root, on the built package.

import { existsSync, rmSync, statSync } from 'node:fs';
import { Argument, Option } from 'commander';
import { PUBLISHED_FOLDER } from '#dist/conformance/authoring/interactive/recordings/store.js';
import { publishStudio } from '#dist/conformance/authoring/interactive/studio/publish.js';
import { shard } from '#dist/conformance/cli/common/options.js';
import type { Shard } from '#dist/conformance/engine/select.js';
import { flawsIn } from '#dist/conformance/reporting/parity/check.js';
import { deriveParity } from '#dist/conformance/reporting/parity/derive.js';
import { siteAt, writePages } from '#dist/conformance/reporting/parity/pages.js';
import { loadProject } from '#dist/conformance/reporting/parity/project.js';
import { readRecord, recordedTests } from '#dist/conformance/reporting/parity/record.js';
import { readTestResults } from '#dist/conformance/reporting/parity/test-results.js';
import { withoutLocalPaths } from '#dist/conformance/reporting/results/local-paths.js';
import { readReport } from '#dist/conformance/reporting/results/saved.js';
import { adapterNames } from '#dist/conformance/targets/protocol/adapter-folders.js';
import type { Report } from '#dist/schemas/generated/index.js';
import { formatDiagnostic, InputError } from '#dist/schemas/load/diagnostic.js';
import { createProgram, runProgram, wholeNumber } from '#dist/schemas/support/command.js';
import { writeManual } from './manual.js';
import { mergedParts, PARTS_FOLDER, partsOf, runPart } from './parts.js';
import { saveReport } from './save-report.js';

interface Flags {
  readonly render?: boolean;
  readonly from?: string;
  readonly tests?: string;
  readonly repeat?: number;
  readonly jobs?: number;
  readonly timeout?: string;
  readonly quick?: boolean;
  readonly resume?: boolean;
  readonly shard?: Shard;
}

const RUNTIMES = ['reference', ...adapterNames()];

/** One runtime that cannot run does not cost the others their turn. */
async function runEach(
  names: readonly string[],
  { repeat, jobs, timeout, quick, resume, shard: share }: Flags,
): Promise<void> {
  const flags = Object.entries({ repeat, jobs, timeout }).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
  const all = names.flatMap((name) => partsOf(name, quick));
  const ours = all.filter((_, position) => !share || position % share.count === share.index - 1);
  if (!resume) for (const { file } of ours) rmSync(file, { force: true });
  for (const name of names) {
    try {
      for (const part of ours) if (part.name === name && !existsSync(part.file)) await runPart(part, flags);
      if (!share) await saveReport(name, mergedParts(all.filter((part) => part.name === name)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`error: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

/** A report that does not say when it began was written as its run ended. */
const datedReport = (file: string): Report => ({
  started_at: statSync(file, { throwIfNoEntry: false })?.mtime.toISOString(),
  ...readReport(file),
});

async function regenerate(names: readonly string[], flags: Flags): Promise<void> {
  if (flags.render && names.length > 0)
    throw new InputError({
      code: 'usage',
      cause: '--render runs no runtime',
      remedy: 'Leave out the names.',
    });
  if (flags.from && names.length !== 1)
    throw new InputError({ code: 'usage', cause: '--from needs one runtime', remedy: 'Name it first.' });
  const tests = flags.tests ? await readTestResults(flags.tests) : recordedTests(readRecord('.'));
  if (flags.from) await saveReport(names.join(), datedReport(flags.from));
  else if (!flags.render) await runEach(names.length > 0 ? names : RUNTIMES, flags);
  if (flags.shard)
    return console.log(`Gather every shard's ${PARTS_FOLDER}/ in one place, and run there with --resume.`);

  const project = loadProject();
  const parity = deriveParity(project, tests);
  writePages(project, parity);
  writeManual('reports', siteAt('.'));
  console.log(`Wrote the pages in reports/ from ${project.reports.size} saved reports.`);
  for (const { id, problems, status } of await publishStudio(PUBLISHED_FOLDER, withoutLocalPaths))
    if (status === 'failed' || status === 'errored')
      console.error(`warning: the studio shows ${id} as ${status}: ${problems[0]}`);
  for (const flaw of flawsIn(project, tests, parity)) {
    console.error(formatDiagnostic(flaw));
    process.exitCode = 1;
  }
}

const program = createProgram('npm run reports --', 'Runs the suite on each runtime, and writes reports/.')
  .addArgument(new Argument('[runtimes...]', 'redo only these').choices(RUNTIMES))
  .addOption(
    new Option(
      '--render',
      'write the pages from the saved reports; only the studio plays fixtures, those that changed',
    ).conflicts('from'),
  )
  .option('--from <file>', "run nothing; save this JSON report as the named runtime's")
  .option('--tests <folder>', "a whole test run's saved TAP (default: keep the tests' recorded results)")
  .option('--repeat <count>', 'run each case this often, and mark those that vary', wholeNumber(1))
  .option('--quick', 'only the quick selection; the matrix says so')
  .option('--jobs <count>', 'cases at once', wholeNumber(1))
  .option('--timeout <time>', 'for one case (default: 45s, or 90s for an ACP agent)')
  .addOption(
    new Option('--resume', `keep the results that are already in ${PARTS_FOLDER}/`).conflicts([
      'render',
      'from',
    ]),
  )
  .addOption(
    new Option('--shard <i/n>', 'run one of n shares of the work, and write no pages')
      .argParser(shard)
      .conflicts(['render', 'from']),
  )
  .action(regenerate);
await runProgram(program, 2);
