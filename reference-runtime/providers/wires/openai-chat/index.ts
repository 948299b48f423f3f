import type {
  ChatCompletionChunk,
  ChatCompletionCreateParamsStreaming,
} from 'openai/resources/chat/completions';
import type { ReasoningEffort } from 'openai/resources/shared';
import type { CallItem, Item } from '../../../../schemas/generated/index.js';
import { turns } from '../../../../spec/history/turns.js';
import { argumentsText } from '../../kit/call-arguments.js';
import { bearerHeader, type Server, type WireCodec } from '../../kit/codec.js';
import { jsonOrText } from '../../kit/failure.js';
import { OpenAI } from '../../kit/openai-sdk.js';
import { objectSchema } from '../../kit/tool-schema.js';
import { isCount, reportedUsage } from '../../kit/usage.js';
import type { WireRequest, WireResponse } from '../../kit/wire.js';
import { openaiChat } from './description.js';
import { gatherReasoning, messagesOf, type Reasoning } from './history.js';

const bodyOf = (request: WireRequest, server: Server): ChatCompletionCreateParamsStreaming => ({
  model: request.model,
  stream: true,
  ...(server.dialect.usageWithFinish !== 'usage' && { stream_options: { include_usage: true } }),
  messages: [
    ...(request.instructions ? [{ role: 'system' as const, content: request.instructions }] : []),
    ...messagesOf(turns(request.items, 'openai-chat'), server),
  ],
  ...(request.tools.length > 0 && {
    tools: request.tools.map(({ name, description, input_schema }) =>
      openaiChat.tool(name, description, objectSchema(input_schema)),
    ),
  }),
  ...(request.forcedTool && { tool_choice: { type: 'function', function: { name: request.forcedTool } } }),
  reasoning_effort: request.effort as ReasoningEffort | undefined,
  [server.dialect.needsMaxTokens ? 'max_tokens' : 'max_completion_tokens']: request.maxOutputTokens,
  temperature: request.temperature,
  top_p: request.topP,
});

export const codec: WireCodec<ChatCompletionChunk & { x_groq?: Pick<ChatCompletionChunk, 'usage'> }> = {
  headers: bearerHeader,
  send: (request, options, server) => new OpenAI(options).chat.completions.create(bodyOf(request, server)),

  async read(events, model, onDelta, { host }) {
    const reasoning: Reasoning = {};
    const extras = new Map<CallItem, unknown>();
    const calls: CallItem[] = [];
    const openCalls = new Map<number, CallItem>();
    let text = '';
    let refused = false;
    let finishReason: string | undefined;
    let usage: ChatCompletionChunk['usage'];
    for await (const chunk of events) {
      model = chunk?.model || model;
      usage = chunk?.usage ?? chunk?.x_groq?.usage ?? usage;
      const choice = chunk?.choices?.[0];
      // Usage comes last, in a chunk with no choice.
      if (!choice && chunk?.usage && finishReason) break;
      finishReason = choice?.finish_reason || finishReason;
      const delta = choice?.delta ?? {};

      const content = partsOf(delta.content);
      onDelta({ kind: 'reasoning-delta', text: gatherReasoning(reasoning, delta) + content.thought });
      const said = content.text + (delta.refusal ?? '');
      refused ||= !!delta.refusal;
      text += said;
      onDelta({ kind: 'text-delta', text: said });

      for (const part of delta.tool_calls ?? []) {
        let call = openCalls.get(part.index);
        const piece = argumentsText(part.function?.arguments);
        if (!call || startsAnotherCall(call, part, piece)) {
          const name = part.function?.name || (call?.name ?? '');
          call = { kind: 'call', call_id: part.id ?? '', name, arguments: '' };
          openCalls.set(part.index, call);
          calls.push(call);
        }
        if ('extra_content' in part) extras.set(call, part.extra_content);
        call.name ||= part.function?.name ?? '';
        call.arguments += piece;
        onDelta({ kind: 'tool-arguments-delta', call_id: call.call_id, delta: piece });
      }
    }
    if (!finishReason) return undefined;
    const items: Item[] = [];
    const kept = (fields: object): Item => ({
      kind: 'opaque',
      wire: 'openai-chat',
      content: { ...fields, server: host },
    });
    if (Object.keys(reasoning).length > 0) items.push(kept(reasoning));
    if (text) items.push({ kind: 'text', text });
    return {
      kind: 'response',
      items: [
        ...items,
        ...calls.flatMap((call) =>
          extras.has(call) ? [kept({ extra_content: extras.get(call) }), call] : [call],
        ),
      ],
      ...(refused ? { finish: 'refusal' } : ending(finishReason)),
      model,
      ...reportedUsage({
        input_tokens: usage?.prompt_tokens,
        output_tokens: usage && outputTokens(usage),
        cached_input_tokens: usage?.prompt_tokens_details?.cached_tokens,
        cache_creation_input_tokens: usage?.prompt_tokens_details?.cache_write_tokens,
      }),
    };
  },
};

/**
 * Some servers give every call the same index, and tell them apart by id alone. Gemini's gives neither an index
 * nor an id, and sends each call whole. With one index and no ids, only the name or a second object shows it.
 */
function startsAnotherCall(
  open: CallItem,
  { id, index, function: called }: ChatCompletionChunk.Choice.Delta.ToolCall,
  piece: string,
): boolean {
  if (id) return !!called?.name && id !== open.call_id;
  if (called?.name && open.name && (index === undefined || called.name !== open.name)) return true;
  if (open.call_id || !piece.trimStart().startsWith('{')) return false;
  return open.arguments.trimEnd().endsWith('}') && typeof jsonOrText(open.arguments) === 'object';
}

/** Mistral sends a list of parts, some of which are reasoning. */
function partsOf(content: unknown): { text: string; thought: string } {
  if (!Array.isArray(content)) return { text: typeof content === 'string' ? content : '', thought: '' };
  return {
    text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    thought: content.map((part) => (part.type === 'thinking' ? partsOf(part.thinking).text : '')).join(''),
  };
}

/** xAI and Gemini leave reasoning out of `completion_tokens`, and have it only in the total. */
function outputTokens({
  prompt_tokens,
  completion_tokens,
  total_tokens,
}: NonNullable<ChatCompletionChunk['usage']>): unknown {
  return [prompt_tokens, completion_tokens, total_tokens].every(isCount)
    ? Math.max(completion_tokens, total_tokens - prompt_tokens)
    : completion_tokens;
}

/** OpenAI's words, and those that other servers pass on from the models behind them. */
const WHOLE = /^(stop(_sequence)?|tool_(calls?|use)|function_call|eos(_token)?|end(_turn)?|completed?)$/i;
const OUT_OF_TOKENS = /^((model_)?length|max_(output_)?tokens)$/i;

/** A reason that is not known to mean a whole answer is not taken for one. */
function ending(reason: string): Pick<WireResponse, 'finish' | 'reason'> {
  if (WHOLE.test(reason)) return { finish: 'complete' };
  return { finish: 'cut-short', reason: OUT_OF_TOKENS.test(reason) ? 'max_output_tokens' : reason };
}
