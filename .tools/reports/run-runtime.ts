// Judges one runtime, and saves its report and baseline.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { updateBaseline } from '#dist/conformance/reporting/baseline/apply-baseline.js';
import { reportFile } from '#dist/conformance/reporting/parity/project.js';
import { publishable } from '#dist/conformance/reporting/parity/publishable.js';
import { readReport } from '#dist/conformance/reporting/results/saved.js';
import { countsLine, whyIncomplete } from '#dist/conformance/reporting/results/summary.js';
import { InputError } from '#dist/schemas/load/diagnostic.js';
import { writeWhole } from '#dist/schemas/support/write-whole.js';

const MAIN = 'dist/conformance/cli/main.js';

export async function saveReport(name: string, source: string): Promise<void> {
  const report = readReport(source);
  const cause = report.shard ? 'this is one shard' : whyIncomplete(report);
  if (cause)
    throw new InputError({
      code: 'incomplete',
      cause: `${name}: ${cause}`,
      remedy: 'Its saved report is unchanged.',
    });
  const baseline = `reports/baselines/${name}.yaml`;
  for (const file of [reportFile(name), baseline]) mkdirSync(dirname(file), { recursive: true });
  writeWhole(reportFile(name), publishable(report));
  console.log(`${name} ${report.runtime.version}: ${countsLine(report)}`);
  console.log(await updateBaseline(baseline, report));
}

/** Only the install has a network: someone else's runtime runs with nothing but loopback. */
export async function runRuntime(name: string, flags: readonly string[]): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'harness-spec-reports-'));
  const out = join(scratch, 'report.json');
  const step = async (program: string, words: readonly string[], worstCode: number): Promise<void> => {
    const { exitCode = 2 } = await execa(program, words, {
      reject: false,
      stdout: 'ignore',
      stderr: 'inherit',
    });
    if (exitCode > worstCode)
      throw new InputError({
        code: 'incomplete',
        cause: `${name} could not be run`,
        remedy: 'Its saved report is unchanged.',
      });
  };
  const run = [MAIN, 'run', '--runtime', name, '--json', '--out', out, ...flags];
  try {
    console.log(`Running ${name}`);
    if (name === 'reference') await step(process.execPath, run, 1);
    else {
      await step(process.execPath, [MAIN, 'install', name], 0);
      await step('.tools/offline', [process.execPath, ...run], 1);
    }
    await saveReport(name, out);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
