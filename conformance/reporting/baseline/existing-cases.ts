// Tells an entry whose fixture is gone from one whose fixture this run merely did not load.
import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { CaseReference, Report } from '../../../schemas/generated/index.js';
import type { Fixture } from '../../chapters/kit/driver.js';
import { caseName } from '../../engine/case-result.js';
import { loadSuite, OWN_FIXTURES } from '../../engine/load-suite.js';
import { selectCases } from '../../engine/select.js';
import type { KnownFailures } from './baseline-file.js';

/** The paths that a run was given, and what was found there. */
export interface Loaded {
  readonly paths: readonly string[];
  readonly fixtures: readonly Fixture[];
}

export type Exists = (entry: CaseReference) => boolean;

const isWithin = (folder: string, path: string): boolean => `${path}${sep}`.startsWith(`${folder}${sep}`);

/** Where the baseline's fixtures are besides the suite's own, relative to it. */
export function fixturePaths(file: string, baseline: KnownFailures, loaded?: Loaded): string[] {
  const folder = dirname(resolve(file));
  const given = loaded?.paths.map((path) => resolve(path)) ?? [];
  const all = [...new Set([...baseline.fixtures.map((path) => resolve(folder, path)), ...given])];
  const isCovered = (path: string): boolean =>
    isWithin(OWN_FIXTURES, path) || all.some((other) => other !== path && isWithin(other, path));
  return all
    .filter((path) => existsSync(path) && !isCovered(path))
    .map((path) => relative(folder, path).replaceAll(sep, '/') || '.');
}

export function existingCases(
  file: string,
  baseline: KnownFailures,
  report: Report,
  loaded?: Loaded,
): Exists {
  const names = new Set(report.results.map(caseName));
  const unread = [
    () => loaded?.fixtures ?? [],
    ...fixturePaths(file, baseline).map((path) => () => loadSuite([resolve(dirname(file), path)])),
    () => (loaded?.paths.length === 0 ? [] : loadSuite()),
  ];
  return (entry) => {
    while (!names.has(caseName(entry)) && unread.length > 0) {
      for (const { fixture, wire } of selectCases(unread.shift()?.() ?? []))
        names.add(caseName({ id: fixture.value.id, wire }));
    }
    return names.has(caseName(entry));
  };
}
