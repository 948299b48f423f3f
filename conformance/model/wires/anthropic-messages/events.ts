// The event sequence that builds up a finished Messages body.
import type {
  ContentBlock,
  Message,
  RawContentBlockDelta,
  RawMessageDeltaEvent,
  RawMessageStreamEvent,
  Usage,
} from '@anthropic-ai/sdk/resources/messages';
import { EventLog, serverSentEvent } from '../../kit/event-log.js';
import type { EventStream } from '../../kit/provider-wire.js';

/** A script may leave out the usage, which the provider's types do not allow. */
export type MessageBody = Omit<Message, 'usage'> & { usage?: Usage };

type Event =
  | Exclude<RawMessageStreamEvent, { type: 'message_start' | 'message_delta' }>
  | { type: 'message_start'; message: MessageBody }
  | (Omit<RawMessageDeltaEvent, 'usage'> & Partial<Pick<RawMessageDeltaEvent, 'usage'>>);

/** `rawInputs` has the arguments of each call as the script wrote them, which may not be JSON. */
export function messageEvents(
  message: MessageBody,
  rawInputs: ReadonlyMap<ContentBlock, string>,
): EventStream {
  const { usage, stop_reason, stop_details } = message;
  const log = new EventLog<Event>({
    type: 'message_start',
    message: {
      ...message,
      content: [],
      stop_reason: null,
      stop_details: null,
      usage: usage && { ...usage, output_tokens: Math.min(1, usage.output_tokens) },
    },
  });
  message.content.forEach((block, index) => {
    const begin = (content_block: ContentBlock) =>
      log.begin({ type: 'content_block_start', index, content_block });
    const change = (delta: RawContentBlockDelta): Event => ({ type: 'content_block_delta', index, delta });
    if (block.type === 'text') {
      begin({ ...block, text: '' });
      log.deltas(block.text, (text) => change({ type: 'text_delta', text }));
    } else if (block.type === 'thinking') {
      begin({ ...block, thinking: '', signature: '' });
      log.deltas(block.thinking, (thinking) => change({ type: 'thinking_delta', thinking }));
      log.add(change({ type: 'signature_delta', signature: block.signature }));
    } else if (block.type === 'tool_use' || block.type === 'server_tool_use') {
      begin({ ...block, input: {} });
      const json = rawInputs.get(block) ?? JSON.stringify(block.input);
      log.deltas(json, (partial_json) => change({ type: 'input_json_delta', partial_json }));
    } else begin(block);
    log.add({ type: 'content_block_stop', index });
  });
  const terminal: Event[] = [
    {
      type: 'message_delta',
      delta: { stop_reason, stop_details, stop_sequence: null, container: null },
      usage: usage && {
        input_tokens: usage.input_tokens,
        cache_creation_input_tokens: usage.cache_creation_input_tokens,
        cache_read_input_tokens: usage.cache_read_input_tokens,
        output_tokens: usage.output_tokens,
        output_tokens_details: null,
        server_tool_use: null,
      },
    },
    { type: 'message_stop' },
  ];
  return {
    ...log,
    terminal,
    noise: [{ type: 'ping' }, { type: 'future_event' }],
    failure: ({ transient, message }) => ({
      type: 'error',
      error: transient
        ? { type: 'overloaded_error', message: message ?? 'Overloaded' }
        : { type: 'invalid_request_error', message: message ?? 'The prompt could not be processed.' },
    }),
    encode: serverSentEvent,
  };
}
