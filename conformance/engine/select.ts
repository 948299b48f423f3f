import picomatch from 'picomatch';
import type { ReportShard } from '../../schemas/generated/index.js';
import { digestOf } from '../../schemas/load/canonical.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { suggest } from '../../schemas/load/suggest.js';
import type { Case, Fixture } from '../chapters/kit/driver.js';
import { wireDescriptions } from '../model/wires/index.js';
import { requirementIn } from './own-requirements.js';
import { QUICK_SELECTION } from './quick-selection.js';

export interface Selection {
  /** Globs. Each selects by fixture id, folder of ids, capability or requirement. */
  readonly filter?: readonly string[];
  readonly wire?: readonly string[];
  /** Only the fixtures of the quick selection. */
  readonly quick?: boolean;
  /** Leaves out fixtures that came after this version of the spec, such as "1.0". */
  readonly specVersion?: string;
}

export type Shard = Pick<ReportShard, 'index' | 'count'>;

/** Always false if no version is pinned. */
export function isNewer(since: string, pinned: string | undefined): boolean {
  return pinned !== undefined && since.localeCompare(pinned, 'en', { numeric: true }) > 0;
}

function cameAfter({ value }: Fixture, pinned: string | undefined): boolean {
  const versions = [value.since ?? [], value.requirements.map((id) => requirementIn(value, id).since)].flat();
  return versions.some((since) => isNewer(since, pinned));
}

/** Assigns the cases round-robin, so that a slow chapter is spread over all shards. */
export function takeShard(
  all: readonly Case[],
  { index, count }: Shard,
): { cases: Case[]; shard: ReportShard } {
  const digest = digestOf(all.map(({ fixture, wire }) => [fixture.value, wire]));
  return {
    cases: all.filter((_, position) => position % count === index - 1),
    shard: { index, count, cases: all.length, digest },
  };
}

/** With `bash`, a star crosses slashes, so that '*cancel*' finds what one would expect. */
export const matcherOf = (glob: string): ((name: string) => boolean) =>
  picomatch(glob.trim() === '' ? [] : [glob, `${glob}/*`], { nocase: true, bash: true });

function isSelectedBy(glob: string): (fixture: Fixture) => boolean {
  const matches = matcherOf(glob);
  return ({ value }) => [value.id, value.capability, ...value.requirements].some((name) => matches(name));
}

export function selectCases(
  fixtures: readonly Fixture[],
  { filter = [], wire = [], quick, specVersion }: Selection = {},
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
    .filter((fixture) => !quick || QUICK_SELECTION.includes(fixture.value.id))
    .filter((fixture) => !cameAfter(fixture, specVersion))
    .flatMap((fixture) =>
      fixture.driver.variants(fixture.value).map((variant) => {
        const { capability, needs = [] } = fixture.value;
        return { ...variant, fixture, needs: [...new Set([capability, ...needs, ...variant.needs])] };
      }),
    )
    .filter((selected) => !selected.wire || !isNewer(wireDescriptions[selected.wire].since, specVersion))
    .filter((selected) => wire.length === 0 || wire.includes(selected.wire ?? ''));
}
