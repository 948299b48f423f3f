import picomatch from 'picomatch';
import { InputError } from '../../schemas/diagnostic.js';
import { suggest } from '../../schemas/suggest.js';
import type { Case, Fixture } from './driver.js';

export interface Selection {
  /** Globs. Each selects by fixture id, folder of ids, capability or requirement. */
  readonly filter?: readonly string[];
  readonly wire?: readonly string[];
}

function isSelectedBy(glob: string): (fixture: Fixture) => boolean {
  // With `bash`, a star crosses slashes, so that '*cancel*' finds what one would expect.
  const matches = picomatch(glob.trim() === '' ? [] : [glob, `${glob}/*`], { nocase: true, bash: true });
  return ({ value }) => [value.id, value.capability, ...value.requirements].some((name) => matches(name));
}

export function selectCases(
  fixtures: readonly Fixture[],
  { filter = [], wire = [] }: Selection = {},
): Case[] {
  const tests = filter.map((glob) => {
    const test = isSelectedBy(glob);
    if (fixtures.some(test)) return test;
    const remedy =
      suggest(
        glob,
        fixtures.map(({ value }) => value.id),
      ) ?? 'See the ids with: conformance list';
    throw new InputError({ code: 'no-match', cause: `no fixture matches "${glob}"`, remedy });
  });
  return fixtures
    .filter((fixture) => tests.length === 0 || tests.some((test) => test(fixture)))
    .flatMap((fixture) =>
      fixture.driver.variants(fixture.value).map((variant) => {
        const { capability, needs = [] } = fixture.value;
        return { ...variant, fixture, needs: [...new Set([capability, ...needs, ...variant.needs])] };
      }),
    )
    .filter((selected) => wire.length === 0 || wire.includes(selected.wire ?? ''));
}
