// The definitions in spec/*/definitions.yaml, and what the charts and requirements use without one.
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Chart, SpecDefinitions } from '../../../schemas/generated/index.js';
import { load } from '../../../schemas/load/load.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import type { Signals } from '../../../spec/kit/signals.js';
import { signals } from '../../../spec/signals.js';
import { outline } from '../state-space/outline.js';
import type { Contents } from './contents.js';

export interface FunctionDefinition {
  readonly signature: string;
  readonly is: string;
  readonly wording?: boolean;
}

export interface Definitions extends Required<Pick<SpecDefinitions, 'operators' | 'types'>> {
  readonly functions: ReadonlyMap<string, FunctionDefinition>;
}

const JSON_TYPE = /^(boolean|integer|text|null|".*")$/;

export function loadDefinitions(): Definitions {
  const files = globSync('spec/*/definitions.yaml', { cwd: packageRoot })
    .sort()
    .map((file) => load('SpecDefinitions', join(packageRoot, file)).value);
  const functions = files
    .flatMap((file) => Object.entries(file.functions ?? {}))
    .map(([signature, rest]) => [signature.replace(/\(.*/, ''), { signature, ...rest }] as const);
  return {
    operators: Object.assign({}, ...files.map(({ operators }) => operators)),
    types: Object.assign({}, ...files.map(({ types }) => types)),
    functions: new Map(functions),
  };
}

/** The names that the charts' guards and actions hold under a key, such as `apply`. */
export function namesUnder(key: string, charts: readonly Chart[]): string[] {
  const text = JSON.stringify(charts.map(({ guards, actions }) => [guards, actions]));
  return [...new Set([...text.matchAll(new RegExp(`"${key}":"([^"]+)"`, 'g'))].map(([, name = '']) => name))];
}

const signalsOf = ({ name }: Chart): Signals | undefined =>
  signals.find(({ charts }) => charts.includes(name));

export const meaningOfField = (chart: Chart, field: string): string | undefined =>
  chart.config.meta?.fields?.[field] ?? signalsOf(chart)?.settings[field]?.meaning;

export const meaningOfEvent = (type: string, chart: Chart, all: readonly Chart[]): string | undefined =>
  all.map(({ config }) => config.meta?.tells?.[type]).find(Boolean) ??
  signalsOf(chart)?.events[type]?.meaning;

function missingInChart(chart: Chart, all: readonly Chart[]): string[] {
  const actions = Object.values(chart.actions);
  const events = new Set([
    ...outline(chart).flatMap(({ exits }) => exits.flatMap(({ event }) => event ?? [])),
    ...actions.flatMap((action) => ('tell' in action ? action.event : [])),
  ]);
  return [
    ...Object.keys(chart.config.context ?? {})
      .filter((field) => !meaningOfField(chart, field))
      .map((field) => `The field ${field} has no definition in meta.fields of the ${chart.name} chart.`),
    ...[...events]
      .filter((type) => !meaningOfEvent(type, chart, all))
      .map((type) => `The event ${type} has no definition in signals.ts or in meta.tells of its sender.`),
    ...actions
      .flatMap((action) =>
        'emit' in action && !signalsOf(chart)?.effects[action.emit]?.meaning ? action.emit : [],
      )
      .map((type) => `The effect ${type} has no definition in signals.ts.`),
  ];
}

/** A sentence for each thing that has no definition. */
export function missingDefinitions(
  { operators, functions, types }: Definitions,
  { charts, chapters }: Pick<Contents, 'charts' | 'chapters'>,
): string[] {
  const cited = chapters.flatMap(({ requirements }) =>
    requirements.flatMap((each) => each.enforcedBy?.functions ?? []),
  );
  const fieldTypes = signals
    .flatMap(({ settings, events, effects }) => [
      settings,
      ...[...Object.values(events), ...Object.values(effects)].map(({ fields }) => fields),
    ])
    .flatMap((fields) => Object.values(fields).flatMap(({ type }) => type.split(' or ')));
  const lacking = (kind: string, names: readonly string[], has: (name: string) => boolean): string[] =>
    [...new Set(names)]
      .filter((name) => !has(name))
      .map((name) => `The ${kind} ${name} has no definition in its chapter's definitions.yaml.`);
  return [
    ...charts.flatMap((chart) => missingInChart(chart, charts)),
    ...lacking('operator', namesUnder('(?:test|combine)', charts), (name) => name in operators),
    ...lacking('function', [...namesUnder('apply', charts), ...cited], (name) => functions.has(name)),
    ...lacking('type', fieldTypes, (name) => JSON_TYPE.test(name) || name in types),
  ];
}
