// Reads JSON reports, which may be large and may come from anywhere.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Report } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { isDeeperThan, MAX_DEPTH } from '../../../schemas/load/depth.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { summarise } from '../../../schemas/load/explain.js';
import { readText } from '../../../schemas/load/read-text.js';
import { conforms, problemsWith } from '../../../schemas/load/validate.js';
import { caseName, summaryOf } from '../../engine/case-result.js';
import { clip, oneLine } from './text.js';

export const MAX_REPORT_BYTES = 128 * 1024 * 1024;

export interface Saved {
  readonly file: string;
  readonly report: Report;
}

function contradictionIn({ results, summary, shard }: Report): string | undefined {
  const names = new Set<string>();
  for (const result of results) {
    if (names.has(caseName(result))) return `it has ${caseName(result)} twice`;
    names.add(caseName(result));
    if (result.status === 'passed' && result.failures.length > 0)
      return `${caseName(result)} passed, yet has failures`;
  }
  if (
    Object.entries(summaryOf(results)).some(
      ([status, count]) => summary[status as keyof typeof summary] !== count,
    )
  )
    return 'its summary does not match its results';
  if (!shard) return undefined;
  const expected = Math.ceil((shard.cases - shard.index + 1) / shard.count);
  if (shard.index <= shard.count && results.length === expected) return undefined;
  return `it has ${results.length} cases, which is not shard ${shard.index}/${shard.count} of ${shard.cases}`;
}

export function readReport(file: string): Report {
  const refuse = (cause: string, remedy = 'Write one with: conformance run --json --out FILE'): InputError =>
    new InputError({ code: 'not-a-report', file, cause: clip(oneLine(cause), 500), remedy });
  const text = readText(file, MAX_REPORT_BYTES);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refuse(`this is not JSON, or it was cut short: ${messageOf(error)}`);
  }
  if (isDeeperThan(value, MAX_DEPTH)) throw refuse(`values nest over ${MAX_DEPTH} deep`);
  if (isRecord(value) && typeof value.version === 'number' && value.version > 1)
    throw refuse(`the report has format version ${value.version}`, 'Upgrade harness-spec to read it.');
  // Only up to the first bad case, so that a large file does not yield a million problems.
  const results: unknown[] = isRecord(value) && Array.isArray(value.results) ? value.results : [];
  const bad = results.findIndex((result) => !conforms('CaseResult', result));
  if (bad >= 0)
    throw refuse(`results[${bad}] is not a case: ${summarise(problemsWith('CaseResult', results[bad]))}`);
  if (!conforms('Report', value))
    throw refuse(`this is not a report: ${summarise(problemsWith('Report', value))}`);
  const contradiction = contradictionIn(value);
  if (contradiction) throw refuse(`the report contradicts itself: ${contradiction}`);
  return value;
}

function reportFiles(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const found = globSync('**/*.json', {
    cwd: path,
    caseSensitiveMatch: false,
    ignore: ['**/node_modules/**'],
  });
  if (found.length > 0) return found.sort().map((file) => join(path, file));
  const remedy = 'Name a report, or a folder with .json files.';
  throw new InputError({ code: 'no-reports', file: path, cause: 'this folder holds no report', remedy });
}

export function readReports(paths: readonly string[]): Saved[] {
  return paths.flatMap(reportFiles).map((file) => ({ file, report: readReport(file) }));
}
