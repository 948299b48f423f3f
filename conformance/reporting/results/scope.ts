// When and how a run was made, and what it left out.

import { dirname } from 'node:path';
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { isPackTest } from '../findings/catalogue.js';
import { byCapability, groupBy } from './summary.js';
import { commandLine, counted } from './text.js';

/** What narrowed the run, unless it was the whole suite or its report does not say. */
export function partialLine({ settings, quick, shard }: Report): string | undefined {
  const parts = [
    commandLine(settings?.selection ?? (quick ? ['--quick'] : [])),
    shard && shard.count > 1 && `shard ${shard.index}/${shard.count}`,
  ].filter(Boolean);
  return parts.length > 0 ? `Only part of the suite was run: ${parts.join(', ')}` : undefined;
}

export function dateOf({ started_at }: Report): string | undefined {
  return started_at?.replace(/T(\d\d:\d\d).*/, ' $1 UTC');
}

/** The options that can change a verdict. The first reports kept only two of them. */
export function optionsOf({ settings, runtime, repeat }: Report): string {
  return commandLine(
    settings?.options ?? [
      ...(runtime.streaming === undefined ? [] : ['--streaming', runtime.streaming ? 'on' : 'off']),
      ...(repeat ? ['--repeat', String(repeat)] : []),
    ],
  );
}

export function scopeLine(report: Report): string {
  const { suite, settings } = report;
  const date = dateOf(report);
  const options = optionsOf(report);
  const parts = [
    `spec ${suite.spec_version}`,
    `${suite.name} ${suite.version}`,
    date ? `run on ${date}` : 'date not recorded',
    options && `with ${options}`,
    !settings && 'selection not recorded',
  ];
  return parts.filter(Boolean).join(', ');
}

export const NO_EVIDENCE =
  'The timeline of this case was left out when the report was saved. Run the case again to see it.';

/** The command that runs a case alone. Where the report has none, it is put together from the settings. */
export function rerunOf(result: CaseResult, report: Report): string {
  const { id, wire, rerun, file = '', title = '' } = result;
  if (isPackTest(result)) return commandLine(['hcp', 'test', dirname(file), '--filter', title]);
  const { settings, runtime } = report;
  const name = settings ? settings.runtime : runtime.name === 'reference' ? undefined : 'RUNTIME';
  const words = [...(name ? ['--runtime', name] : []), '--filter', id, ...(wire ? ['--wire', wire] : [])];
  return rerun ?? ['npx conformance run', optionsOf(report), commandLine(words)].filter(Boolean).join(' ');
}

export interface Skip {
  readonly capability: string;
  readonly count: number;
  /** The most common, and how many others there are. */
  readonly reason: string;
}

/** One for each capability that has a skipped case, the largest first. */
export function skipsOf({ results }: Report): Skip[] {
  return byCapability(results.filter(({ status }) => status === 'skipped'))
    .map(([capability, group]) => {
      const reasons = [...groupBy(group, ({ reason = '' }) => reason.replace(`${capability}: `, ''))];
      const [common = ''] = reasons.sort(([, one], [, other]) => other.length - one.length)[0] ?? [];
      const others = reasons.length > 1 ? ` (and ${counted(reasons.length - 1, 'other reason')})` : '';
      return { capability, count: group.length, reason: common + others };
    })
    .sort((one, other) => other.count - one.count);
}
