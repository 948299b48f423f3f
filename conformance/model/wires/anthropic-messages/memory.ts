// What the Messages wire remembers of its own replies, and the rules that depend on it.
import { createHash } from 'node:crypto';
import { canonicalJson } from '../../../../schemas/load/canonical.js';
import { fieldsOf, type Inspection, type JsonObject } from '../../kit/inspection.js';
import type { Prompt } from '../../kit/provider-wire.js';
import { rules } from './catalogue.js';
import type { Turn } from './turns.js';

interface IssuedThinking {
  readonly identities: readonly unknown[];
  readonly opensReply: boolean;
}

export class MessagesMemory {
  /** By call id. A script may use an id in several replies. */
  private readonly thinking = new Map<unknown, IssuedThinking[]>();
  /** The last block of each paused reply. */
  private readonly pauses = new Set<unknown>();
  private readonly threads = new Map<unknown, JsonObject>();
  private readonly storedBlocks = new WeakSet<JsonObject>();

  /** Each thinking block, joined to a digest of what came before it. */
  private readonly bindings = new Set<string>();

  /** `context` is what `checkBinding` gave for the request. */
  keep(
    request: JsonObject,
    id: string,
    content: readonly JsonObject[],
    paused: boolean,
    context: string,
  ): void {
    if (context)
      for (const block of content.filter(isThinking)) this.bindings.add(context + identityOf(block));
    const issued = {
      identities: content.filter(isThinking).map(identityOf),
      opensReply: isThinking(content[0] ?? {}),
    };
    for (const block of content) {
      if (block.type === 'tool_use')
        this.thinking.set(block.id, [...(this.thinking.get(block.id) ?? []), issued]);
    }
    if (paused) this.pauses.add(identityOf(content.at(-1) ?? {}));
    if (request.thread) {
      for (const block of content) this.storedBlocks.add(block);
      const reply = content.length > 0 ? [{ role: 'assistant', content }] : [];
      this.threads.set(id, { ...request, messages: [request.messages, reply].flat() });
    }
  }

  /** A request that continues a thread carries only what is new. This gives the whole of it. */
  resolve(request: JsonObject, inspection: Inspection): JsonObject {
    const thread = fieldsOf(request.thread);
    if (thread.type !== 'continue') return request;
    const earlier = this.threads.get(thread.previous_message_id);
    if (earlier) {
      const { system, tools, messages } = earlier;
      return { system, tools, ...request, messages: [messages, request.messages ?? []].flat() };
    }
    const message = 'thread.previous_message_id: no thread was found for this message';
    inspection.refuse(rules.unknownThread, 'thread.previous_message_id', message, {
      status: 404,
      code: 'thread_not_found',
    });
    return request;
  }

  /** Whether the block is one of the model's own, which a thread holds. */
  isStored(block: JsonObject): boolean {
    return this.storedBlocks.has(block);
  }

  checkEnding(inspection: Inspection, turns: readonly Turn[], serverToolRunning: boolean): void {
    const last = turns.at(-1);
    if (last?.role !== 'assistant' || serverToolRunning) return;
    if (this.pauses.has(identityOf(last.blocks.at(-1)?.block ?? {}))) return;
    const message = `${last.path}: This model does not support assistant message prefill. The conversation must end with a user message.`;
    inspection.refuse(rules.endsWithAssistant, last.path, message);
  }

  /** Some models accept a thinking block only if all that came before it is unchanged. Returns the request's digest. */
  checkBinding(inspection: Inspection, { instructions, tools }: Prompt, turns: readonly Turn[]): string {
    if (!inspection.enforces(rules.boundThinking)) return '';
    const before = createHash('sha256').update(JSON.stringify([instructions, tools]));
    for (const { blocks } of turns) {
      const context = before.copy().digest('hex');
      for (const { block, path } of blocks) {
        if (!isThinking(block)) before.update(canonicalJson({ ...block, cache_control: undefined }));
        else if (!this.bindings.has(context + identityOf(block))) {
          const message = `${path}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`;
          inspection.refuse(rules.boundThinking, path, message);
        }
      }
    }
    return before.digest('hex');
  }

  /** In an open tool loop, the latest assistant turn has to bring back the thinking that it came with. */
  checkThinking(inspection: Inspection, turns: readonly Turn[], enabled: boolean): void {
    const turn = turns.at(-2);
    const call = turn?.blocks.findLast(({ block }) => block.type === 'tool_use');
    const candidates = call && this.thinking.get(call.block.id);
    if (!turn || !candidates) return;
    const replayed = turn.blocks.filter(({ block }) => isThinking(block));
    const identities = replayed.map(({ block }) => identityOf(block));
    // A turn that was paused holds the thinking of several replies. The last one made the call.
    const isIntact = (issued: IssuedThinking) =>
      issued.identities.every(
        (identity, at) => identity === identities[identities.length - issued.identities.length + at],
      );
    if (identities.length > 0 && !candidates.some(isIntact)) {
      const message = `${turn.path}: \`thinking\` or \`redacted_thinking\` blocks in the latest assistant message cannot be modified. These blocks must remain as they were in the original response.`;
      inspection.refuse(rules.partialThinking, turn.path, message);
    }
    const opensWithThinking = replayed.some(({ path }) => path.endsWith('.0'));
    if (enabled && !opensWithThinking && candidates.every((issued) => issued.opensReply)) {
      const message = `${turn.path}.content.0.type: Expected \`thinking\` or \`redacted_thinking\`. When \`thinking\` is enabled, a final \`assistant\` message must start with a thinking block.`;
      inspection.refuse(rules.missingThinking, turn.path, message);
    }
  }
}

function isThinking({ type }: JsonObject): boolean {
  return type === 'thinking' || type === 'redacted_thinking';
}

/** The field that identifies a block when the client sends it back. */
function identityOf(block: JsonObject): unknown {
  return block.signature ?? block.data ?? block.text ?? block.id ?? block.tool_use_id;
}
