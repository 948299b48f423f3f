// The event sequence that builds up a finished Responses body.
import type {
  Response,
  ResponseCustomToolCall,
  ResponseFunctionToolCall,
  ResponseFunctionWebSearch,
  ResponseOutputMessage,
  ResponseReasoningItem,
  ResponseStreamEvent,
  ResponseToolSearchCall,
} from 'openai/resources/responses/responses';
import type { Framing } from '../../../../schemas/generated/index.js';
import { EventLog, serverSentEvent } from '../../kit/event-log.js';
import { openaiPlatform, streamFailure } from '../../kit/openai-platform.js';
import type { EventStream, StreamError } from '../../kit/provider-wire.js';

export type OutputItem = { id: string } & (
  | ResponseOutputMessage
  | ResponseReasoningItem
  | ResponseFunctionToolCall
  | ResponseCustomToolCall
  | ResponseToolSearchCall
  | ResponseFunctionWebSearch
);

/** `output_text` is the SDK's own addition. */
export type ResponseBody = Omit<Response, 'output_text' | 'output'> & { output: OutputItem[] };

/** An event before `encode` numbers it. */
type Unnumbered<E> = E extends { response: Response }
  ? Omit<E, 'sequence_number' | 'response'> & { response: ResponseBody }
  : Omit<E, 'sequence_number'>;
type Event = Unnumbered<ResponseStreamEvent>;
type Place = { item_id: string; output_index: number };

export function responseEvents(response: ResponseBody, framing: readonly Framing[] = []): EventStream {
  const started: ResponseBody = {
    ...response,
    status: 'in_progress',
    output: [],
    incomplete_details: null,
    usage: undefined,
  };
  const log = new EventLog<Event>(
    { type: 'response.created', response: started },
    { type: 'response.in_progress', response: started },
  );
  response.output.forEach((item, output_index) => {
    const place = { item_id: item.id, output_index };
    log.begin({ type: 'response.output_item.added', output_index, item: emptied(item) });
    if (item.type === 'message') addMessage(log, item, place);
    else if (item.type === 'reasoning') addSummary(log, item, place);
    else if (item.type === 'function_call') {
      log.deltas(item.arguments, (delta) => ({
        type: 'response.function_call_arguments.delta',
        ...place,
        delta,
      }));
      log.add({
        type: 'response.function_call_arguments.done',
        ...place,
        name: item.name,
        arguments: item.arguments,
      });
    } else if (item.type === 'custom_tool_call') {
      log.deltas(item.input, (delta) => ({ type: 'response.custom_tool_call_input.delta', ...place, delta }));
      log.add({ type: 'response.custom_tool_call_input.done', ...place, input: item.input });
    } else if (item.type === 'web_search_call') {
      log.add(
        { type: 'response.web_search_call.in_progress', ...place },
        { type: 'response.web_search_call.searching', ...place },
        { type: 'response.web_search_call.completed', ...place },
      );
    }
    log.add({ type: 'response.output_item.done', output_index, item });
  });
  const last: Event = {
    type: response.status === 'completed' ? 'response.completed' : 'response.incomplete',
    response: framing.includes('no-final-output') ? { ...response, output: [] } : response,
  };
  return {
    ...log,
    terminal: [last],
    noise: [{ type: 'keepalive' }, { type: 'response.future_event' }],
    failure: (fault) => failure(fault, started),
    encode: (event, sequence_number) => serverSentEvent({ ...event, sequence_number }),
  };
}

function emptied(item: OutputItem): OutputItem {
  if (item.type === 'reasoning') return { id: item.id, type: 'reasoning', summary: [] };
  if (item.type === 'message') return { ...item, status: 'in_progress', content: [] };
  if (item.type === 'function_call') return { ...item, status: 'in_progress', arguments: '' };
  if (item.type === 'custom_tool_call') return { ...item, input: '' };
  return { ...item, status: 'in_progress' };
}

function addMessage(log: EventLog<Event>, message: ResponseOutputMessage, place: Place): void {
  message.content.forEach((part, content_index) => {
    const at = { ...place, content_index };
    if (part.type === 'refusal') {
      log.add({ type: 'response.content_part.added', ...at, part: { ...part, refusal: '' } });
      log.deltas(part.refusal, (delta) => ({ type: 'response.refusal.delta', ...at, delta }));
      log.add({ type: 'response.refusal.done', ...at, refusal: part.refusal });
    } else {
      log.add({ type: 'response.content_part.added', ...at, part: { ...part, text: '' } });
      log.deltas(part.text, (delta) => ({ type: 'response.output_text.delta', ...at, delta, logprobs: [] }));
      log.add({ type: 'response.output_text.done', ...at, text: part.text, logprobs: [] });
    }
    log.add({ type: 'response.content_part.done', ...at, part });
  });
}

function addSummary(log: EventLog<Event>, reasoning: ResponseReasoningItem, place: Place): void {
  reasoning.summary.forEach((part, summary_index) => {
    const at = { ...place, summary_index };
    log.add({ type: 'response.reasoning_summary_part.added', ...at, part: { ...part, text: '' } });
    log.deltas(part.text, (delta) => ({ type: 'response.reasoning_summary_text.delta', ...at, delta }));
    log.add(
      { type: 'response.reasoning_summary_text.done', ...at, text: part.text },
      { type: 'response.reasoning_summary_part.done', ...at, part },
    );
  });
}

function failure(fault: StreamError, started: ResponseBody): object {
  const { shape = 'flat' } = fault;
  const error = streamFailure(fault);
  const { code, message } = error;
  if (shape === 'nested') return { type: 'error', ...openaiPlatform.errorBody(error) };
  if (shape === 'flat') return { type: 'error', code, message, param: null } satisfies Event;
  return {
    type: 'response.failed',
    response: { ...started, status: 'failed', error: { code, message } },
  } satisfies Event;
}
