// The settings, stops, events and effects of each root chart.
import type { FieldSet, Signal, Signals } from '../../../spec/kit/signals.js';
import { blocks, code, prose, table } from './markdown.js';

const fieldTable = (heading: string, fields: FieldSet): string =>
  table(
    [heading, 'Type', 'Meaning'],
    Object.entries(fields).map(([name, { type, meaning }]) => [code(name), prose(type), prose(meaning)]),
  );

const signalSections = (kind: string, declared: Readonly<Record<string, Signal>>): string[] =>
  Object.entries(declared).flatMap(([type, { meaning, fields, answers }]) => [
    `**${kind} ${code(type)}.** ${prose(meaning)}${answers.length > 0 ? ` It is answered by ${answers.map(code).join(' or ')}.` : ''}`,
    fieldTable('Field', fields),
  ]);

export function signalsPage(signals: readonly Signals[]): string {
  return blocks(
    '# Settings, events and effects',
    'A chart begins with its settings. It asks its host for effects, and the host sends it events. Every field is always present, and null means unknown or none.',
    ...signals.flatMap(({ charts: [root = '', ...others], settings, stops = {}, events, effects }) => [
      `## The ${code(root)} chart`,
      others.length > 0 ? `This covers the charts that it starts: ${others.map(code).join(', ')}.` : '',
      fieldTable('Setting', settings),
      table(
        ['Stop', 'Meaning'],
        Object.entries(stops).map(([kind, { meaning }]) => [code(kind), prose(meaning)]),
      ),
      ...signalSections('Event', events),
      ...signalSections('Effect', effects),
    ]),
  );
}
