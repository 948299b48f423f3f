// One turn of a thread, as its client sees it.
import { randomUUID } from 'node:crypto';
import type { ApprovalAnswer, ToolResult, Usage } from '../../../schemas/generated/index.js';
import { conforms } from '../../../schemas/load/validate.js';
import type { ApprovalRequest, RunOutcome } from '../../loop/options.js';
import { describeStop, type PromptListener } from '../bridge/conversation.js';
import type { Call, Progress } from '../bridge/progress.js';
import { type CallDisplay, callItem, endedItem, messageItem, type ThreadItem } from './items.js';
import type { Client } from './manifest.js';
import type { TokenCounter } from './tokens.js';

export interface TurnContext extends CallDisplay {
  readonly client: Client;
  readonly threadId: string;
  readonly mayAsk: boolean;
  readonly tokens: TokenCounter;
}

const errorOf = (message: string): object => ({ message, codexErrorInfo: null, additionalDetails: null });

export class Turn implements PromptListener {
  readonly id: string = randomUUID();
  /** Its items are left out, as each has its own notifications. */
  readonly inProgress = { id: this.id, items: [], status: 'inProgress', error: null };
  readonly #shownCalls = new Map<string, ThreadItem>();
  readonly #usages: Usage[] = [];
  #message?: { kind: 'text' | 'reasoning'; id: string; text: string };

  constructor(private readonly context: TurnContext) {}

  announce(prompt: string): void {
    const { client, threadId } = this.context;
    client.notify('turn/started', { threadId, turn: this.inProgress });
    this.#complete(this.#start(messageItem('prompt', prompt)));
  }

  onProgress(progress: Progress): void {
    if (progress.kind === 'text' || progress.kind === 'reasoning') this.#stream(progress.kind, progress.text);
    else if (progress.kind === 'usage') this.#usages.push(progress.usage);
    else if (progress.kind === 'warning') this.#warn(progress.message);
    else if (progress.kind === 'call-running') this.#show(progress.call);
    else if (progress.kind === 'call-ended') {
      this.#complete(endedItem(this.#show(progress.call), progress));
      this.#shownCalls.delete(progress.call.id);
    } else if (progress.kind === 'retry') {
      this.#endMessage({ discard: true });
      this.#notify('error', { error: errorOf(progress.reason), willRetry: true });
    } else this.#endMessage();
  }

  async approve(
    call: Call,
    { preview, risk }: ApprovalRequest,
    signal: AbortSignal,
  ): Promise<ApprovalAnswer | 'cancel'> {
    if (!this.context.mayAsk) return { decision: 'deny', reason: 'the approval policy is "never"' };
    const shown = await preview?.();
    signal.throwIfAborted();
    const { type, id, command, cwd } = this.#show(call, shown);
    const question = { ...this.#ids(), itemId: id, startedAtMs: Date.now() };
    const reason = `${call.name} has ${risk} risk`;
    const answer = await (type === 'fileChange'
      ? this.context.client.request('item/fileChange/requestApproval', { ...question, reason }, signal)
      : this.context.client.request(
          'item/commandExecution/requestApproval',
          {
            ...question,
            command,
            cwd,
            // The command is only a title, and a person must see all that they allow.
            reason: `${reason}. Its arguments: ${shown ?? JSON.stringify(call.arguments)}`,
            availableDecisions: ['accept', 'decline', 'cancel'],
          },
          signal,
        ));
    if (!conforms('AppServerApprovalAnswer', answer)) throw new Error("the client's answer is malformed");
    if (answer.decision === 'cancel') return 'cancel';
    return { decision: answer.decision === 'decline' ? 'deny' : 'allow' };
  }

  async callClientTool(call: Call, signal: AbortSignal): Promise<ToolResult> {
    const params = {
      ...this.#ids(),
      callId: this.#show(call).id,
      tool: call.name,
      arguments: call.arguments,
    };
    const answer = await this.context.client.request('item/tool/call', params, signal);
    if (!conforms('AppServerToolAnswer', answer)) throw new Error("The client's answer is malformed.");
    const parts = answer.contentItems.map(
      ({ type, text }) => text ?? `[${type} is left out: only text is passed on]`,
    );
    return { output: parts.join('\n'), failed: answer.success !== true };
  }

  finish(
    { stop, usage, output }: Pick<RunOutcome, 'stop' | 'usage' | 'output'>,
    message = describeStop(stop),
  ): void {
    this.#endMessage({ discard: stop.kind === 'failed' });
    // Clients take a structured answer from the last message.
    if (typeof output === 'object') {
      this.#stream('text', JSON.stringify(output));
      this.#endMessage();
    }
    // Usage is sent only if every response had some, because a client would take a part for the total.
    for (const spent of usage ? this.#usages : [])
      this.#notify('thread/tokenUsage/updated', { tokenUsage: this.context.tokens.add(spent) });
    const status =
      stop.kind === 'completed' ? 'completed' : stop.kind === 'cancelled' ? 'interrupted' : 'failed';
    const error = status === 'failed' ? errorOf(message) : null;
    const { client, threadId } = this.context;
    client.notify('turn/completed', { threadId, turn: { ...this.inProgress, status, error } });
  }

  #stream(kind: 'text' | 'reasoning', delta: string): void {
    if (this.#message?.kind !== kind) {
      this.#endMessage();
      this.#message = { kind, id: this.#start(messageItem(kind, '')).id, text: '' };
    }
    this.#message.text += delta;
    const itemId = this.#message.id;
    if (kind === 'text') this.#notify('item/agentMessage/delta', { itemId, delta });
    else this.#notify('item/reasoning/summaryTextDelta', { itemId, delta, summaryIndex: 0 });
  }

  /** The completed item overrules its deltas, so an empty one takes back what a broken stream had said. */
  #endMessage({ discard = false } = {}): void {
    const message = this.#message;
    this.#message = undefined;
    if (message) this.#complete(messageItem(message.kind, discard ? '' : message.text, message.id));
  }

  /** A call is shown as late as possible, since its diff is not known until it is asked about. */
  #show(call: Call, preview?: string): ThreadItem {
    const item = this.#shownCalls.get(call.id) ?? this.#start(callItem(call, this.context, preview));
    this.#shownCalls.set(call.id, item);
    return item;
  }

  #start(item: ThreadItem): ThreadItem {
    this.#notify('item/started', { item, startedAtMs: Date.now() });
    return item;
  }

  #complete(item: ThreadItem): void {
    this.#notify('item/completed', { item, completedAtMs: Date.now() });
  }

  #warn(message: string): void {
    this.context.client.notify('warning', { threadId: this.context.threadId, message });
  }

  #notify(method: Parameters<Client['notify']>[0], fields: object): void {
    this.context.client.notify(method, { ...this.#ids(), ...fields });
  }

  #ids(): { threadId: string; turnId: string } {
    return { threadId: this.context.threadId, turnId: this.id };
  }
}
