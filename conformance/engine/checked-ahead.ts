// The build parses and checks the suite's own fixtures, because that would be most of the time that listing them takes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { FixtureHeader } from '../../schemas/generated/index.js';
import { packageRoot } from '../../schemas/support/package-info.js';

export interface CheckedFixture {
  /** From the package's root. */
  readonly file: string;
  /** The file's text at the build. If it has changed since, the file is checked again. */
  readonly text: string;
  readonly kind: string;
  readonly value: FixtureHeader;
}

const TABLE = new URL('checked-ahead.json', import.meta.url);

export function writeCheckedAhead(fixtures: readonly CheckedFixture[]): void {
  const survivesJson = ({ value }: CheckedFixture): boolean =>
    isDeepStrictEqual(JSON.parse(JSON.stringify(value)), value);
  writeFileSync(TABLE, JSON.stringify(fixtures.filter(survivesJson)));
}

/** By absolute path. */
export function readCheckedAhead(): ReadonlyMap<string, CheckedFixture> {
  const fixtures: CheckedFixture[] = JSON.parse(readFileSync(TABLE, 'utf8'));
  return new Map(fixtures.map((fixture) => [join(packageRoot, fixture.file), fixture]));
}
