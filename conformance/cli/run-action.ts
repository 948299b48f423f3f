import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import colours from 'picocolors';
import { InputError } from '../../schemas/diagnostic.js';
import type { CaseResult, Report } from '../../schemas/generated/index.js';
import { reporters } from '../reporters/index.js';
import { resolveRuntime } from '../runner/resolve-runtime.js';
import { runSuite } from '../runner/run-suite.js';
import { loadSuite } from '../suite/load-suite.js';
import { selectCases } from '../suite/select.js';
import { rerunCommand } from './rerun.js';
import type { RunFlags } from './run-command.js';

interface Progress {
  advance(result: CaseResult): void;
  stop(): void;
}

async function showProgress(total: number): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = await import('cli-progress');
  const format = '{bar} {value}/{total} cases, {bad} failed or errored';
  const bar = new SingleBar({ format, clearOnComplete: true, gracefulExit: false }, Presets.shades_classic);
  let bad = 0;
  bar.start(total, 0, { bad });
  return {
    advance({ status }) {
      if (status === 'failed' || status === 'errored') bad++;
      bar.increment({ bad });
    },
    stop: () => bar.stop(),
  };
}

/** Fires on Ctrl-C and its kin, so that the runtime is ended and the report still written. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}

function exitCodeOf({ summary, runtime, interrupted }: Report): number {
  const neverStarted = runtime.supported === undefined;
  if (interrupted || neverStarted) return 2;
  if (summary.failed + summary.errored > 0) return 1;
  if (summary.passed > 0) return 0;
  console.error(
    'error: no case ran, because the runtime declares none of the wires or capabilities that they need',
  );
  return 2;
}

export async function runAction(paths: readonly string[], flags: RunFlags): Promise<void> {
  const cases = selectCases(loadSuite(paths), flags);
  if (cases.length === 0) {
    throw new InputError({
      code: 'no-match',
      cause: 'no case is selected',
      remedy: 'Widen --filter or --wire.',
    });
  }
  if (flags.out) {
    // Found out now, and not when the run's results would be lost.
    mkdirSync(dirname(flags.out), { recursive: true });
    accessSync(dirname(flags.out), constants.W_OK);
  }
  const launch = await resolveRuntime(flags.runtime);
  const progress = await showProgress(cases.length);
  const options = {
    launch,
    jobs: flags.jobs,
    timeoutMs: flags.timeout,
    signal: interruption(),
    onResult: progress?.advance,
  };
  const report = await runSuite(cases, options).finally(progress?.stop);
  for (const result of report.results)
    if (result.timeline) result.rerun = rerunCommand(result, paths, flags.runtime);

  const inColour = colours.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env);
  process.stdout.write(await reporters[flags.out ? 'pretty' : flags.reporter](report, inColour));
  process.exitCode = exitCodeOf(report);
  if (flags.out) writeFileSync(flags.out, await reporters[flags.reporter](report, false));
}
