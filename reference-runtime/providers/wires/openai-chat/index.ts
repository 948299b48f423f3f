import OpenAI from 'openai';
import type {
  ChatCompletionChunk,
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageFunctionToolCall,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import type { ReasoningEffort } from 'openai/resources/shared';
import type { CallItem, Item } from '../../../../schemas/generated/index.js';
import { type ModelItem, resultText, type Turn, turns } from '../../../../spec/history/turns.js';
import { bearerHeader, type WireCodec } from '../../kit/codec.js';
import { objectSchema } from '../../kit/tool-schema.js';
import { reportedUsage } from '../../kit/usage.js';
import type { WireRequest, WireResponse } from '../../kit/wire.js';
import { openaiChat } from './description.js';

/** OpenAI sends no reasoning on this wire. Other servers do, and some want it back under the same name. */
const REASONING_FIELDS = ['reasoning_content', 'reasoning'];

const bodyOf = (request: WireRequest): ChatCompletionCreateParamsStreaming => ({
  model: request.model,
  stream: true,
  stream_options: { include_usage: true },
  store: false,
  messages: [
    ...(request.instructions ? [{ role: 'system' as const, content: request.instructions }] : []),
    ...messagesOf(turns(request.items, 'openai-chat')),
  ],
  ...(request.tools.length > 0 && {
    tools: request.tools.map(({ name, description, input_schema }) =>
      openaiChat.tool(name, description, objectSchema(input_schema)),
    ),
  }),
  ...(request.forcedTool && { tool_choice: { type: 'function', function: { name: request.forcedTool } } }),
  reasoning_effort: request.effort as ReasoningEffort | undefined,
  max_completion_tokens: request.maxOutputTokens,
  temperature: request.temperature,
  top_p: request.topP,
});

export const codec: WireCodec<ChatCompletionChunk> = {
  headers: bearerHeader,
  send: (request, options) => new OpenAI(options).chat.completions.create(bodyOf(request)),

  async read(events, model, onDelta) {
    const reasoning: Record<string, string> = {};
    const calls: CallItem[] = [];
    const openCalls = new Map<number, CallItem>();
    let text = '';
    let refused = false;
    let finishReason: string | undefined;
    let usage: ChatCompletionChunk['usage'];
    for await (const chunk of events) {
      model = chunk?.model || model;
      usage = chunk?.usage ?? usage;
      const choice = chunk?.choices?.[0];
      // Usage comes last, in a chunk with no choice.
      if (!choice && chunk?.usage && finishReason) break;
      finishReason = choice?.finish_reason || finishReason;
      const delta = choice?.delta ?? {};

      const field = REASONING_FIELDS.find((name) => Reflect.get(delta, name));
      const thought: unknown = field && Reflect.get(delta, field);
      if (field && typeof thought === 'string') {
        reasoning[field] = (reasoning[field] ?? '') + thought;
        onDelta({ kind: 'reasoning-delta', text: thought });
      }
      const said = (delta.content ?? '') + (delta.refusal ?? '');
      refused ||= !!delta.refusal;
      text += said;
      onDelta({ kind: 'text-delta', text: said });

      for (const part of delta.tool_calls ?? []) {
        let call = openCalls.get(part.index);
        // Some servers give every call the same index, and tell them apart by id alone.
        if (!call || (part.id && part.function?.name && part.id !== call.call_id)) {
          call = { kind: 'call', call_id: part.id ?? '', name: '', arguments: '' };
          openCalls.set(part.index, call);
          calls.push(call);
        }
        const piece = part.function?.arguments ?? '';
        call.name ||= part.function?.name ?? '';
        call.arguments += piece;
        onDelta({ kind: 'tool-arguments-delta', call_id: call.call_id, delta: piece });
      }
    }
    if (!finishReason) return undefined;
    const items: Item[] = [];
    if (Object.keys(reasoning).length > 0)
      items.push({ kind: 'opaque', wire: 'openai-chat', content: reasoning });
    if (text) items.push({ kind: 'text', text });
    return {
      kind: 'response',
      items: [...items, ...calls],
      ...(refused ? { finish: 'refusal' } : ending(finishReason)),
      model,
      ...reportedUsage({
        input_tokens: usage?.prompt_tokens,
        output_tokens: usage?.completion_tokens,
        cached_input_tokens: usage?.prompt_tokens_details?.cached_tokens,
        cache_creation_input_tokens: usage?.prompt_tokens_details?.cache_write_tokens,
      }),
    };
  },
};

function messagesOf(turns: readonly Turn[]): ChatCompletionMessageParam[] {
  const sent: ChatCompletionMessageParam[] = [];
  for (const { said, results, prompts } of turns) {
    if (said.some((item) => item.kind !== 'opaque')) sent.push(assistantMessage(said));
    for (const result of results) {
      sent.push({ role: 'tool', tool_call_id: result.call_id, content: resultText(result) });
    }
    for (const { text } of prompts) sent.push({ role: 'user', content: text });
  }
  return sent;
}

function assistantMessage(said: ModelItem[]): ChatCompletionMessageParam {
  const reasoning = {};
  const texts: string[] = [];
  const calls: ChatCompletionMessageFunctionToolCall[] = [];
  for (const item of said) {
    if (item.kind === 'opaque') Object.assign(reasoning, item.content);
    else if (item.kind === 'text') texts.push(item.text);
    else
      calls.push({
        id: item.call_id,
        type: 'function',
        function: { name: item.name, arguments: item.arguments },
      });
  }
  return {
    role: 'assistant',
    content: texts.join('\n\n') || null,
    tool_calls: calls.length > 0 ? calls : undefined,
    ...reasoning,
  };
}

/** A reason that is not known to mean a whole answer is not taken for one. */
function ending(reason: string): Pick<WireResponse, 'finish' | 'reason'> {
  if (['stop', 'tool_calls', 'function_call'].includes(reason)) return { finish: 'complete' };
  return { finish: 'cut-short', reason: reason === 'length' ? 'max_output_tokens' : reason };
}
