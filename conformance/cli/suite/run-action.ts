import { basename } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import type { Case, Fixture } from '../../chapters/kit/driver.js';
import { loadSuite } from '../../engine/load-suite.js';
import { runSuite, type SuiteOptions } from '../../engine/run-suite.js';
import { selectCases, takeShard } from '../../engine/select.js';
import { codeForCapability, codeForRequirement, FINDING_KINDS } from '../../reporting/findings/catalogue.js';
import { prepareDelivery } from '../common/deliver-report.js';
import { interruption } from '../common/interruption.js';
import { withProgressBar } from '../common/progress-bar.js';
import { rerunCommand } from '../common/rerun.js';
import { launchOf, modelChoicesOf, placementOf } from '../common/runtime-options.js';
import { usageError } from '../common/usage-error.js';
import type { RunFlags } from './run-command.js';
import { settingsOf } from './run-settings.js';

function runWithProgress(cases: readonly Case[], options: SuiteOptions): ReturnType<typeof runSuite> {
  let bad = 0;
  const label = () => `cases, ${bad} failed or errored`;
  return withProgressBar(cases.length * (options.repeat ?? 1), label, (advance) =>
    runSuite(cases, {
      ...options,
      onResult({ status }) {
        if (status === 'failed' || status === 'errored') bad++;
        advance();
      },
    }),
  );
}

/** A command that was not put in quotes leaves its script among the fixtures. */
function loadNamed(paths: readonly string[], runtime: string | undefined): Fixture[] {
  try {
    return loadSuite(paths);
  } catch (error) {
    const file = paths.find((path) => /\.(?!ya?ml$|json$)\w+$/i.test(path));
    if (!file || !runtime || !(error instanceof InputError)) throw error;
    if (!error.diagnostics.some((one) => one.file?.endsWith(basename(file)))) throw error;
    const remedy = `If it belongs to the runtime's command, put that in quotes: --runtime "${runtime} ${file}"`;
    throw usageError('this is not a fixture', remedy, file);
  }
}

/** A report prints the code of each finding, which is easily taken for the id of a fixture. */
function selectFiltered(fixtures: readonly Fixture[], flags: RunFlags): Case[] {
  try {
    return selectCases(fixtures, flags);
  } catch (error) {
    const codes = [
      ...FINDING_KINDS.map(({ code }) => code),
      ...[...requirements.keys()].map(codeForRequirement),
      ...[...capabilities.keys()].map(codeForCapability),
    ];
    const finding = flags.filter?.find((glob) => codes.includes(glob));
    if (!finding || !(error instanceof InputError)) throw error;
    throw new InputError({
      code: 'no-match',
      cause: `"${finding}" is a finding, not a fixture`,
      remedy: `Give --filter one of the fixtures that this lists: conformance explain ${finding}`,
    });
  }
}

export async function runAction(paths: readonly string[], flags: RunFlags): Promise<void> {
  const fixtures = loadNamed(paths, flags.runtime);
  const selected = selectFiltered(fixtures, flags);
  if (selected.length === 0) {
    throw new InputError({
      code: 'no-match',
      cause: 'no case is selected',
      remedy: `Widen --filter or --wire${flags.quick ? ', or leave out --quick' : ''}${flags.specVersion ? ', or raise --spec-version' : ''}.`,
    });
  }
  const deliver = prepareDelivery(flags, { paths, fixtures });
  const placement = placementOf(flags);
  const launch = await launchOf(flags);
  const onlyWire = flags.quick && !flags.wire ? launch.mainWire : undefined;
  const wanted = selected.filter(({ wire }) => !onlyWire || (wire ?? onlyWire) === onlyWire);
  const { cases, shard } = flags.shard ? takeShard(wanted, flags.shard) : { cases: wanted, shard: undefined };
  const options = {
    launch,
    ...placement,
    ...modelChoicesOf(flags),
    jobs: flags.jobs,
    timeoutMs: flags.timeout,
    repeat: flags.repeat,
    sweeps: flags.sweeps,
    slow: flags.slow,
    specVersion: flags.specVersion,
    signal: interruption(),
  };
  const started_at = new Date().toISOString();
  const report = await runWithProgress(cases, options);
  const settings = settingsOf(paths, flags);
  for (const result of report.results)
    if (result.timeline) result.rerun = rerunCommand(result, [...paths, ...settings.options], flags.runtime);
  await deliver({ ...report, started_at, settings, shard, ...(flags.quick && { quick: true }) });
}
