// Where a transition is written. A chart is plain data once it is loaded, so its source is searched.
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Chart } from '../../../schemas/generated/index.js';
import { readText } from '../../../schemas/load/read-text.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { outline } from '../state-space/outline.js';

export interface SourcePlace {
  /** From the root of the package. */
  readonly file: string;
  readonly line: number;
}

const key = (name: string): string => `(?<![\\w.-])['"]?${name.replaceAll('.', '\\.')}['"]?: `;

/** What is written, in this order, from the start of a chart to the `meta` of one of its transitions. */
function patternsUpTo(chart: Chart, id: string): string[] {
  return outline(chart).flatMap(({ path, exits }) => {
    const exit = exits.find((each) => each.id === id);
    if (!exit) return [];
    const onSameEvent = exits.filter(({ event }) => event === exit.event);
    return [
      `${key('id')}['"]${chart.name}['"]`,
      ...path
        .split('.')
        .slice(1)
        .flatMap((state) => [key('states'), `${key(state)}\\{`]),
      `${key(exit.event ?? 'always')}[[{]`,
      ...onSameEvent.slice(0, onSameEvent.indexOf(exit) + 1).map(() => key('meta')),
    ];
  });
}

function endOfLast(text: string, patterns: readonly string[]): number | undefined {
  let end: number | undefined;
  for (const pattern of patterns) {
    const search = new RegExp(pattern, 'g');
    search.lastIndex = end ?? 0;
    if (!search.test(text)) return undefined;
    end = search.lastIndex;
  }
  return end;
}

let sources: { file: string; text: string }[] | undefined;

export function sourcePlaceOf(charts: readonly Chart[], transition: string): SourcePlace | undefined {
  sources ??= globSync('spec/**/*.ts', { cwd: packageRoot })
    .map((file) => ({ file, text: readText(join(packageRoot, file)) }))
    .filter(({ text }) => text.includes('.createMachine('));
  const patterns = charts.flatMap((chart) => patternsUpTo(chart, transition));
  for (const { file, text } of sources) {
    const end = endOfLast(text, patterns);
    if (end !== undefined)
      return { file, line: text.slice(0, text.lastIndexOf('{', end)).split('\n').length };
  }
  return undefined;
}
