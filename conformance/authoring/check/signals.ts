// Do the charts and the environments keep to what is declared? A field that nobody supplies would silently read as null.
import type { Chart } from '../../../schemas/generated/index.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import type { Signals } from '../../../spec/kit/signals.js';
import { fieldsRead } from '../state-space/fields-read.js';
import { outline } from '../state-space/outline.js';

const lacking = (wanted: readonly string[], given: object): string[] =>
  wanted.filter((name) => !(name in given));

function effectFaults({ name: chart, actions }: Chart, { effects }: Signals): string[] {
  return Object.entries(actions).flatMap(([name, action]) => {
    if (!('emit' in action)) return [];
    const declared = effects[action.emit]?.fields;
    const emits = `${name} in the ${chart} chart emits ${action.emit}`;
    if (!declared) return `${emits}, which is not declared`;
    return [
      ...lacking(Object.keys(declared), action.with).map((field) => `${emits} without its field ${field}`),
      ...lacking(Object.keys(action.with), declared).map(
        (field) => `${emits} with the undeclared field ${field}`,
      ),
    ];
  });
}

function eventFaults(chart: Chart, { events }: Signals, all: readonly Chart[]): string[] {
  const states = outline(chart);
  const told = all.flatMap(({ actions }) => Object.values(actions)).filter((action) => 'tell' in action);
  return states
    .flatMap(({ exits }) => exits)
    .flatMap(({ id, event, guard, actions, to }) => {
      if (event === undefined) return [];
      const senders = [
        events[event]?.fields ?? [],
        ...told.filter((tell) => tell.event === event).map((tell) => tell.with),
      ].flat();
      const entry = states.find(({ path }) => path === to)?.node.entry ?? [];
      const used = [
        guard && chart.guards[guard],
        ...[...actions, ...entry].map((name) => chart.actions[name]),
      ];
      return senders
        .flatMap((fields) => lacking(fieldsRead('event', used), fields))
        .map((field) => `${id} reads event.${field}, which ${event} does not carry`);
    });
}

export function chartFaults(charts: readonly Chart[], signals: readonly Signals[]): string[] {
  return charts.flatMap((chart) => {
    const declared = signals.find((each) => each.charts.includes(chart.name));
    if (!declared) return `no signals are declared for the ${chart.name} chart`;
    const read = fieldsRead('context', [chart.guards, chart.actions]);
    return [
      ...effectFaults(chart, declared),
      ...eventFaults(chart, declared, charts),
      ...lacking(read, chart.config.context ?? {}).map(
        (field) => `the ${chart.name} chart reads ${field}, which is not in its context`,
      ),
    ];
  });
}

export function sentFaults(event: ChartEvent, { events }: Signals): string[] {
  const declared = events[event.type]?.fields;
  if (!declared) return [`an environment sends ${event.type}, which is not declared`];
  return lacking(Object.keys(declared), event).map(
    (field) => `an environment sends ${event.type} without ${field}`,
  );
}
