import type {
  CallItem,
  Item,
  OpaqueItem,
  ResultItem,
  TextItem,
  UserItem,
  WireName,
} from '../../schemas/generated/index.js';

export const REASONING_TYPES: readonly unknown[] = ['reasoning', 'thinking', 'redacted_thinking'];

export type ModelItem = TextItem | CallItem | OpaqueItem;

/** What the model said without a break, and what it was told next. Any of the lists may be empty. */
export interface Turn {
  readonly said: ModelItem[];
  readonly results: ResultItem[];
  readonly prompts: UserItem[];
}

export const isFromModel = (item: Item | undefined): boolean =>
  item !== undefined && item.kind !== 'user' && item.kind !== 'result';

/** FOLLOW-1, FOLLOW-4, LOOP-16, WIRE-5: groups a history in order, leaving out the model's blank text and the opaque items of other wires. */
export function turns(items: readonly Item[], wire: WireName): Turn[] {
  let turn: Turn = { said: [], results: [], prompts: [] };
  const all = [turn];
  for (const item of items) {
    if (item.kind === 'result') turn.results.push(item);
    else if (item.kind === 'user') turn.prompts.push(item);
    else if (item.kind === 'call' || (item.kind === 'text' ? !isBlank(item.text) : item.wire === wire)) {
      if (turn.results.length > 0 || turn.prompts.length > 0) {
        turn = { said: [], results: [], prompts: [] };
        all.push(turn);
      }
      turn.said.push(item);
    }
  }
  return all;
}

export function isReasoning(item: Item): boolean {
  return item.kind === 'opaque' && REASONING_TYPES.includes(item.content.type);
}

export function resultText(result: ResultItem): string {
  return result.failed && isBlank(result.text) ? 'The tool failed and gave no reason.' : result.text;
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}
