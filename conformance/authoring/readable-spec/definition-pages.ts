// The pages and tables that define the algorithm, the operators, the functions and the fields of the charts.
import { join } from 'node:path';
import type { Chart, FunctionVectors } from '../../../schemas/generated/index.js';
import { readText } from '../../../schemas/load/read-text.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { type Definitions, meaningOfEvent, meaningOfField } from './definitions.js';
import { operatorVectors } from './function-vectors.js';
import { blocks, code, link, prose, table } from './markdown.js';
import { writeAction, writeCondition } from './notation.js';

const SHOWN_EXAMPLES = 4;
const MAX_SHOWN_LENGTH = 300;

const json = (value: unknown): string => JSON.stringify(value);

export const functionLink = (name: string): string => link(code(name), `functions.md#${name.toLowerCase()}`);

export const contextTable = (chart: Chart): string =>
  table(
    ['Context field', 'Default', 'Meaning'],
    Object.entries(chart.config.context ?? {}).map(([field, value]) => [
      code(field),
      code(json(value)),
      prose(meaningOfField(chart, field) ?? ''),
    ]),
  );

export function toldEventsSection(charts: readonly Chart[]): string {
  const rows = charts.flatMap((chart) =>
    Object.values(chart.actions).flatMap((action) =>
      'tell' in action
        ? [
            [
              code(action.event),
              prose(meaningOfEvent(action.event, chart, charts) ?? ''),
              code(chart.name),
              code(writeAction(action)),
            ],
          ]
        : [],
    ),
  );
  return blocks(
    '## Events between charts',
    'A chart sends these within a step. The last column gives the recipient, and the value of each field.',
    table(['Event', 'Meaning', 'Sender', 'Sent as'], rows),
  );
}

export const typesSection = ({ types }: Definitions): string =>
  blocks(
    '## Types',
    ...Object.entries(types).flatMap(([name, members]) => [
      `### ${name}`,
      table(
        ['Value or field', 'Meaning'],
        Object.entries(members).map(([member, meaning]) => [code(member), meaning]),
      ),
    ]),
  );

export function stepPage(definitions: Definitions): string {
  const rows = Object.entries(definitions.operators).map(([name, { is }]) => [
    code(name),
    is,
    operatorVectors(name, definitions)
      .map(({ condition, gives }) => `${code(writeCondition(condition) || 'no conditions')} is ${gives}`)
      .join('; '),
  ]);
  return readText(join(packageRoot, 'spec/kit/step.md'))
    .replace('<!-- operators -->', () => table(['Operator', 'Holds when', 'Examples'], rows))
    .trimEnd();
}

export function functionsPage({ functions }: Definitions, calls: FunctionVectors): string {
  const sections = (usedByCharts: boolean): string[] =>
    [...functions]
      .filter(([name]) => calls.functions[name]?.used_by_charts === usedByCharts)
      .flatMap(([name, { signature, is, wording }]) => {
        const all = calls.functions[name]?.vectors ?? [];
        const short = all.filter((call) => json(call).length <= MAX_SHOWN_LENGTH).slice(0, SHOWN_EXAMPLES);
        const shown =
          short.length > 0
            ? short
            : all.toSorted((one, other) => json(one).length - json(other).length).slice(0, 1);
        return [
          `### ${name}`,
          `${code(signature)}: ${is}${wording ? ' The wording of its sentences is open.' : ''}`,
          table(
            ['Given', 'Gives'],
            shown.map(({ given, gives }) => [code(json(given).slice(1, -1)), code(json(gives))]),
          ),
        ];
      });
  return blocks(
    '# Functions',
    'Each function that a chart applies or a requirement names. All are pure. Sizes are in bytes of UTF-8, `floor` rounds down, and null also stands for an argument that is absent. [vectors/functions.json](vectors/functions.json) has more examples.',
    'An item is an entry of [a conversation](../../schemas/conversation.schema.json). A setup is the parameters of [a run](../../schemas/run.schema.json).',
    '## Functions that the charts apply',
    ...sections(true),
    '## Functions that a host uses',
    'An interpreter needs none of these. A host uses them to perform effects, and to fill in the fields of events.',
    ...sections(false),
  );
}
