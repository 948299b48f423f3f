// An agent as a client controls it: one prompt at a time, which the client watches, answers and may cancel.
import { randomUUID } from 'node:crypto';
import type { ApprovalAnswer, Attachment, RunEvent, Stop } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { type Agent, type AgentHost, openAgent, type PromptOptions } from '../../agent/agent.js';
import type { Extension } from '../../agent/extension.js';
import { DEFAULT_CONTEXT_WINDOW } from '../../agent/run-settings.js';
import type { AgentSettings } from '../../agent/settings.js';
import type { ApprovalRequest, RunOutcome } from '../../loop/options.js';
import { AGENT_EXTENSIONS } from '../extensions/index.js';
import { printable } from '../terminal/printable.js';
import { stopDetail } from '../terminal/wording.js';
import { type Call, type CallRequest, type Progress, ProgressTracker } from './progress.js';

/** The client's side of one prompt. */
export interface PromptListener {
  onProgress(progress: Progress): void;
  /** `cancel` denies the call and ends the prompt. `signal` fires when the answer is no longer wanted. */
  approve(call: Call, request: ApprovalRequest, signal: AbortSignal): Promise<ApprovalAnswer | 'cancel'>;
}

/** What a client brings to a conversation. */
export interface FromClient extends Pick<AgentHost, 'buffers'> {
  readonly extension?: Extension;
}

interface Running {
  readonly listener: PromptListener;
  readonly tracker: ProgressTracker;
}

export const describeStop = (stop: Stop): string => [stop.kind, stopDetail(stop)].filter(Boolean).join(': ');

export function promptText(parts: readonly string[], attachments: readonly Attachment[] = []): string {
  const text = parts.join('\n\n');
  if (text.trim()) return text;
  if (attachments.length > 0) return '(The message has only attachments.)';
  throw new InputError({ code: 'no-prompt', cause: 'the prompt has no text' });
}

export class Conversation {
  // These three are set by `open`, the only way to make one.
  agent!: Agent;
  /** The session's, if one is kept. */
  id!: string;
  /** With the profiles applied. */
  settings!: AgentSettings;
  /** The warnings of this prompt, or, before the first prompt, those from opening the agent. */
  readonly #warnings = new Set<string>();
  #hasStarted = false;
  #running?: Running;
  /** Of the latest prompt. */
  #controller = new AbortController();
  #ended: Promise<unknown> = Promise.resolve();

  private constructor() {}

  static async open(settings: AgentSettings, { extension, buffers }: FromClient = {}): Promise<Conversation> {
    const opened = new Conversation();
    const client: Extension = (context) => {
      opened.settings = context.settings;
      return extension?.(context);
    };
    opened.agent = await openAgent(settings, {
      extensions: [...AGENT_EXTENSIONS, client],
      buffers,
      approver: (request, signal) => opened.#approve(request, signal),
      onEvent: (event) => opened.#onEvent(event),
      onEntry: (entry) => opened.#running?.tracker.onEntry(entry),
    });
    opened.id = opened.agent.sessionId ?? randomUUID();
    return opened;
  }

  get isBusy(): boolean {
    return this.#running !== undefined;
  }

  get wasCancelled(): boolean {
    return this.#controller.signal.aborted;
  }

  get contextWindow(): number {
    return this.settings.contextWindow ?? DEFAULT_CONTEXT_WINDOW;
  }

  refuseIfBusy(): void {
    const remedy = 'Wait for its end, or cancel it.';
    if (this.isBusy)
      throw new InputError({ code: 'busy', cause: 'an earlier prompt is still running', remedy });
  }

  /** The run waits a tick, so that the answer to its request leaves first. */
  prompt(text: string, listener: PromptListener, promptOptions?: PromptOptions): Promise<RunOutcome> {
    this.refuseIfBusy();
    this.#controller = new AbortController();
    this.#running = {
      listener,
      tracker: new ProgressTracker((progress) => listener.onProgress(progress)),
    };
    const outcome = new Promise(setImmediate)
      .then(() => {
        for (const message of this.#warnings) listener.onProgress({ kind: 'warning', message });
        return this.agent.prompt(text, this.#controller.signal, promptOptions);
      })
      .finally(() => {
        this.#warnings.clear();
        this.#running = undefined;
      });
    this.#ended = outcome.catch(() => {});
    return outcome;
  }

  /** The call as the client was told of it. */
  callOf(request: CallRequest): Call | undefined {
    return this.#running?.tracker.callOf(request);
  }

  cancel(): void {
    this.#controller.abort();
  }

  async close(): Promise<void> {
    this.cancel();
    await this.#ended;
    await this.agent.close();
  }

  async #approve(request: ApprovalRequest, signal: AbortSignal): Promise<ApprovalAnswer> {
    const running = this.#running;
    const answer = await running?.listener.approve(running.tracker.callOf(request), request, signal);
    if (typeof answer === 'object') return answer;
    this.cancel();
    return { decision: 'deny', reason: 'the prompt was cancelled' };
  }

  #onEvent(event: RunEvent): void {
    if (event.kind === 'warning') this.#warn(event.message);
    if (event.kind === 'started' && !this.#hasStarted) {
      this.#hasStarted = true;
      for (const { tool, reason } of event.withheld ?? []) this.#warn(`${tool} is withheld: ${reason}`);
    }
    this.#running?.tracker.onEvent(event);
  }

  /** The client is told too, since an editor hides stderr. */
  #warn(message: string): void {
    if (this.#warnings.has(message)) return;
    this.#warnings.add(message);
    console.error(`warning: ${printable(message)}`);
    this.#running?.listener.onProgress({ kind: 'warning', message });
  }
}
