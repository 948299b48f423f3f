import { stripVTControlCharacters } from 'node:util';
import colors from 'picocolors';
import { examine, type StepResult } from '../../targets/doctor/examine.js';
import { interruption } from '../common/interruption.js';
import { printJson } from '../common/options.js';
import { launchOf, modelChoicesOf, placementOf, type RuntimeFlags } from '../common/runtime-options.js';

export interface DoctorFlags extends RuntimeFlags {
  readonly timeout?: number;
  readonly json?: boolean;
}

const MARKS = { passed: colors.green('✓'), failed: colors.red('✗'), skipped: colors.dim('-') };

function print({ step, status, reason, problem, fix, stderr }: StepResult): void {
  console.log(`${MARKS[status]} ${step}${reason ? colors.dim(` (${reason})`) : ''}`);
  for (const [label, text] of Object.entries({ problem, fix, stderr })) {
    if (text)
      console.log(
        `    ${label.padEnd(8)} ${stripVTControlCharacters(text).replaceAll('\n', `\n${' '.repeat(13)}`)}`,
      );
  }
}

export async function doctorAction(flags: DoctorFlags): Promise<void> {
  const options = {
    ...placementOf(flags),
    ...modelChoicesOf(flags),
    launch: await launchOf(flags),
    timeoutMs: flags.timeout,
    signal: interruption(),
  };
  const steps: StepResult[] = [];
  for await (const step of examine(options)) {
    steps.push(step);
    if (!flags.json) print(step);
  }
  const ready = !options.signal.aborted && steps.every(({ status }) => status !== 'failed');
  if (flags.json) printJson({ ready, steps });
  else if (ready) console.log('\nThe wiring works. Give "conformance run" the same options.');
  if (!ready) process.exitCode = options.signal.aborted ? 2 : 1;
}
