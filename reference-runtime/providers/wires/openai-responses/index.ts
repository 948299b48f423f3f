import type {
  Response,
  ResponseCreateParamsStreaming,
  ResponseInputContent,
  ResponseInputItem,
  ResponseOutputItem,
  ResponseStreamEvent,
} from 'openai/resources/responses/responses';
import type { ReasoningEffort } from 'openai/resources/shared';
import type { Attachment, Item } from '../../../../schemas/generated/index.js';
import { isReasoning, type ModelItem, resultText, type Turn, turns } from '../../../../spec/history/turns.js';
import { dataUrlOf, fileNameOf, isImage } from '../../kit/attachments.js';
import { argumentsText } from '../../kit/call-arguments.js';
import { bearerHeader, type Server, type WireCodec } from '../../kit/codec.js';
import { providerFault } from '../../kit/failure.js';
import { OpenAI } from '../../kit/openai-sdk.js';
import { objectSchema } from '../../kit/tool-schema.js';
import { reportedUsage } from '../../kit/usage.js';
import type { WireRequest, WireResponse } from '../../kit/wire.js';
import { openaiResponses } from './description.js';

/** The provider refuses a lower limit. */
const MIN_OUTPUT_TOKENS = 16;

const bodyOf = (request: WireRequest, server: Server): ResponseCreateParamsStreaming => ({
  model: request.model,
  stream: true,
  store: false,
  include: ['reasoning.encrypted_content'],
  instructions: request.instructions || undefined,
  input: input(turns(request.items, 'openai-responses'), server),
  ...(request.tools.length > 0 && {
    tools: request.tools.map(({ name, description, input_schema }) =>
      openaiResponses.tool(name, description, objectSchema(input_schema)),
    ),
  }),
  ...(request.forcedTool && { tool_choice: { type: 'function', name: request.forcedTool } }),
  ...(request.effort && { reasoning: { effort: request.effort as ReasoningEffort } }),
  max_output_tokens: request.maxOutputTokens && Math.max(request.maxOutputTokens, MIN_OUTPUT_TOKENS),
  temperature: request.temperature,
  top_p: request.topP,
});

export const codec: WireCodec<ResponseStreamEvent> = {
  headers: bearerHeader,
  send: (request, options, server) => new OpenAI(options).responses.create(bodyOf(request, server)),

  async read(events, model, onDelta) {
    const callIds = new Map<number, string>();
    const done: ResponseOutputItem[] = [];
    for await (const event of events) {
      switch (event?.type) {
        case 'response.output_item.added':
          if (event.item.type === 'function_call') callIds.set(event.output_index, event.item.call_id);
          break;
        case 'response.output_item.done':
          done.push(event.item);
          break;
        case 'response.output_text.delta':
        case 'response.refusal.delta':
          onDelta({ kind: 'text-delta', text: event.delta });
          break;
        case 'response.reasoning_summary_text.delta':
        case 'response.reasoning_text.delta':
          onDelta({ kind: 'reasoning-delta', text: event.delta });
          break;
        case 'response.function_call_arguments.delta': {
          const call_id = callIds.get(event.output_index) ?? '';
          onDelta({ kind: 'tool-arguments-delta', call_id, delta: event.delta });
          break;
        }
        // The SDK throws for the nested shape of this event, and passes the flat one on.
        case 'error':
          throw providerFault(event);
        case 'response.failed':
          throw providerFault(event.response.error);
        case 'response.completed':
        case 'response.incomplete': {
          const { response } = event;
          if (response.status === 'failed') throw providerFault(response.error);
          // Some servers do not repeat the items in the terminal event.
          const output = response.output?.length ? response.output : done;
          const cut = event.type === 'response.incomplete' || response.status === 'incomplete';
          return {
            kind: 'response',
            items: output.flatMap(itemsOf),
            ...ending(output, cut ? (response.incomplete_details?.reason ?? 'incomplete') : undefined),
            model: response.model || model,
            ...usageOf(response),
          };
        }
      }
    }
    return undefined;
  },
};

const partOf = (attachment: Attachment): ResponseInputContent =>
  isImage(attachment)
    ? { type: 'input_image', detail: 'auto', image_url: dataUrlOf(attachment) }
    : { type: 'input_file', filename: fileNameOf(attachment), file_data: dataUrlOf(attachment) };

const contentOf = (text: string, attachments?: readonly Attachment[]): string | ResponseInputContent[] =>
  attachments ? [{ type: 'input_text', text }, ...attachments.map(partOf)] : text;

function input(turns: readonly Turn[], { dialect }: Server): ResponseInputItem[] {
  const sent: ResponseInputItem[] = [];
  for (const { said, results, prompts } of turns) {
    const kept = withoutTrailingReasoning(said.filter(isReplayable));
    if (dialect.needsTextBeforeCalls)
      kept.sort((one, other) => Number(one.kind === 'call') - Number(other.kind === 'call'));
    for (const item of kept) sent.push(replayed(item));
    for (const result of results) {
      sent.push({
        type: 'function_call_output',
        call_id: result.call_id,
        output: contentOf(resultText(result), result.attachments),
      });
    }
    for (const { text, attachments } of prompts)
      sent.push({ type: 'message', role: 'user', content: contentOf(text, attachments) });
  }
  return sent;
}

/** Reasoning that led to nothing is refused, as when a response was cut short just after it. */
function withoutTrailingReasoning(said: ModelItem[]): ModelItem[] {
  return said.slice(0, said.findLastIndex((item) => !isReasoning(item)) + 1);
}

/** Nothing is stored, so reasoning without its encrypted content names an item that cannot be found. */
function isReplayable(item: ModelItem): boolean {
  return item.kind !== 'opaque' || item.content.type !== 'reasoning' || !!item.content.encrypted_content;
}

function replayed(item: ModelItem): ResponseInputItem {
  switch (item.kind) {
    case 'text':
      return { type: 'message', role: 'assistant', content: item.text, phase: item.phase as 'commentary' };
    case 'call':
      return { type: 'function_call', call_id: item.call_id, name: item.name, arguments: item.arguments };
    case 'opaque':
      return item.content as unknown as ResponseInputItem;
  }
}

function itemsOf(output: ResponseOutputItem): Item[] {
  if (output.type === 'function_call') {
    const { call_id, name, arguments: sent } = output;
    return [{ kind: 'call', call_id: call_id ?? '', name: name ?? '', arguments: argumentsText(sent) }];
  }
  if (output.type !== 'message')
    return [{ kind: 'opaque', wire: 'openai-responses', content: { ...output } }];
  const text = output.content.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('');
  return text ? [{ kind: 'text', text, ...(output.phase && { phase: output.phase }) }] : [];
}

function ending(output: ResponseOutputItem[], reason?: string): Pick<WireResponse, 'finish' | 'reason'> {
  const parts = output.flatMap((item) => (item.type === 'message' ? item.content : []));
  if (parts.some((part) => part.type === 'refusal')) return { finish: 'refusal' };
  return reason ? { finish: 'cut-short', reason } : { finish: 'complete' };
}

function usageOf({ usage }: Response) {
  return reportedUsage({
    input_tokens: usage?.input_tokens,
    output_tokens: usage?.output_tokens,
    cached_input_tokens: usage?.input_tokens_details?.cached_tokens,
    cache_creation_input_tokens: usage?.input_tokens_details?.cache_write_tokens,
  });
}
