import type { ContentBlock, Usage as MessagesUsage, StopReason } from '@anthropic-ai/sdk/resources/messages';
import type { Usage } from '../../../../schemas/generated/index.js';
import { parseExact } from '../../../../schemas/load/exact-json.js';
import type { Answer } from '../../kit/exchange.js';
import { fieldsOf, parseOr } from '../../kit/inspection.js';
import { opaqueId } from '../../kit/opaque-id.js';
import type { ProviderWire } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import { type MessageBody, messageEvents } from './events.js';
import { MessagesMemory } from './memory.js';
import { checkSurrogates, readMessagesRequest } from './rules.js';

const ERROR_TYPES: Readonly<Record<number, string>> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  409: 'conflict_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  504: 'timeout_error',
  529: 'overloaded_error',
};

const STOP_REASONS: Readonly<Record<Answer['finish'], StopReason>> = {
  complete: 'end_turn',
  'max-tokens': 'max_tokens',
  'content-filter': 'refusal',
  refusal: 'refusal',
  paused: 'pause_turn',
  'malformed-call': 'end_turn',
};

const caller = { type: 'direct' } as const;

export const wire: ProviderWire = {
  requestIdHeader: 'request-id',
  overloadedStatus: 529,
  overflow: { message: 'prompt is too long: 204800 tokens > 200000 maximum' },
  typeErrorWording: (path, expected, missing) => ({
    message: `${path}: ${missing ? 'Field required' : `Input should be a valid ${expected}`}`,
  }),
  errorBody: ({ status, message, code }) => ({
    type: 'error',
    error: {
      type: ERROR_TYPES[status] ?? (status >= 500 ? 'api_error' : 'invalid_request_error'),
      message,
      details: code && { error_code: code },
    },
  }),
  open(signer) {
    const memory = new MessagesMemory();
    return (given, inspection, text) => {
      checkSurrogates(inspection, text);
      const request = memory.resolve(given, inspection);
      const { prompt, runningServerTools, context } = readMessagesRequest(
        request,
        inspection,
        signer,
        memory,
      );
      return {
        prompt,
        respond(answer) {
          const { blocks, rawInputs } = contentBlocks(answer, signer);
          const content = [...runningServerTools.map(searchResult), ...blocks];
          const body = messageBody(answer, prompt.model, content);
          memory.keep(request, body.id, content.map(fieldsOf), answer.finish === 'paused', context);
          return { body, stream: () => messageEvents(body, rawInputs) };
        },
      };
    };
  },
};

function contentBlocks({ parts, finish }: Answer, signer: Signer) {
  const rawInputs = new Map<ContentBlock, string>();
  const blocks = parts.flatMap((part): ContentBlock[] => {
    switch (part.kind) {
      case 'text':
        // The SDK's type has `citations: null`, but the provider leaves the field out, and some clients refuse null.
        return [{ type: 'text', text: part.text } as ContentBlock];
      case 'reasoning': {
        const { text, redacted } = part;
        return redacted
          ? [{ type: 'redacted_thinking', data: signer.seal('anthropic-messages', { text, redacted }) }]
          : [{ type: 'thinking', thinking: text, signature: signer.sign('anthropic-messages', text) }];
      }
      case 'call': {
        // Only a stream can carry arguments that are not JSON. A body has an empty input in their place.
        const input = parseOr(part.arguments, {}, parseExact);
        const block: ContentBlock = { type: 'tool_use', id: part.id, name: part.name, input, caller };
        rawInputs.set(block, part.arguments);
        return [block];
      }
      default: {
        const id = opaqueId('srvtoolu_');
        const input = { query: 'example' };
        const use: ContentBlock = { type: 'server_tool_use', id, name: 'web_search', input, caller };
        return finish === 'paused' ? [use] : [use, searchResult(id)];
      }
    }
  });
  return { blocks, rawInputs };
}

function searchResult(tool_use_id: string): ContentBlock {
  const page = {
    title: 'Example',
    url: 'https://example.com/',
    encrypted_content: opaqueId(),
    page_age: null,
  };
  return {
    type: 'web_search_tool_result',
    tool_use_id,
    caller,
    content: [{ type: 'web_search_result', ...page }],
  };
}

function messageBody(answer: Answer, model: string, content: ContentBlock[]): MessageBody {
  const callsTools = answer.finish === 'complete' && content.some((block) => block.type === 'tool_use');
  const stop_reason = callsTools ? 'tool_use' : STOP_REASONS[answer.finish];
  return {
    id: opaqueId('msg_'),
    type: 'message',
    role: 'assistant',
    model: answer.model ?? model,
    content,
    container: null,
    diagnostics: null,
    stop_reason,
    stop_details: stop_reason === 'refusal' ? { type: 'refusal', category: null, explanation: null } : null,
    stop_sequence: null,
    usage: answer.usage && messagesUsage(answer.usage),
  };
}

/** This wire counts cached tokens apart from `input_tokens`. */
function messagesUsage(usage: Usage): MessagesUsage {
  const { cached_input_tokens: read = 0, cache_creation_input_tokens: written = 0 } = usage;
  return {
    input_tokens: usage.input_tokens - read - written,
    cache_creation_input_tokens: written,
    cache_read_input_tokens: read,
    cache_creation: { ephemeral_5m_input_tokens: written, ephemeral_1h_input_tokens: 0 },
    output_tokens: usage.output_tokens,
    output_tokens_details: null,
    server_tool_use: null,
    service_tier: 'standard',
    inference_geo: null,
    speed: null,
  };
}
