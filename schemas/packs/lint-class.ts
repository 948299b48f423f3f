// Checks a pack against the shape of its class, and finds the class that it is nearest to.
import type { PackClass, PackPolicy, PackSurface } from '../generated/index.js';
import type { Problem } from '../load/explain.js';
import { problem } from './lint-surface.js';

/** Something that a class needs, the edit that would supply it, and the size of that edit. */
interface Need {
  readonly what: string;
  readonly change: string;
  /** Zero if the pack has it. */
  readonly cost: number;
}

/** Adding or removing part of a pack is a bigger change than setting any number of fields. */
const COST_OF_A_PART = 1000;

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/** The safest class comes first, and so wins a tie for the nearest. */
function needsOf(surface: PackSurface, policy: PackPolicy): Record<PackClass, Need[]> {
  const rules = Object.entries(policy.commands ?? {});
  const namesOf = (some: typeof rules): string[] => some.map(([name]) => name);
  const writes = rules.filter(([, { access }]) => access === 'write');
  const unconfirmed = namesOf(writes.filter(([, { confirm, destructive }]) => !confirm && !destructive));
  const shared = namesOf(rules.filter(([, { land }]) => land !== 'private'));
  const commands = Object.keys(surface.commands ?? {});
  const triggers = Object.keys(surface.triggers ?? {});
  const { mode } = surface.binding;
  const some = (part: string, all: readonly unknown[]): Need => ({
    what: `a ${part}`,
    change: `add a ${part}`,
    cost: all.length > 0 ? 0 : COST_OF_A_PART,
  });
  const none = (part: string, names: readonly string[]): Need => ({
    what: `no ${part}`,
    change: `remove ${quoted(names)}`,
    cost: names.length * COST_OF_A_PART,
  });
  const set = (what: string, field: string, names: readonly string[]): Need => ({
    what,
    change: `set ${field} for ${quoted(names)}`,
    cost: Math.min(1, names.length),
  });
  return {
    'public-read': [
      some('command', commands),
      none('write', namesOf(writes)),
      { what: 'no binding', change: 'remove the binding', cost: mode === 'none' ? 0 : COST_OF_A_PART },
    ],
    'gated-write': [
      some('write', writes),
      set('confirmation on every write', '"confirm": true', unconfirmed),
    ],
    'linked-channel': [
      {
        what: 'a principal binding',
        change: 'give the binding "mode": "principal"',
        cost: { principal: 0, host: 1, none: COST_OF_A_PART }[mode],
      },
      some('command', commands),
      some('trigger', triggers),
    ],
    'emit-only': [some('trigger', triggers), none('command', commands)],
    control: [
      some('command', commands),
      set('only private lands', '"land": "private"', shared),
      none('trigger', triggers),
    ],
  };
}

const unmet = (needs: readonly Need[]): Need[] => needs.filter(({ cost }) => cost > 0);
const costOf = (needs: readonly Need[]): number => needs.reduce((sum, { cost }) => sum + cost, 0);
const changesOf = (needs: readonly Need[]): string =>
  unmet(needs)
    .map(({ change }) => change)
    .join(', and ');

export function nearestClass(surface: PackSurface, policy: PackPolicy): PackClass {
  const needs = needsOf(surface, policy);
  return (Object.keys(needs) as PackClass[]).reduce((best, one) =>
    costOf(needs[one]) < costOf(needs[best]) ? one : best,
  );
}

/** The problems' paths point into surface.json. */
export function classProblems(surface: PackSurface, policy: PackPolicy): Problem[] {
  const needs = needsOf(surface, policy);
  const own = needs[surface.class];
  const nearest = nearestClass(surface, policy);
  const changes = changesOf(needs[nearest]);
  const advice = changes
    ? `It fits no class. The nearest is ${nearest}: ${changes}.`
    : `As it is, it fits the class ${nearest}.`;
  const remedy =
    nearest === surface.class ? advice : `${advice} To stay ${surface.class}, ${changesOf(own)}.`;
  return unmet(own).map(({ what }) =>
    problem(['class'], 'class-shape', `a pack of class ${surface.class} must have ${what}`, remedy),
  );
}
