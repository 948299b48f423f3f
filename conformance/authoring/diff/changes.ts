// What differs between two revisions of the spec, and whom each difference can fail.

import type { Chart } from '../../../schemas/generated/index.js';
import { canonicalJson } from '../../../schemas/load/canonical.js';
import { writeAction, writeCondition } from '../readable-spec/notation.js';
import { outline } from '../state-space/outline.js';
import type { SpecRevision } from './spec-revision.js';

export interface Change {
  readonly subject: 'transition' | 'state' | 'requirement' | 'capability' | 'fixture' | 'file';
  readonly id: string;
  readonly change: 'added' | 'removed' | 'changed';
  readonly fields: readonly { readonly name: string; readonly before?: unknown; readonly after?: unknown }[];
  /** A runtime that declares one of these may now fail. Empty if none can. */
  readonly may_fail: readonly string[];
}

type Fields = Readonly<Record<string, unknown>>;
type Items = ReadonlyMap<string, Fields>;
/** The capabilities in which a difference can fail a runtime, given the names of the fields that differ. */
type Risk = (change: Change['change'], names: readonly string[], item: Fields) => readonly string[];

function compare(subject: Change['subject'], before: Items, after: Items, risk: Risk): Change[] {
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((id) => {
    const [was = {}, is = {}] = [before.get(id), after.get(id)];
    const change = before.has(id) ? (after.has(id) ? 'changed' : 'removed') : 'added';
    const names = Object.keys({ ...was, ...is }).filter(
      (name) => canonicalJson(was[name]) !== canonicalJson(is[name]),
    );
    if (change === 'changed' && names.length === 0) return [];
    const fields = names.map((name) => ({ name, before: was[name], after: is[name] }));
    return { subject, id, change, fields, may_fail: risk(change, names, { ...was, ...is }) };
  });
}

const includesOtherThan = (names: readonly string[], harmless: readonly string[]): boolean =>
  names.some((name) => !harmless.includes(name));

/** Guards and actions are written out where they are used, so that a change to one shows at each such place. */
function partsOf(chart: Chart | undefined, other: Chart | undefined): { states: Items; transitions: Items } {
  const states = new Map<string, Fields>();
  const transitions = new Map<string, Fields>();
  if (!chart) return { states, transitions };
  const shared = new Set((other ? outline(other) : []).flatMap(({ exits }) => exits.map(({ id }) => id)));
  const written = (names: readonly string[] = []): string | undefined =>
    names.map((name) => (chart.actions[name] ? writeAction(chart.actions[name]) : name)).join('; ') ||
    undefined;
  for (const { path, node, exits } of outline(chart)) {
    const { description, type, initial } = node;
    const defaults = Object.entries(node.context ?? {}).map(([field, value]) => [`context.${field}`, value]);
    states.set(path, {
      description,
      type,
      initial,
      entry: written(node.entry),
      ...Object.fromEntries(defaults),
    });
    for (const exit of exits) {
      const condition = exit.guard === undefined ? undefined : chart.guards[exit.guard];
      // Only among transitions that both revisions have, so that adding one does not move all the rest.
      const onSameEvent = exits.filter(({ id, event }) => event === exit.event && shared.has(id));
      transitions.set(exit.id, {
        if: condition && writeCondition(condition),
        do: written(exit.actions),
        next: exit.to,
        place: shared.has(exit.id) ? onSameEvent.indexOf(exit) + 1 : undefined,
        for: exit.meta.requirements.join(', '),
      });
    }
  }
  return { states, transitions };
}

/** The chart, and each that starts it or starts one that does. */
function withAncestors(name: string, charts: readonly Chart[]): Set<string> {
  const names = new Set([name]);
  for (const child of names)
    for (const chart of charts)
      if (Object.values(chart.actions).some((action) => 'start' in action && action.start === child))
        names.add(chart.name);
  return names;
}

/** `replayed` holds the requirements that fail when a runtime differs from the charts. */
function capabilitiesAffectedBy(
  name: string,
  revisions: readonly SpecRevision[],
  replayed: readonly string[],
): string[] {
  const names = withAncestors(
    name,
    revisions.flatMap(({ charts }) => charts),
  );
  const requirements = revisions
    .flatMap(({ chapters }) => chapters)
    .filter(({ charts }) => charts.some((chart) => names.has(chart)))
    .flatMap((chapter) => chapter.requirements);
  const failedByReplay = requirements.filter(({ id }) => replayed.includes(id));
  const capabilities = (failedByReplay.length > 0 ? failedByReplay : requirements).map(
    ({ capability }) => capability,
  );
  return capabilities.length > 0 ? [...new Set(capabilities)] : ['core'];
}

export function chartChanges(
  before: SpecRevision,
  after: SpecRevision,
  replayed: readonly string[],
): Change[] {
  return [...new Set([...after.charts, ...before.charts].map(({ name }) => name))].flatMap((name) => {
    const [was, is] = [before, after].map(({ charts }) => charts.find((chart) => chart.name === name));
    const [old, current] = [partsOf(was, is), partsOf(is, was)];
    const risk: Risk = (change, names) =>
      change !== 'changed' || includesOtherThan(names, ['for', 'description'])
        ? capabilitiesAffectedBy(name, [before, after], replayed)
        : [];
    return [
      ...compare('state', old.states, current.states, risk),
      ...compare('transition', old.transitions, current.transitions, risk),
    ];
  });
}

export function catalogueChanges(before: SpecRevision, after: SpecRevision): Change[] {
  const requirementsOf = ({ chapters }: SpecRevision): Items =>
    new Map(chapters.flatMap(({ requirements }) => requirements.map(({ id, ...rest }) => [id, rest])));
  const capabilitiesOf = ({ chapters }: SpecRevision): Items =>
    new Map(
      chapters.flatMap(({ capabilities }) =>
        Object.entries(capabilities).map(([id, meaning]) => [id, { meaning }]),
      ),
    );
  // A new wording fails no runtime, but a requirement's invariants go with it to another capability.
  const risk: Risk = (change, names, { capability }) =>
    change === 'changed' && names.includes('capability') ? [String(capability)] : [];
  return [
    ...compare('requirement', requirementsOf(before), requirementsOf(after), risk),
    ...compare('capability', capabilitiesOf(before), capabilitiesOf(after), () => []),
  ];
}

export function fixtureChanges(before: Items, after: Items): Change[] {
  const risk: Risk = (change, names, { capability = 'core' }) =>
    change !== 'removed' && includesOtherThan(names, ['title', 'requirements', 'tags'])
      ? [String(capability).toLowerCase()]
      : [];
  return compare('fixture', before, after, risk).map((change) =>
    change.change === 'changed' ? change : { ...change, fields: [] },
  );
}
