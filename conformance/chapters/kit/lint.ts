// Checks that several kinds of fixture share, for mistakes that a schema cannot see.
import { posix } from 'node:path';
import type { Given } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { conforms, problemsWith } from '../../../schemas/load/validate.js';
import { isInScratchFolder } from './disk.js';
import { builtLength, MAX_BUILT_LENGTH } from './text.js';

export type ReportProblem = (path: Path, cause: string, remedy?: string) => void;
type Files = NonNullable<Given['files']>;

export const reportingTo =
  (problems: Problem[], code = 'bad-fixture'): ReportProblem =>
  (path, cause, remedy) =>
    problems.push({ path, code, cause, remedy });

/** Takes paths that start at `place`. */
export const under =
  (place: Path, report: ReportProblem): ReportProblem =>
  (path, cause, remedy) =>
    report([...place, ...path], cause, remedy);

export function lintName(what: string, name: string, path: Path, report: ReportProblem): void {
  if (!/^[\w-]{1,64}$/.test(name))
    report(path, `"${name}" is not a legal ${what} name`, 'Use up to 64 letters, digits, _ and -.');
}

/** A mistyped stop would fail every runtime. One in another letter case is corrected in place. */
export function lintStop(outcome: { stop?: unknown }, report: ReportProblem): void {
  if (typeof outcome.stop !== 'string') return;
  const kind = outcome.stop.toLowerCase();
  if (conforms('StopKind', kind)) outcome.stop = kind;
  else report(['stop'], `there is no stop "${kind}"`, problemsWith('StopKind', kind)[0]?.remedy);
}

export function reportEscape(file: string, path: Path, report: ReportProblem): void {
  report(path, `"${file}" leads out of the folders of the case`, 'Stay in the workspace or in ../outside/.');
}

const linksIn = (files: Files): { path: string; target: string }[] =>
  Object.entries(files).flatMap(([path, file]) =>
    isRecord(file) && 'link' in file ? { path, target: String(file.link) } : [],
  );

/** The runner replaces whatever is at each path, so each must be in the case's own folders. */
export function lintFilePaths(files: Files, report: ReportProblem): void {
  const links = linksIn(files).map(({ path }) => `${posix.normalize(path)}/`);
  for (const path of Object.keys(files)) {
    if (!isInScratchFolder(path)) reportEscape(path, [path], report);
    else if (links.some((link) => posix.normalize(path).startsWith(link)))
      report([path], `"${path}" lies behind a link`, 'Give the path that the link leads to.');
  }
}

/** The same, and for the target of each link too. */
export function lintFiles(files: Files, report: ReportProblem): void {
  lintFilePaths(files, report);
  for (const { path, target } of linksIn(files).filter((link) => isInScratchFolder(link.path))) {
    if (posix.isAbsolute(target) || !isInScratchFolder(posix.join(posix.dirname(path), target)))
      reportEscape(path, [path], report);
  }
}

export function sizeProblems(fixture: unknown): Problem[] {
  if (builtLength(fixture) <= MAX_BUILT_LENGTH) return [];
  const cause = `the texts that it builds are over ${MAX_BUILT_LENGTH} characters in all`;
  return [{ path: [], code: 'too-large', cause, remedy: 'Lower "times".' }];
}
