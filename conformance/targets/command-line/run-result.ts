// Reads a command's exit code and output as the answer to a run.
import type { Manifest, RunResult } from '../../../schemas/generated/index.js';
import { matches } from '../../chapters/kit/pattern.js';
import { fieldsOf, isObject, parseOr } from '../../model/kit/inspection.js';

export interface Exit {
  /** Absent if a signal ended it, or it never started. */
  readonly exitCode?: number;
  readonly stdout: string;
  readonly stderr: string;
  /** How it ended, in words. */
  readonly how: string;
}

const MAX_EXCERPT_LENGTH = 400;

const lastOf = (lines: readonly object[], pattern: unknown): object | undefined =>
  lines.findLast((line) => pattern === undefined || matches(pattern, line));

const valueAt = (line: object, path: string): unknown =>
  path
    .split('.')
    .reduce<unknown>(
      (value, key) => (Array.isArray(value) ? value.at(Number(key)) : fieldsOf(value)[key]),
      line,
    );

function outputOf(
  { answer, output }: Manifest,
  stdout: string,
  lines: readonly object[],
): string | undefined {
  if (!answer) return output === 'none' ? undefined : stdout.replace(/\r?\n$/, '');
  const isText = (line: object): boolean => answer.line === undefined || matches(answer.line, line);
  const upToLast = lines.slice(0, lines.findLastIndex(isText) + 1);
  const start =
    answer.since === undefined ? -1 : upToLast.findLastIndex((line) => matches(answer.since, line));
  const texts = upToLast
    .slice(start)
    .filter(isText)
    .map((line) => valueAt(line, answer.field))
    .filter((text) => typeof text === 'string');
  return texts.length > 0 ? texts.join('') : undefined;
}

export function resultOf(manifest: Manifest, { exitCode, stdout, stderr, how }: Exit): RunResult {
  // A whole stdout that is one JSON object counts as one line, however it is indented.
  const whole = parseOr(stdout, undefined);
  const lines = isObject(whole)
    ? [whole]
    : stdout
        .split('\n')
        .map((line) => parseOr(line, undefined))
        .filter(isObject);
  const rule = manifest.stops?.find(
    ({ exit_code = exitCode, last_line, among }) =>
      exit_code === exitCode && (last_line === undefined || matches(last_line, lastOf(lines, among))),
  );
  const kind = rule?.stop ?? (exitCode === 0 ? 'completed' : 'failed');
  const excerpt =
    stderr.trim().slice(-MAX_EXCERPT_LENGTH) ||
    stdout.trim().split('\n').at(-1)?.slice(0, MAX_EXCERPT_LENGTH);
  const message = `${how}: ${excerpt || 'it printed nothing'}`;
  return {
    stop: kind === 'failed' ? { kind, message } : { kind },
    output: outputOf(manifest, stdout, lines),
  };
}
