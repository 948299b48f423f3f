// The ways in which servers that call themselves compatible depart from the chunks of Chat Completions.
import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import type { Framing } from '../../../../schemas/generated/index.js';

type CallDelta = ChatCompletionChunk.Choice.Delta.ToolCall;

const CALL_QUIRKS: Readonly<Partial<Record<Framing, (call: CallDelta, position: number) => object>>> = {
  'no-index': () => ({ index: undefined }),
  'one-index': () => ({ index: 0 }),
  'no-ids': () => ({ id: undefined }),
  'changing-ids': ({ id }, position) => ({ id: id ?? `call_piece_${position}` }),
};

export function addQuirks(chunks: ChatCompletionChunk[], framing: readonly Framing[] = []): void {
  const calls = chunks.flatMap(({ choices }) => choices[0]?.delta.tool_calls ?? []);
  for (const name of framing)
    for (const [position, call] of calls.entries()) Object.assign(call, CALL_QUIRKS[name]?.(call, position));
}

/** One without `choices`, one with none in it, and one whose choice has no `delta`. */
export const emptyChunks = (bare: ChatCompletionChunk): object[] => [
  { ...bare, choices: undefined },
  bare,
  { ...bare, choices: [{ index: 0, finish_reason: null }] },
];
