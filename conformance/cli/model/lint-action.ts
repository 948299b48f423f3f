import type { LintReport } from '../../../schemas/generated/index.js';
import { printable } from '../../../schemas/support/printable.js';
import { counted } from '../../reporting/results/text.js';
import { describeBrokenRule } from '../../standalone/kit/broken-rule.js';
import { type LintOptions, lintFile } from '../../standalone/lint/lint-file.js';
import { printJson } from '../common/options.js';

const MAX_SHOWN = 20;

function describe({ file, format, wires, faults, unchecked, notes }: LintReport): string {
  const shown = faults
    .slice(0, MAX_SHOWN)
    .map((fault) => `${file}${fault.line ? `:${fault.line}` : ''}: ${describeBrokenRule(fault)}\n`);
  const verdict =
    faults.length > 0
      ? `it would be refused, for ${counted(faults.length, 'fault')}`
      : 'it breaks no known rule';
  return [
    ...shown,
    `${file} is ${format}. On ${wires.join(', ')}, ${verdict}.`,
    ...(faults.length > MAX_SHOWN ? [`The first ${MAX_SHOWN} are shown, and --json gives all.`] : []),
    ...(unchecked > 0
      ? [`Not checked: signatures and stored ids (${unchecked}), which only the provider can verify.`]
      : []),
    ...notes,
  ].join('\n');
}

export async function lintAction(file: string, flags: LintOptions & { json?: boolean }): Promise<void> {
  const report = await lintFile(file, flags);
  if (flags.json) printJson(report);
  else console.log(printable(describe(report)));
  process.exitCode = report.faults.length > 0 ? 1 : 0;
}
