import type { ChatCompletionChunk } from 'openai/resources/chat/completions';

/** Sends the first chunk of every call, then the second of every call, and so on. Only `index` tells them apart. */
export function interleaveCalls(chunks: ChatCompletionChunk[]): void {
  const sent = new Map<number, number>();
  const rounds = new Map<ChatCompletionChunk, number>();
  for (const chunk of chunks) {
    const index = chunk.choices[0]?.delta.tool_calls?.[0]?.index;
    if (index === undefined) continue;
    sent.set(index, (sent.get(index) ?? 0) + 1);
    rounds.set(chunk, sent.get(index) ?? 0);
  }
  chunks.sort((one, other) => (rounds.get(one) ?? 0) - (rounds.get(other) ?? 0));
}
