import type {
  ChatCompletion,
  ChatCompletionChunk,
  ChatCompletionMessageFunctionToolCall,
} from 'openai/resources/chat/completions';
import type { CompletionUsage } from 'openai/resources/completions';
import type { Usage } from '../../../../schemas/generated/index.js';
import type { Dialect } from '../../../../spec/dialects/dialects.js';
import { EventLog, serverSentEvent } from '../../kit/event-log.js';
import type { Answer } from '../../kit/exchange.js';
import { fieldsOf } from '../../kit/inspection.js';
import { opaqueId } from '../../kit/opaque-id.js';
import { DEFAULT_REFUSAL, openaiPlatform, streamFailure } from '../../kit/openai-platform.js';
import type { EncodedAnswer, ProviderWire } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import { additionsOf, checkDialect } from './dialect.js';
import { interleaveCalls } from './interleave.js';
import { addQuirks, emptyChunks } from './quirks.js';
import { readChatRequest } from './rules.js';

export const wire: ProviderWire = {
  ...openaiPlatform,
  overflow: {
    message:
      "This model's maximum context length is 128000 tokens. However, your messages resulted in 131072 tokens. Please reduce the length of the messages.",
    code: 'context_length_exceeded',
    param: 'messages',
  },
  open: (signer, dialect) => (body, inspection) => {
    const read = readChatRequest(body, inspection);
    if (dialect) checkDialect(dialect, body, inspection, signer);
    const prompt =
      dialect?.needsMaxTokens && body.max_tokens == null ? { ...read, maxOutputTokens: undefined } : read;
    const streamsUsage = fieldsOf(body.stream_options).include_usage === true;
    return {
      prompt,
      respond: (answer) => render(answer, answer.model ?? prompt.model, streamsUsage, dialect ?? {}, signer),
    };
  },
};

function render(
  answer: Answer,
  model: string,
  streamsUsage: boolean,
  dialect: Partial<Dialect>,
  signer: Signer,
): EncodedAnswer {
  const additions = additionsOf(dialect, answer, signer);
  const head = { id: opaqueId('chatcmpl-'), created: Math.floor(Date.now() / 1000), model };
  const text = answer.parts.map((part) => (part.kind === 'text' ? part.text : '')).join('');
  const refusal = answer.finish === 'refusal' ? text || DEFAULT_REFUSAL : null;
  const calls = answer.parts
    .filter((part) => part.kind === 'call')
    .map(
      ({ id, name, arguments: input }, index): ChatCompletionMessageFunctionToolCall => ({
        id,
        type: 'function',
        function: { name, arguments: input },
        ...additions.call(index),
      }),
    );
  const content = refusal || (!text && calls.length > 0) ? null : text;
  const finish_reason = finishReason(answer, calls.length > 0);
  const usage = answer.usage && chatUsage(answer.usage, answer.reasoningTokens, dialect.countsReasoningApart);
  const tool_calls = calls.length > 0 ? calls : undefined;
  const added = Object.assign({}, ...additions.leading);
  if (added.content) added.content = [...added.content, { type: 'text', text }];
  const message = { role: 'assistant' as const, content, refusal, tool_calls, annotations: [], ...added };
  const body: ChatCompletion = {
    ...head,
    object: 'chat.completion',
    choices: [{ index: 0, message, logprobs: null, finish_reason }],
    usage,
  };

  const bare: ChatCompletionChunk = {
    ...head,
    object: 'chat.completion.chunk',
    choices: [],
    usage: streamsUsage ? null : undefined,
  };
  const chunk = (
    delta: ChatCompletionChunk.Choice.Delta,
    finish_reason: ChatCompletionChunk.Choice['finish_reason'] = null,
  ): ChatCompletionChunk => ({ ...bare, choices: [{ index: 0, delta, logprobs: null, finish_reason }] });

  const inOneChunk = answer.framing?.includes('one-chunk');

  function terminal(): object[] {
    const whole = { content, refusal, tool_calls: tool_calls?.map((call, index) => ({ index, ...call })) };
    const last = chunk(inOneChunk ? whole : {}, finish_reason);
    if (dialect.usageWithFinish === 'usage' || answer.framing?.includes('usage-with-finish'))
      return [{ ...last, usage }];
    if (dialect.usageWithFinish) return [{ ...last, x_groq: { usage } }];
    return streamsUsage && usage ? [last, { ...bare, usage }] : [last];
  }

  return {
    body,
    stream() {
      const log = new EventLog(
        chunk({ role: 'assistant', content: content === null ? null : '', refusal: null }),
      );
      log.add(...additions.leading.map((delta) => chunk(delta)));
      log.deltas(refusal ?? text, (piece) => chunk(refusal ? { refusal: piece } : { content: piece }));
      calls.forEach((call, index) => {
        log.begin(chunk({ tool_calls: [{ index, ...call, function: { ...call.function, arguments: '' } }] }));
        log.deltas(call.function.arguments, (piece) =>
          chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
        );
      });
      if (answer.framing?.includes('interleaved')) interleaveCalls(log.content);
      addQuirks(log.content, answer.framing);
      if (inOneChunk) log.content.length = 1;
      return {
        ...log,
        terminal: [...(answer.framing?.includes('empty-chunks') ? emptyChunks(bare) : []), ...terminal()],
        trailer: 'data: [DONE]\n\n',
        // This wire has no event types, so the noise is a chunk with unknown fields.
        noise: [{ ...chunk({}), obfuscation: 'x7Qp', future_field: true }],
        failure(fault) {
          const error = streamFailure(fault);
          return dialect.statusAsCode
            ? { ...chunk({}), error: { code: error.status, message: error.message } }
            : openaiPlatform.errorBody(error);
        },
        encode: serverSentEvent,
      };
    },
  };
}

function finishReason(
  { finish, framing = [] }: Answer,
  hasCalls: boolean,
): ChatCompletion.Choice['finish_reason'] {
  if (finish === 'max-tokens') return 'length';
  if (finish === 'content-filter') return 'content_filter';
  return hasCalls !== framing.includes('other-finish') ? 'tool_calls' : 'stop';
}

/** Where reasoning is counted apart, half of the output is taken for it unless the script says how much. */
function chatUsage(usage: Usage, scripted?: number, countsReasoningApart = false): CompletionUsage {
  const reasoning_tokens = scripted ?? (countsReasoningApart ? Math.floor(usage.output_tokens / 2) : 0);
  return {
    prompt_tokens: usage.input_tokens,
    completion_tokens: usage.output_tokens - (countsReasoningApart ? reasoning_tokens : 0),
    total_tokens: usage.input_tokens + usage.output_tokens,
    prompt_tokens_details: {
      cached_tokens: usage.cached_input_tokens ?? 0,
      cache_write_tokens: usage.cache_creation_input_tokens ?? 0,
    },
    completion_tokens_details: { reasoning_tokens },
  };
}
