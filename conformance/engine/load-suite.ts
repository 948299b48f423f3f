import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import type { FixtureHeader } from '../../schemas/generated/index.js';
import { isRecord } from '../../schemas/load/canonical.js';
import { type Diagnostic, InputError } from '../../schemas/load/diagnostic.js';
import type { Path, Problem } from '../../schemas/load/explain.js';
import { locate, validated } from '../../schemas/load/load.js';
import { readText } from '../../schemas/load/read-text.js';
import { lineFinder, parseYaml, type Source } from '../../schemas/load/source.js';
import { suggest } from '../../schemas/load/suggest.js';
import { packageRoot } from '../../schemas/support/package-info.js';
import { capabilities, requirements } from '../../spec/catalogue.js';
import { drivers } from '../chapters/drivers.js';
import type { Driver, Fixture } from '../chapters/kit/driver.js';
import { type CheckedFixture, readCheckedAhead } from './checked-ahead.js';
import { definitionProblems } from './own-requirements.js';

export const OWN_FIXTURES = join(packageRoot, 'fixtures');

/** A file's path relative to the folder, or its absolute path if it lies outside. */
export function pathFrom(folder: string, file: string): string {
  const inside = relative(folder, file);
  return inside.startsWith('..') || isAbsolute(inside) ? resolve(file) : inside;
}

export const isOwnFixture = ({ file }: Fixture): boolean => !isAbsolute(pathFrom(OWN_FIXTURES, file));

function fixtureFiles(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const found = globSync('**/*.{yaml,yml}', {
    cwd: path,
    caseSensitiveMatch: false,
    ignore: ['**/node_modules/**'],
  });
  if (found.length > 0) return found.sort().map((file) => join(path, file));
  const remedy = 'Name a fixture, or a folder with .yaml files.';
  throw new InputError({ code: 'no-fixtures', file: path, cause: 'this folder holds no fixture', remedy });
}

function driverOf(source: Source): Driver {
  const entry = Object.entries(isRecord(source.value) ? source.value : {}).find(
    ([key]) => key.toLowerCase() === 'kind',
  );
  const kind = String(entry?.[1] ?? 'loop').toLowerCase();
  const driver = drivers.find((candidate) => candidate.kind === kind);
  if (driver) return driver;
  const remedy = suggest(
    kind,
    drivers.map((known) => known.kind),
  );
  throw new InputError(
    locate(source, { path: ['kind'], code: 'unknown-value', cause: `there is no kind "${kind}"`, remedy }),
  );
}

/** Also corrects the letter case of each id, in place. */
function referenceProblems(header: FixtureHeader): Problem[] {
  const problems = definitionProblems(header);
  const citable = header.defines
    ? new Map<string, unknown>([...requirements, ...Object.entries(header.defines)])
    : requirements;
  const known = (what: string, ids: ReadonlyMap<string, unknown>, id: string, path: Path): string => {
    if (ids.has(id)) return id;
    const remedy =
      suggest(id, [...ids.keys()]) ??
      (what === 'capability'
        ? 'See: conformance list --capabilities'
        : 'See: conformance list --requirements. Put one of your own under "defines".');
    problems.push({ path, code: `unknown-${what}`, cause: `the spec has no ${what} "${id}"`, remedy });
    return id;
  };
  header.capability = known('capability', capabilities, header.capability.toLowerCase(), ['capability']);
  header.needs &&= header.needs.map((id, index) =>
    known('capability', capabilities, id.toLowerCase(), ['needs', index]),
  );
  header.requirements = header.requirements.map((id, index) =>
    known('requirement', citable, id.toUpperCase(), ['requirements', index]),
  );
  return problems;
}

export function fixtureOf(parsed: Source): Fixture {
  const driver = driverOf(parsed);
  validated(driver.shape, parsed, [
    {
      reads: ['capability', 'needs', 'requirements', 'defines'],
      problems: (value) => referenceProblems(value as FixtureHeader),
    },
    {
      reads: ['requirements', 'given', 'model', 'children', 'cancel', 'then', 'next', 'steps'],
      problems: (value) => driver.lint(value, parsed.file),
    },
  ]);
  return { ...validated('FixtureHeader', parsed), driver };
}

export function fixtureIn(file: string, checked?: CheckedFixture): Fixture {
  const text = readText(file);
  const driver = drivers.find(({ kind }) => kind === checked?.kind);
  if (!driver || checked?.text !== text) return fixtureOf(parseYaml(text, file));
  return { file, value: checked.value, driver, lineOf: lineFinder(text, file) };
}

/** Loads files and folders of fixtures, by default the suite's own. Throws with every problem of every file. */
export function loadSuite(paths: readonly string[] = []): Fixture[] {
  const roots = paths.length > 0 ? paths : [OWN_FIXTURES];
  const files = new Set(roots.flatMap(fixtureFiles).map((file) => pathFrom(process.cwd(), file)));
  const checkedAhead = readCheckedAhead();
  const fixtures = new Map<string, Fixture>();
  const diagnostics: Diagnostic[] = [];
  for (const file of files) {
    try {
      const fixture = fixtureIn(file, checkedAhead.get(resolve(file)));
      const { id } = fixture.value;
      const earlier = fixtures.get(id);
      const cause = `the id "${id}" is also used by ${earlier?.file}`;
      if (earlier)
        diagnostics.push(
          locate(fixture, {
            path: ['id'],
            code: 'duplicate-id',
            cause,
            remedy: 'Give each fixture its own id.',
          }),
        );
      else fixtures.set(id, fixture);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      diagnostics.push(...error.diagnostics);
    }
  }
  if (diagnostics.length > 0) throw new InputError(diagnostics);
  return [...fixtures.values()].sort((one, other) => (one.value.id < other.value.id ? -1 : 1));
}
