import type {
  ContentBlock,
  MessageCreateParamsStreaming,
  MessageDeltaUsage,
  OutputConfig,
  RawContentBlockDelta,
  RawMessageStreamEvent,
} from '@anthropic-ai/sdk/resources/messages';
import type { Item } from '../../../../schemas/generated/index.js';
import { stringifyExact } from '../../../../schemas/load/exact-json.js';
import { isBlank, turns } from '../../../../spec/history/turns.js';
import { argumentsText } from '../../kit/call-arguments.js';
import { bearerHeader, type WireCodec } from '../../kit/codec.js';
import { StreamFault } from '../../kit/failure.js';
import { objectSchema } from '../../kit/tool-schema.js';
import { isCount, reportedUsage } from '../../kit/usage.js';
import type { Delta, WireRequest, WireResponse } from '../../kit/wire.js';
import { anthropicHistory, CACHE_MARKER } from './history.js';
import { BaseAnthropic } from './sdk.js';

/** What the SDK itself sends beside an OAuth token. */
const OAUTH_BETA = 'oauth-2025-04-20';
const API_VERSION = '2023-06-01';

/** The API needs one, and thinking counts against it. Every Claude since 4 allows the larger. */
const defaultMaxTokens = (model: string): number => (/claude-[a-z]+-\d/.test(model) ? 32_000 : 8192);

interface OpenBlock {
  readonly block: ContentBlock;
  json: string;
  complete: boolean;
}

// Anthropic now refuses the sampling fields. Other servers take them, so they are sent if set.
const bodyOf = (
  request: WireRequest,
): MessageCreateParamsStreaming & { temperature?: number; top_p?: number } => ({
  model: request.model,
  stream: true,
  max_tokens: request.maxOutputTokens ?? defaultMaxTokens(request.model),
  ...(request.instructions &&
    !isBlank(request.instructions) && {
      system: [{ type: 'text', text: request.instructions, cache_control: CACHE_MARKER }],
    }),
  messages: anthropicHistory(turns(request.items, 'anthropic-messages')),
  ...(request.tools.length > 0 && {
    tools: request.tools.map(({ name, description, input_schema }, index) => ({
      name,
      description,
      input_schema: objectSchema(input_schema),
      cache_control: index === request.tools.length - 1 ? CACHE_MARKER : undefined,
    })),
  }),
  ...(request.forcedTool && { tool_choice: { type: 'tool', name: request.forcedTool } }),
  ...(request.effort && { output_config: { effort: request.effort as OutputConfig['effort'] } }),
  temperature: request.temperature,
  top_p: request.topP,
});

export const codec: WireCodec<RawMessageStreamEvent> = {
  // The SDK would send a key as a bearer token. Anthropic takes either; its imitators may take only this.
  headers: (credential) => ({
    'anthropic-version': API_VERSION,
    ...(credential?.kind === 'api-key' && { 'x-api-key': credential.secret }),
    ...(credential?.kind === 'bearer' && { ...bearerHeader(credential), 'anthropic-beta': OAUTH_BETA }),
  }),

  send(request, options) {
    const client = new BaseAnthropic({ ...options, openTelemetry: false, streamIdleTimeout: null });
    // `messages.create` would add a second `/v1`, and print a warning on each turn for an old model.
    return client.post<AsyncIterable<RawMessageStreamEvent>>('/messages', {
      // The SDK cannot write a big integer.
      body: stringifyExact(bodyOf(request)),
      headers: { 'content-type': 'application/json' },
      stream: true,
    });
  },

  async read(events, model, onDelta) {
    const blocks = new Map<number, OpenBlock>();
    let counts: Partial<MessageDeltaUsage> = {};
    let stopReason: string | undefined;
    for await (const event of events) {
      switch (event?.type) {
        case 'message_start':
          model = event.message.model || model;
          // The output count here is a placeholder. Only `message_delta` has the total.
          counts = { ...event.message.usage, output_tokens: undefined };
          break;
        case 'content_block_start':
          blocks.set(event.index, { block: event.content_block, json: '', complete: false });
          break;
        case 'content_block_delta':
          extend(opened(blocks, event.index), event.delta, onDelta);
          break;
        case 'content_block_stop':
          opened(blocks, event.index).complete = true;
          break;
        case 'message_delta': {
          stopReason = event.delta?.stop_reason ?? stopReason;
          const totals = Object.entries(event.usage ?? {}).filter(([, total]) => total !== null);
          counts = { ...counts, ...Object.fromEntries(totals) };
          break;
        }
        case 'message_stop': {
          if (!stopReason) throw new StreamFault('malformed', 'The message ended with no stop reason.');
          const items = [...blocks.values()].flatMap(itemsOf);
          return { kind: 'response', items, ...ending(stopReason), model, ...usageOf(counts) };
        }
      }
    }
    return undefined;
  },
};

function opened(blocks: Map<number, OpenBlock>, index: number): OpenBlock {
  const open = blocks.get(index);
  if (!open) throw new StreamFault('malformed', `The stream continues block ${index}, which never started.`);
  return open;
}

function extend(open: OpenBlock, delta: RawContentBlockDelta, onDelta: (delta: Delta) => void): void {
  const { block } = open;
  if (delta.type === 'text_delta' && block.type === 'text') {
    block.text = (block.text ?? '') + delta.text;
    onDelta({ kind: 'text-delta', text: delta.text });
  } else if (delta.type === 'thinking_delta' && block.type === 'thinking') {
    block.thinking = (block.thinking ?? '') + delta.thinking;
    onDelta({ kind: 'reasoning-delta', text: delta.thinking });
  } else if (delta.type === 'signature_delta' && block.type === 'thinking') {
    block.signature = delta.signature;
  } else if (delta.type === 'input_json_delta') {
    open.json += delta.partial_json;
    if (block.type !== 'tool_use') return;
    onDelta({ kind: 'tool-arguments-delta', call_id: block.id, delta: delta.partial_json });
  }
}

function itemsOf({ block, json, complete }: OpenBlock): Item[] {
  if (block.type === 'text') return block.text ? [{ kind: 'text', text: block.text }] : [];
  if (block.type === 'tool_use') {
    const text = json || (complete ? argumentsText(block.input ?? {}) : '');
    return [{ kind: 'call', call_id: block.id ?? '', name: block.name ?? '', arguments: text }];
  }
  // A block that was cut off, or whose input was, can never be replayed.
  if (!complete) return [];
  try {
    const content = { ...block, ...(json && { input: JSON.parse(json) }) };
    return [{ kind: 'opaque', wire: 'anthropic-messages', content }];
  } catch {
    return [];
  }
}

/** A reason that is not known to mean a whole answer is not taken for one. */
function ending(reason: string): Pick<WireResponse, 'finish' | 'reason'> {
  if (['end_turn', 'tool_use', 'stop_sequence'].includes(reason)) return { finish: 'complete' };
  if (reason === 'pause_turn') return { finish: 'paused' };
  if (reason === 'refusal') return { finish: 'refusal' };
  return { finish: 'cut-short', reason: reason === 'max_tokens' ? 'max_output_tokens' : reason };
}

/**
 * The SDK types `input_tokens` as a number but each cache counter as `number | null`, so a whole
 * report may have no such counter: no cache took part. It then adds nothing to the sum, and stays
 * absent from the breakdown. A server with no cache omits the field, which is read the same way.
 */
function usageOf(counts: Partial<MessageDeltaUsage>) {
  const { input_tokens, cache_read_input_tokens: read, cache_creation_input_tokens: written } = counts;
  const parts = [input_tokens, read ?? 0, written ?? 0];
  return reportedUsage({
    input_tokens: parts.every(isCount) ? parts.reduce((sum, part) => sum + part) : undefined,
    output_tokens: counts.output_tokens,
    cached_input_tokens: read,
    cache_creation_input_tokens: written,
  });
}
