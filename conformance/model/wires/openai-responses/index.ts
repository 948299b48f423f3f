import type { ResponseUsage, Tool } from 'openai/resources/responses/responses';
import type { Usage } from '../../../../schemas/generated/index.js';
import type { Answer, Part } from '../../kit/exchange.js';
import { fieldsOf, type JsonObject, parseOr } from '../../kit/inspection.js';
import { opaqueId } from '../../kit/opaque-id.js';
import { DEFAULT_REFUSAL, openaiPlatform } from '../../kit/openai-platform.js';
import type { Prompt, ProviderWire } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import { type OutputItem, type ResponseBody, responseEvents } from './events.js';
import { readResponsesRequest } from './rules.js';
import { ResponseStore } from './store.js';
import { allTools, type ListedTool } from './tools.js';

const INCOMPLETE: Partial<Record<Answer['finish'], 'max_output_tokens' | 'content_filter'>> = {
  'max-tokens': 'max_output_tokens',
  'content-filter': 'content_filter',
};

export const wire: ProviderWire = {
  ...openaiPlatform,
  overflow: {
    message: 'Your input exceeds the context window of this model. Please adjust your input and try again.',
    code: 'context_length_exceeded',
    param: 'input',
  },
  open(signer) {
    const store = new ResponseStore();
    return (request, inspection) => {
      const placed = store.resolve(request, inspection);
      const prompt = readResponsesRequest(request, placed, inspection, signer);
      return {
        prompt,
        respond(answer) {
          const output = outputItems(answer, allTools(request, placed), signer);
          const body = responseBody(answer, request, prompt, output);
          if (request.store !== false) {
            const input = placed.map(({ item }) => item);
            store.keep(body.id, input, output.map(fieldsOf));
          }
          return { body, stream: () => responseEvents(body, answer.framing) };
        },
      };
    };
  },
};

function outputItems({ parts, finish }: Answer, tools: readonly ListedTool[], signer: Signer): OutputItem[] {
  const refuses = finish === 'refusal';
  const all: readonly Part[] =
    refuses && !parts.some((part) => part.kind === 'text')
      ? [...parts, { kind: 'text', text: DEFAULT_REFUSAL }]
      : parts;
  const phase = parts.some((part) => part.kind === 'call') ? 'commentary' : 'final_answer';
  return all.map((part, index): OutputItem => {
    const status = INCOMPLETE[finish] && index === all.length - 1 ? 'incomplete' : 'completed';
    switch (part.kind) {
      case 'text':
        return {
          id: opaqueId('msg_'),
          type: 'message',
          role: 'assistant',
          status,
          phase,
          content: [
            refuses
              ? { type: 'refusal', refusal: part.text }
              : { type: 'output_text', text: part.text, annotations: [], logprobs: [] },
          ],
        };
      case 'reasoning':
        return {
          id: opaqueId('rs_'),
          type: 'reasoning',
          summary: part.text && !part.redacted ? [{ type: 'summary_text', text: part.text }] : [],
          encrypted_content: signer.seal('openai-responses', { text: part.text, redacted: !!part.redacted }),
        };
      case 'call':
        return callItem(part, tools, status);
      default:
        return {
          id: opaqueId('ws_'),
          type: 'web_search_call',
          status: 'completed',
          action: { type: 'search', query: 'example' },
        };
    }
  });
}

/** The rules have accepted these, and a response only echoes them. */
function toolsOf(request: JsonObject): Tool[] {
  return Array.isArray(request.tools) ? request.tools : [];
}

/** The kind of item follows from the kind of tool that has the call's name. */
function callItem(
  { id: call_id, name, arguments: text }: Extract<Part, { kind: 'call' }>,
  tools: readonly ListedTool[],
  status: 'completed' | 'incomplete',
): OutputItem {
  const { type, namespace }: Partial<ListedTool> = tools.find((tool) => tool.name === name) ?? {};
  if (type === 'tool_search')
    return {
      id: opaqueId('tsc_'),
      type: 'tool_search_call',
      status,
      call_id,
      execution: 'client',
      arguments: parseOr(text, {}),
    };
  if (type !== 'custom')
    return { id: opaqueId('fc_'), type: 'function_call', status, call_id, name, namespace, arguments: text };
  // A custom tool takes plain text, which a script gives as it is or as `{"input": text}`.
  const { input } = fieldsOf(parseOr(text, undefined));
  return {
    id: opaqueId('ctc_'),
    type: 'custom_tool_call',
    call_id,
    name,
    namespace,
    input: typeof input === 'string' ? input : text,
  };
}

function responseBody(
  answer: Answer,
  request: JsonObject,
  prompt: Prompt,
  output: OutputItem[],
): ResponseBody {
  const reason = INCOMPLETE[answer.finish];
  const { instructions, previous_response_id } = request;
  return {
    id: opaqueId('resp_'),
    object: 'response',
    created_at: Math.floor(Date.now() / 1000),
    status: reason ? 'incomplete' : 'completed',
    error: null,
    incomplete_details: reason ? { reason } : null,
    instructions: typeof instructions === 'string' ? instructions : null,
    max_output_tokens: prompt.maxOutputTokens ?? null,
    model: answer.model ?? prompt.model,
    output,
    parallel_tool_calls: request.parallel_tool_calls !== false,
    previous_response_id: typeof previous_response_id === 'string' ? previous_response_id : null,
    temperature: 1,
    tool_choice: prompt.forcedTool ? { type: 'function', name: prompt.forcedTool } : 'auto',
    tools: toolsOf(request),
    top_p: 1,
    usage: answer.usage && responseUsage(answer.usage, answer.reasoningTokens),
    metadata: {},
  };
}

function responseUsage(usage: Usage, reasoning_tokens = 0): ResponseUsage {
  return {
    input_tokens: usage.input_tokens,
    input_tokens_details: {
      cached_tokens: usage.cached_input_tokens ?? 0,
      cache_write_tokens: usage.cache_creation_input_tokens ?? 0,
    },
    output_tokens: usage.output_tokens,
    output_tokens_details: { reasoning_tokens },
    total_tokens: usage.input_tokens + usage.output_tokens,
  };
}
