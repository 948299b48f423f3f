// What the page looks up in the charts.
import type { Chart, ChartState, Json, System } from '../../../../../schemas/generated/index.js';
import { charts } from '../../../../../spec/charts.js';
import { type Field, type FieldSet, field } from '../../../../../spec/kit/signals.js';
import { chartIn } from '../../../../../spec/kit/step.js';
import { signals } from '../../../../../spec/signals.js';
import { fieldsRead } from '../../../state-space/fields-read.js';
import { type Exit, type OutlinedState, outline } from '../../../state-space/outline.js';

export interface PlacedExit extends Exit {
  readonly chart: Chart;
  readonly from: string;
  /** Those that are tried before it, on the same event. */
  readonly earlier: readonly Exit[];
}

export interface Offer {
  readonly address: string;
  readonly type: string;
  readonly meaning: string;
  readonly fields: FieldSet;
}

export const outlines: ReadonlyMap<string, OutlinedState[]> = new Map(
  charts.map((chart) => [chart.name, outline(chart)]),
);

export const transitions: ReadonlyMap<string, PlacedExit> = new Map(
  charts.flatMap((chart) =>
    outline(chart).flatMap(({ path, exits }) =>
      exits.map((exit, index) => {
        const earlier = exits.slice(0, index).filter(({ event }) => event === exit.event);
        return [exit.id, { ...exit, chart, from: path, earlier }] as const;
      }),
    ),
  ),
);

/** From the chart's root to the innermost state. */
export function activePaths({ chart, value }: ChartState): string[] {
  const within = (path: string, inner: unknown): string[] => [
    path,
    ...(typeof inner === 'string'
      ? [`${path}.${inner}`]
      : Object.entries(inner ?? {}).flatMap(([name, rest]) => within(`${path}.${name}`, rest))),
  ];
  return within(chart, value);
}

const signalsOf = (chart: string) => signals.find((family) => family.charts.includes(chart));
const anyValue = (plain: Json): Field => field(typeof plain === 'boolean' ? 'boolean' : 'JSON', '', plain);

export function settingsOf(name: string): FieldSet {
  const family = signalsOf(name);
  const declared = family?.charts[0] === name ? family.settings : {};
  const context = Object.entries(chartIn(charts, name).config.context ?? {});
  const settable = context.filter(([key]) => family?.charts[0] !== name || key in declared);
  return Object.fromEntries(
    settable.map(([key, plain]) => [key, { ...(declared[key] ?? anyValue(plain)), plain }]),
  );
}

/** An event that one chart tells another is not declared, so its fields are those that the receiver reads. */
function undeclaredFields({ guards, actions }: Chart, exits: readonly Exit[]): FieldSet {
  const used = exits.map((exit) => [guards[exit.guard ?? ''], exit.actions.map((action) => actions[action])]);
  return Object.fromEntries(fieldsRead('event', used).map((name) => [name, anyValue(null)]));
}

/** The events that the reader can send. A chart that was started without its parent also takes those of other charts. */
export function offersOf(system: System): Offer[] {
  return Object.entries(system)
    .toReversed()
    .flatMap(([address, state]) => {
      const family = signalsOf(state.chart);
      const paths = activePaths(state);
      const active = outlines.get(state.chart)?.filter(({ path }) => paths.includes(path)) ?? [];
      if (active.some(({ node }) => node.type === 'final')) return [];
      const exits = active.toReversed().flatMap((each) => each.exits);
      const lacksParent = !address.includes('/') && family?.charts[0] !== state.chart;
      return [...new Set(exits.flatMap(({ event }) => event ?? []))].flatMap((type) => {
        const declared = family?.events[type];
        if (declared) return { address, type, meaning: declared.meaning, fields: declared.fields };
        const fields = undeclaredFields(
          chartIn(charts, state.chart),
          exits.filter(({ event }) => event === type),
        );
        return lacksParent
          ? { address, type, meaning: 'In a whole run, another chart sends this.', fields }
          : [];
      });
    });
}
