import { join } from 'node:path';
import { readText } from '../../../../schemas/load/read-text.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import { requirements } from '../../../../spec/catalogue.js';
import { charts } from '../../../../spec/charts.js';
import { transitionsOf } from '../../../../spec/kit/define.js';
import { toMachine } from '../../../../spec/kit/machine.js';
import { sourcePlaceOf } from '../../check/source-place.js';
import { drawChart } from '../../readable-spec/diagram.js';
import type { StudioData } from './studio-data.js';

const linkTo = (transition: string): string => `#${encodeURIComponent(transition)}`;

function sourceOf(transition: string): StudioData['sources'][string] | undefined {
  const place = sourcePlaceOf(charts, transition);
  if (!place) return undefined;
  const lines = readText(join(packageRoot, place.file))
    .split('\n')
    .slice(place.line - 1);
  const own = lines.slice(0, lines.findIndex((line) => line.includes('meta:')) + 1);
  const closing = own.length > 1 ? ' }' : '';
  return { ...place, text: own.map((line) => line.trim()).join(' ') + closing };
}

export async function describeSpec(): Promise<StudioData> {
  // XState refuses a target that does not exist, which a drawing would show as a stray box.
  for (const chart of charts) toMachine(chart);
  const transitions = charts.flatMap(({ config }) => transitionsOf(config));
  const cited = new Set(transitions.flatMap(({ meta }) => meta.requirements));
  const drawings: Record<string, string> = {};
  // Drops what the page does not use and rounds the coordinates, to keep the published file small.
  for (const chart of charts)
    drawings[chart.name] = (await drawChart(chart, [], linkTo))
      .replace(/ (id|xlink:title|font-family|xml:space|text-anchor(?=="start"))="[^"]*"/g, '')
      .replace(/ (points|d|x|y|font-size)="[^"]*"/g, (place) =>
        place.replace(/\d+\.\d+/g, (number) => Number(number).toFixed()),
      )
      .replaceAll('"', "'")
      .replaceAll('\n', '');
  return {
    drawings,
    sources: Object.fromEntries(
      transitions.flatMap(({ id }) => {
        const source = sourceOf(id);
        return source ? [[id, source]] : [];
      }),
    ),
    requirements: Object.fromEntries(
      [...requirements.values()]
        .filter(({ id }) => cited.has(id))
        .map(({ id, level, statement, reason }) => [id, { level, statement, reason }]),
    ),
  };
}
