// What the sweeps are put together from.
import type { LoopFixture, ScriptedTool, ScriptedTurn, Text } from '../../../../schemas/generated/index.js';
import { requirementOf } from '../../../../spec/catalogue.js';

export const SWEEP = 'sweep';

type Body = Omit<LoopFixture, 'id' | 'title' | 'capability' | 'requirements'>;

/** A sweep states little more than that the run gets to its end. The conservation invariants judge the values. */
export function sweep(name: string, title: string, requirements: string[], body: Body): LoopFixture {
  const { capability } = requirementOf(requirements[0] ?? '');
  return { id: `${SWEEP}/${name}`, title, capability, requirements, since: '1.1', tags: ['sweep'], ...body };
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const DONE: ScriptedTurn = { say: 'Done.' };

/** Expecting the instructions also skips the case for a manifest that has no place for them. */
export const INSTRUCTIONS = 'Keep to the house rules.\nName your sources.';
export const WITH_INSTRUCTIONS: ScriptedTurn = { expect: { instructions: { contains: 'house rules' } } };

export type Table<Value> = Readonly<Record<string, Value>>;

const toolNameFor = (name: string): string => name.replaceAll('-', '_');

/** A tool for each value of a table, named after it. */
export const toolsFor = <Value>(
  table: Table<Value>,
  tool: (value: Value) => ScriptedTool,
): Record<string, ScriptedTool> =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [toolNameFor(name), tool(value)]));

/** A turn for each value of a table, which calls the tool that is named after it. */
export const turnsFor = <Value>(
  table: Table<Value>,
  input: (value: Value) => Record<string, unknown> = () => ({}),
): ScriptedTurn[] =>
  Object.entries(table).map(([name, value]) => ({ call: { [toolNameFor(name)]: input(value) } }));

export const ranFor = (table: Table<unknown>): string[] => Object.keys(table).map(toolNameFor);

export const inArguments = (text: Text): Record<string, unknown> => ({ text });
