// Joins the shards of one run into the report that the whole run would have given.

import type { Report } from '../../schemas/generated/index.js';
import { canonicalJson } from '../../schemas/load/canonical.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { caseName, summaryOf } from '../engine/case-result.js';
import { joinCoverage } from '../engine/coverage.js';
import { objectionsInOrder } from './baseline/gate.js';
import type { Saved } from './results/saved.js';

const MAX_NAMED_SHARDS = 10;

const MUST_AGREE: Readonly<Record<string, (report: Report) => unknown>> = {
  'suite or spec version': ({ suite }) => suite,
  runtime: ({ runtime }) => [runtime.name, runtime.version],
  'set of capabilities': ({ runtime }) => [
    runtime.supported?.toSorted(),
    Object.keys(runtime.unsupported ?? {}).sort(),
    runtime.observes,
  ],
  'number of shards': ({ shard }) => shard?.count,
  'selection of fixtures': ({ shard }) => [shard?.digest, shard?.cases],
  '--quick': ({ quick }) => quick,
  '--repeat': ({ repeat }) => repeat,
  'baseline or --require': ({ gate }) => [gate?.digest, gate?.required],
  '--fail-on': ({ gate }) => gate?.fail_on ?? 'any',
  '--streaming': ({ runtime }) => runtime.streaming,
};

const refusal = (code: string, file: string | undefined, cause: string, remedy: string): InputError =>
  new InputError({ code, file, cause, remedy });

/** The shards by index. */
function checked(saved: readonly Saved[], first: Saved): Map<number, Saved> {
  const shards = new Map<number, Saved>();
  for (const part of saved) {
    const { file, report } = part;
    if (!report.shard)
      throw refusal(
        'mixed-shards',
        file,
        'this is a whole run, not a shard',
        'Name only the shards of one run, or use --compare.',
      );
    if (!report.runtime.supported && saved.some((other) => other.report.runtime.supported))
      throw refusal('mixed-shards', file, 'the runtime did not start in this shard', 'Run the shard again.');
  }
  for (const part of saved) {
    const { file, report } = part;
    for (const [what, read] of Object.entries(MUST_AGREE)) {
      if (canonicalJson(read(report)) !== canonicalJson(read(first.report)))
        throw refusal(
          'mixed-shards',
          file,
          `this shard has another ${what} than ${first.file}`,
          'Merge only the shards of one run.',
        );
    }
    const { index = 0, count } = report.shard ?? {};
    const duplicate = shards.get(index);
    if (duplicate)
      throw refusal(
        'doubled-shard',
        file,
        `shard ${index}/${count} is given twice: also in ${duplicate.file}`,
        'Keep one of the two.',
      );
    shards.set(index, part);
  }
  const count = first.report.shard?.count ?? 0;
  if (shards.size === count) return shards;
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MAX_NAMED_SHARDS; index++)
    if (!shards.has(index)) missing.push(`${index}/${count}`);
  const more = count - shards.size - missing.length;
  const cause = `missing shards: ${missing.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
  throw refusal(
    'missing-shard',
    undefined,
    cause,
    'Name every shard, or render a single one with --partial.',
  );
}

export function mergeShards(saved: readonly Saved[]): Report {
  const [first] = saved;
  if (!first) throw refusal('missing-shard', undefined, 'there is no shard', 'Name every shard.');
  const shards = checked(saved, first);
  const reports = [...shards].sort(([one], [other]) => one - other).map(([, { report }]) => report);
  const { shard, gate, findings: _, ...common } = reports[0] ?? first.report;
  const results = Array.from({ length: shard?.cases ?? 0 }).flatMap(
    (_, position) => reports[position % reports.length]?.results[Math.floor(position / reports.length)] ?? [],
  );
  if (new Set(results.map(caseName)).size !== shard?.cases)
    throw refusal('doubled-shard', undefined, 'the shards do not hold each case once', 'Run them again.');
  const coverages = reports.flatMap(({ coverage }) => coverage ?? []);
  const warnings = [...new Set(reports.flatMap((report) => report.warnings ?? []))];
  const [started_at] = reports.flatMap((report) => report.started_at ?? []).sort();
  return {
    ...common,
    ...(started_at && { started_at }),
    ...(warnings.length > 0 && { warnings }),
    summary: summaryOf(results),
    duration_ms: reports.reduce((longest, { duration_ms = 0 }) => Math.max(longest, duration_ms), 0),
    ...(reports.some(({ interrupted }) => interrupted) && { interrupted: true }),
    ...(gate && {
      gate: {
        ...gate,
        objections: objectionsInOrder(reports.flatMap((report) => report.gate?.objections ?? [])),
      },
    }),
    ...(coverages.length > 0 && { coverage: joinCoverage(coverages) }),
    results,
  };
}
