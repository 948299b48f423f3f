// Saves a runtime's report and baseline in reports/.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { updateBaseline } from '#dist/conformance/reporting/baseline/apply-baseline.js';
import { reportFile } from '#dist/conformance/reporting/parity/project.js';
import { publishable } from '#dist/conformance/reporting/parity/publishable.js';
import { countsLine, whyIncomplete } from '#dist/conformance/reporting/results/summary.js';
import type { Report } from '#dist/schemas/generated/index.js';
import { InputError } from '#dist/schemas/load/diagnostic.js';
import { writeWhole } from '#dist/schemas/support/write-whole.js';

export async function saveReport(name: string, report: Report): Promise<void> {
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
