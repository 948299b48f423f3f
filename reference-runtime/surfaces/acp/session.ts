// A conversation as an ACP session.
import {
  type AgentContext,
  type McpServer,
  type PermissionOption,
  RequestError,
  type SessionUpdate,
  type StopReason,
} from '@agentclientprotocol/sdk';
import { JSONRPCErrorCode } from 'json-rpc-2.0';
import type { Attachment, Stop } from '../../../schemas/generated/index.js';
import { type Conversation, describeStop, type PromptListener } from '../bridge/conversation.js';
import { type Progress, replay } from '../bridge/progress.js';
import { previewedCall, updateOf } from './updates.js';

const OPTIONS: PermissionOption[] = [
  { optionId: 'allow', name: 'Allow', kind: 'allow_once' },
  { optionId: 'deny', name: 'Deny', kind: 'reject_once' },
];

/** Servers give this reason under several names. */
const CUT_AT_TOKEN_LIMIT = ['max_output_tokens', 'max_tokens', 'length'];

/** An ending that the protocol has no reason for is an error, so that it never passes for an answer. */
function stopReasonOf(stop: Stop): StopReason {
  const { kind, reason = '' } = stop;
  if (kind === 'completed') return 'end_turn';
  if (kind === 'cancelled') return kind;
  if (kind === 'max-turns') return 'max_turn_requests';
  if (kind === 'max-input-tokens' || kind === 'max-output-tokens') return 'max_tokens';
  if (kind === 'provider-incomplete' && reason === 'refusal') return reason;
  if (kind === 'provider-incomplete' && CUT_AT_TOKEN_LIMIT.includes(reason)) return 'max_tokens';
  throw new RequestError(JSONRPCErrorCode.InternalError, describeStop(stop), { stop });
}

export class Session {
  /** Unknown once a prompt could not be priced, and for a session that was loaded. */
  #spentMicroUsd: number | undefined;

  constructor(
    readonly conversation: Conversation,
    readonly servers: readonly McpServer[],
    private readonly showsNotices: boolean,
  ) {
    this.#spentMicroUsd = conversation.agent.conversation.length === 0 ? 0 : undefined;
  }

  replayTo(client: AgentContext): void {
    for (const entry of replay(this.conversation.agent.conversation)) {
      if (entry.kind === 'call-ended')
        this.#sendProgress(client, { kind: 'call-requested', call: entry.call });
      this.#sendProgress(client, entry);
    }
  }

  async prompt(
    text: string,
    attachments: Attachment[],
    client: AgentContext,
    request: AbortSignal,
  ): Promise<StopReason> {
    const { conversation } = this;
    let used: number | undefined;
    const running = conversation.prompt(
      text,
      {
        onProgress: (progress) => {
          if (progress.kind === 'usage' && !progress.isDelegated)
            used = progress.usage.input_tokens + progress.usage.output_tokens;
          this.#sendProgress(client, progress);
        },
        approve: (...question) => this.#ask(client, ...question),
      },
      { attachments },
    );
    const cancel = (): void => conversation.cancel();
    request.addEventListener('abort', cancel);
    try {
      const { stop, cost } = await running;
      const before = this.#spentMicroUsd;
      this.#spentMicroUsd = cost && before !== undefined ? before + cost.micro_usd : undefined;
      if (used !== undefined) this.#reportUsage(client, used);
      if (!conversation.wasCancelled) return stopReasonOf(stop);
    } catch (error) {
      if (!conversation.wasCancelled) throw error;
    } finally {
      request.removeEventListener('abort', cancel);
    }
    // The protocol allows no other answer after a cancel, even one that came while a verifier ran.
    return 'cancelled';
  }

  async #ask(
    client: AgentContext,
    ...[call, { preview }, signal]: Parameters<PromptListener['approve']>
  ): ReturnType<PromptListener['approve']> {
    const { id: sessionId, agent } = this.conversation;
    const toolCall = previewedCall(call, agent.workspace, await preview?.());
    signal.throwIfAborted();
    const { outcome } = await client.request(
      'session/request_permission',
      { sessionId, toolCall, options: OPTIONS },
      { cancellationSignal: signal, stopWaitingOnCancel: true },
    );
    if (outcome.outcome === 'cancelled') return 'cancel';
    return { decision: outcome.optionId === 'allow' ? 'allow' : 'deny' };
  }

  #reportUsage(client: AgentContext, used: number): void {
    const spent = this.#spentMicroUsd;
    const cost = spent === undefined ? undefined : { amount: spent / 1_000_000, currency: 'USD' };
    this.#send(client, { sessionUpdate: 'usage_update', used, size: this.conversation.contextWindow, cost });
  }

  #sendProgress(client: AgentContext, progress: Progress): void {
    const update = updateOf(progress, this.conversation.agent.workspace, this.showsNotices);
    if (update) this.#send(client, update);
  }

  #send(client: AgentContext, update: SessionUpdate): void {
    // It fails only when the client has gone, which ends the prompt anyway.
    client.notify('session/update', { sessionId: this.conversation.id, update }).catch(() => {});
  }
}
