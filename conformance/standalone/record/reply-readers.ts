// What each wire's replies say. A body is read as a stream of one event.
import type { ScriptedTurn, WireName } from '../../../schemas/generated/index.js';
import { fieldsOf, type JsonObject, objectsIn } from '../../model/kit/inspection.js';

export interface ParsedCall {
  name: string;
  arguments: string;
}

/** Filled in event by event. */
export interface ParsedReply {
  think: string;
  say: string;
  /** By whatever the wire numbers them with. */
  readonly calls: Map<unknown, ParsedCall>;
  /** Absent until the wire says how the reply ended. */
  finish?: NonNullable<ScriptedTurn['finish']>;
  usage?: { input: number; output: number };
}

const textIn = (value: unknown): string => (typeof value === 'string' ? value : '');
const sum = (...counts: unknown[]): number =>
  counts.reduce<number>((total, count) => total + (Number.isInteger(count) ? Number(count) : 0), 0);

const ENDINGS: readonly [RegExp, ParsedReply['finish']][] = [
  [/^(length|max_tokens|max_output_tokens)$/i, 'max-tokens'],
  [/^(content_filter|safety|recitation|blocklist|prohibited_content|spii)$/i, 'content-filter'],
  [/^refusal$/, 'refusal'],
  [/^pause_turn$/, 'paused'],
  [/^MALFORMED_FUNCTION_CALL$/, 'malformed-call'],
];

function end(reply: ParsedReply, reason: unknown): void {
  if (typeof reason === 'string')
    reply.finish ??= ENDINGS.find(([pattern]) => pattern.test(reason))?.[1] ?? 'complete';
}

function readChat(event: JsonObject, reply: ParsedReply): void {
  const [choice = {}] = objectsIn(event.choices);
  const message = fieldsOf(choice.delta ?? choice.message);
  reply.say += textIn(message.content) + textIn(message.refusal);
  reply.think += textIn(message.reasoning_content ?? message.reasoning);
  if (message.refusal) end(reply, 'refusal');
  for (const piece of objectsIn(message.tool_calls)) {
    const key = piece.index ?? reply.calls.size;
    const call = reply.calls.get(key) ?? { name: '', arguments: '' };
    call.name ||= textIn(fieldsOf(piece.function).name);
    call.arguments += textIn(fieldsOf(piece.function).arguments);
    reply.calls.set(key, call);
  }
  end(reply, choice.finish_reason);
  const usage = fieldsOf(event.usage);
  if (event.usage) reply.usage = { input: sum(usage.prompt_tokens), output: sum(usage.completion_tokens) };
}

function readMessages(event: JsonObject, reply: ParsedReply): void {
  const message = fieldsOf(event.message ?? event);
  const delta = fieldsOf(event.delta);
  for (const block of [...objectsIn(message.content), fieldsOf(event.content_block), delta]) {
    reply.say += textIn(block.text);
    reply.think += textIn(block.thinking);
    if (block.type !== 'tool_use') continue;
    const whole = event.content_block ? '' : JSON.stringify(block.input ?? {});
    reply.calls.set(event.index ?? block, { name: textIn(block.name), arguments: whole });
  }
  const call = reply.calls.get(event.index);
  if (call) call.arguments += textIn(delta.partial_json);
  end(reply, delta.stop_reason ?? message.stop_reason);
  if (!message.usage) return;
  const usage = fieldsOf(message.usage);
  const input = sum(usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens);
  reply.usage = { input: Math.max(input, reply.usage?.input ?? 0), output: sum(usage.output_tokens) };
}

function readResponses(event: JsonObject, reply: ParsedReply): void {
  const done = event.type === 'response.output_item.done' ? [fieldsOf(event.item)] : [];
  for (const item of [...done, ...objectsIn(event.output)]) {
    for (const { text } of objectsIn(item.summary)) reply.think += textIn(text);
    for (const { text, refusal } of item.type === 'message' ? objectsIn(item.content) : []) {
      reply.say += textIn(text ?? refusal);
      if (refusal) end(reply, 'refusal');
    }
    if (item.type === 'function_call' || item.type === 'custom_tool_call')
      reply.calls.set(item, { name: textIn(item.name), arguments: textIn(item.arguments ?? item.input) });
  }
  const response = fieldsOf(event.response ?? event);
  if (response.status !== 'completed' && response.status !== 'incomplete') return;
  end(reply, fieldsOf(response.incomplete_details).reason ?? response.status);
  const usage = fieldsOf(response.usage);
  if (response.usage) reply.usage = { input: sum(usage.input_tokens), output: sum(usage.output_tokens) };
}

function readGemini(event: JsonObject, reply: ParsedReply): void {
  const [candidate = {}] = objectsIn(event.candidates);
  for (const part of objectsIn(fieldsOf(candidate.content).parts)) {
    reply[part.thought ? 'think' : 'say'] += textIn(part.text);
    const { name, args = {} } = fieldsOf(part.functionCall);
    if (name) reply.calls.set(part, { name: textIn(name), arguments: JSON.stringify(args) });
  }
  end(reply, fieldsOf(event.promptFeedback).blockReason ? 'safety' : candidate.finishReason);
  const { promptTokenCount, candidatesTokenCount, thoughtsTokenCount } = fieldsOf(event.usageMetadata);
  if (event.usageMetadata)
    reply.usage = { input: sum(promptTokenCount), output: sum(candidatesTokenCount, thoughtsTokenCount) };
}

export const replyReaders: Readonly<Record<WireName, (event: JsonObject, reply: ParsedReply) => void>> = {
  'openai-responses': readResponses,
  'anthropic-messages': readMessages,
  'openai-chat': readChat,
  gemini: readGemini,
};
