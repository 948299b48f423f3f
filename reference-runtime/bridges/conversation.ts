// An agent as a client drives it: one prompt at a time, which the client watches, answers and may cancel.
import { randomUUID } from 'node:crypto';
import { InputError } from '../../schemas/diagnostic.js';
import type { ApprovalAnswer, RunEvent, Stop } from '../../schemas/generated/index.js';
import { type Agent, openAgent } from '../agent/agent.js';
import type { Contribution, Extension } from '../agent/extension.js';
import type { AgentSettings } from '../agent/settings.js';
import { RUN_EXTENSIONS } from '../cli/extensions.js';
import { printable } from '../cli/terminal/printable.js';
import { stopDetail } from '../cli/terminal/wording.js';
import type { ApprovalRequest, RunOutcome } from '../loop/options.js';
import { type Call, type CallRequest, type Progress, ProgressTracker } from './progress.js';

/** The client's side of one prompt. */
export interface Watcher {
  tell(progress: Progress): void;
  /** `cancel` denies the call and ends the prompt. */
  approve(call: Call, request: ApprovalRequest): Promise<ApprovalAnswer | 'cancel'>;
}

export const warn = (message: string): void => console.error(`warning: ${printable(message)}`);

export const describeStop = (stop: Stop): string => [stop.kind, stopDetail(stop)].filter(Boolean).join(': ');

export function promptText(parts: readonly string[]): string {
  const text = parts.join('\n\n');
  if (text.trim()) return text;
  throw new InputError({ code: 'no-prompt', cause: 'the prompt has no text' });
}

export class Conversation {
  // These three are set by `open`, which alone makes one.
  agent!: Agent;
  /** The session's, if one is kept. */
  id!: string;
  /** With the profiles applied. */
  settings!: AgentSettings;
  readonly #warned = new Set<string>();
  #running?: { watcher: Watcher; tracker: ProgressTracker; controller: AbortController };
  #ended: Promise<unknown> = Promise.resolve();

  private constructor() {}

  static async open(settings: AgentSettings, fromClient?: Contribution): Promise<Conversation> {
    const opened = new Conversation();
    const client: Extension = (context) => {
      opened.settings = context.settings;
      return fromClient;
    };
    opened.agent = await openAgent(settings, {
      extensions: [...RUN_EXTENSIONS.map(({ contribute }) => contribute), client],
      approver: (request) => opened.#approve(request),
      onEvent: (event) => opened.#hear(event),
      onEntry: (entry) => opened.#running?.tracker.onEntry(entry),
    });
    opened.id = opened.agent.sessionId ?? randomUUID();
    return opened;
  }

  /** Throws at once if a prompt is running. The run waits a tick, so that the answer to its request leaves first. */
  prompt(text: string, watcher: Watcher): Promise<RunOutcome> {
    if (this.#running) {
      const remedy = 'Wait for its end, or cancel it.';
      throw new InputError({ code: 'busy', cause: 'an earlier prompt is still running', remedy });
    }
    const controller = new AbortController();
    this.#running = {
      watcher,
      controller,
      tracker: new ProgressTracker((progress) => watcher.tell(progress)),
    };
    const outcome = new Promise(setImmediate)
      .then(() => this.agent.prompt(text, controller.signal))
      .finally(() => {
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
    this.#running?.controller.abort();
  }

  async close(): Promise<void> {
    this.cancel();
    await this.#ended;
    await this.agent.close();
  }

  async #approve(request: ApprovalRequest): Promise<ApprovalAnswer> {
    const running = this.#running;
    const answer = await running?.watcher.approve(running.tracker.callOf(request), request);
    if (typeof answer === 'object') return answer;
    running?.controller.abort();
    return { decision: 'deny', reason: 'the prompt was cancelled' };
  }

  #hear(event: RunEvent): void {
    if (event.kind === 'warning') warn(event.message);
    for (const { tool, reason } of (event.kind === 'started' && event.withheld) || []) {
      if (!this.#warned.has(tool)) warn(`${tool} is withheld: ${reason}`);
      this.#warned.add(tool);
    }
    this.#running?.tracker.onEvent(event);
  }
}
