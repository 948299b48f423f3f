// What the saved TAP of a test run says about each test that names a capability.
import { join } from 'node:path';
import type { EventLog, Result } from 'tap-parser';
import { globSync } from 'tinyglobby';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';

const MAX_TAP_BYTES = 128 * 1024 * 1024;
const TAGS = /^(?:\[[\w.-]+\] ?)+/;

export interface TestResult {
  readonly file: string;
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped';
}

interface Point {
  readonly result: Result;
  /** Absent for a plain assertion. */
  readonly inner?: readonly Point[];
}

/** The words in brackets at the start of a name: capabilities, and perhaps a surface. */
export const tagsOf = (name: string): string[] => TAGS.exec(name)?.[0].match(/[\w.-]+/g) ?? [];
export const referenceTo = ({ file, name }: TestResult): string => `${file}#${name}`;

function pointsIn(log: EventLog): Point[] {
  const points: Point[] = [];
  let inner: Point[] | undefined;
  for (const [event, value] of log) {
    if (event === 'child') inner = pointsIn(value);
    if (event !== 'assert') continue;
    points.push({ result: value, inner });
    inner = undefined;
  }
  return points;
}

/** A test that asserted nothing, or skipped a part of itself, holds nothing. */
function statusOf({ result, inner }: Point): TestResult['status'] {
  if (result.skip || result.todo) return 'skipped';
  const parts = inner?.map(statusOf);
  if (!result.ok || parts?.includes('failed')) return 'failed';
  return parts?.length === 0 || parts?.includes('skipped') ? 'skipped' : 'passed';
}

function taggedTests(file: string, points: readonly Point[] = []): TestResult[] {
  return points.flatMap((point) => [
    ...(TAGS.test(point.result.name) ? [{ file, name: point.result.name, status: statusOf(point) }] : []),
    ...taggedTests(file, point.inner),
  ]);
}

/** Where several outputs ran one test file, the last by name counts. */
export async function readTestResults(folder: string): Promise<TestResult[]> {
  const outputs = globSync('*.tap', { cwd: folder, caseSensitiveMatch: false }).sort();
  if (outputs.length === 0) {
    const remedy = 'Run .ci/run, or save the output of "npm test" and "npm run test:full" there as NAME.tap.';
    throw new InputError({ code: 'no-test-results', file: folder, cause: 'no .tap file is here', remedy });
  }
  const { Parser } = await import('tap-parser');
  const files = new Map(
    outputs
      .map((output) => readText(join(folder, output), MAX_TAP_BYTES))
      .flatMap((text) => pointsIn(Parser.parse(text)))
      .map(({ result, inner }) => [result.name, inner]),
  );
  return [...files].flatMap(([file, points]) => taggedTests(file, points));
}
