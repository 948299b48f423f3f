// The options of a run as they would be typed again, for its report and its rerun commands.
import type { ReportSettings } from '../../../schemas/generated/index.js';
import { runtimeWords } from '../common/runtime-options.js';
import type { RunFlags } from './run-command.js';

const each = (flag: string, values: string | number | readonly string[] | undefined): string[] =>
  [values ?? []].flat().flatMap((value) => [flag, String(value)]);

const asTime = (ms: number): string => (ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`);

export function settingsOf(paths: readonly string[], flags: RunFlags): ReportSettings {
  return {
    runtime: flags.runtime,
    selection: [
      ...paths,
      ...each('--filter', flags.filter),
      ...each('--wire', flags.wire),
      ...(flags.quick ? ['--quick'] : []),
    ],
    options: [
      ...runtimeWords(flags),
      ...(flags.sweeps === undefined ? [] : [flags.sweeps ? '--sweeps' : '--no-sweeps']),
      ...(flags.slow ? ['--slow'] : []),
      ...each('--timeout', flags.timeout && asTime(flags.timeout)),
      ...each('--repeat', flags.repeat),
      ...each('--jobs', flags.jobs),
      ...each('--spec-version', flags.specVersion),
    ],
    platform: `Node ${process.versions.node} on ${process.platform} ${process.arch}`,
  };
}
