// What a client is told while a prompt runs, before either protocol has put it in its own words.
import { isDeepStrictEqual } from 'node:util';
import type { Item, JournalEntry, RunEvent, Usage } from '../../../schemas/generated/index.js';
import { parseArguments } from '../../../spec/loop/functions/offer.js';
import type { ApprovalRequest } from '../../loop/options.js';

export interface Call {
  /** The call of a delegate or a script has its parent's id in front, since a model may use one id in both. */
  readonly id: string;
  readonly name: string;
  readonly arguments: unknown;
}

/** A call as the loop names it. */
export type CallRequest = Pick<ApprovalRequest, 'call_id' | 'name' | 'arguments'>;

export interface CallEnding {
  readonly status: 'completed' | 'failed' | 'declined';
  /** What the model reads. Absent for a call that has a parent. */
  readonly text?: string;
}

export type TranscriptEntry =
  | { readonly kind: 'prompt' | 'text' | 'reasoning'; readonly text: string }
  | ({ readonly kind: 'call-ended'; readonly call: Call } & CallEnding);

export type Progress =
  | TranscriptEntry
  | { readonly kind: 'call-requested' | 'call-running'; readonly call: Call }
  | { readonly kind: 'response-began' }
  /** What the response had streamed so far is to be discarded. */
  | { readonly kind: 'retry'; readonly reason: string }
  | { readonly kind: 'warning'; readonly message: string }
  /** The usage of one response. A delegate's does not count towards the parent's context window. */
  | { readonly kind: 'usage'; readonly usage: Usage; readonly isDelegated: boolean };

/** Joins a run's events with its journal, which alone has the text of each result. */
export class ProgressTracker {
  readonly #open = new Map<string, { call: Call; ownId: string; text?: string }>();

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  /** The client must be asked about the very call that it was shown. */
  callOf(request: CallRequest): Call {
    const found = [...this.#open.values()].findLast(
      ({ call, ownId }) =>
        ownId === request.call_id &&
        call.name === request.name &&
        isDeepStrictEqual(call.arguments, request.arguments),
    );
    if (!found) throw new Error('the call is no longer open');
    return found.call;
  }

  onEvent(event: RunEvent): void {
    if (event.kind === 'text-delta') this.onProgress({ kind: 'text', text: event.text });
    else if (event.kind === 'reasoning-delta') this.onProgress({ kind: 'reasoning', text: event.text });
    else if (event.kind === 'turn-started') this.onProgress({ kind: 'response-began' });
    else if (event.kind === 'turn-retried') this.onProgress({ kind: 'retry', reason: event.reason });
    else this.#trackCalls(event, '');
  }

  onEntry(entry: JournalEntry): void {
    const open = 'call_id' in entry && this.#open.get(entry.call_id);
    if (!open) return;
    if (entry.kind === 'result') open.text = entry.text;
    else this.onProgress({ kind: 'call-running', call: open.call });
  }

  /** What a client is told of the run and of its delegates and scripts alike. */
  #trackCalls(event: RunEvent, parents: string): void {
    if (event.kind === 'usage') this.onProgress({ kind: 'usage', usage: event, isDelegated: parents !== '' });
    if (!('call_id' in event)) return;
    const id = parents + event.call_id;
    if (event.kind === 'delegated' || event.kind === 'nested') this.#trackCalls(event.event, `${id}/`);
    else if (event.kind === 'tool-requested') {
      const call = { id, name: event.name, arguments: event.arguments };
      this.#open.set(id, { call, ownId: event.call_id });
      this.onProgress({ kind: 'call-requested', call });
    } else if (event.kind === 'tool-completed') {
      // An interrupted parent does not wait for its delegate's calls.
      for (const child of this.#open.keys()) if (child.startsWith(`${id}/`)) this.#end(child, 'failed');
      this.#end(id, event.outcome === 'denied' ? 'declined' : event.failed ? 'failed' : 'completed');
    }
  }

  #end(id: string, status: CallEnding['status']): void {
    const open = this.#open.get(id);
    this.#open.delete(id);
    if (open) this.onProgress({ kind: 'call-ended', call: open.call, status, text: open.text });
  }
}

/** An earlier conversation, for a client that loads it. */
export function* replay(conversation: readonly Item[]): Generator<TranscriptEntry> {
  const calls = new Map<string, Call>();
  for (const item of conversation) {
    if (item.kind === 'user') yield { kind: 'prompt', text: item.text };
    else if (item.kind === 'text') yield { kind: 'text', text: item.text };
    else if (item.kind === 'call')
      calls.set(item.call_id, {
        id: item.call_id,
        name: item.name,
        arguments: parseArguments(item.arguments) ?? {},
      });
    else if (item.kind === 'result') {
      const call = calls.get(item.call_id);
      if (call)
        yield { kind: 'call-ended', call, status: item.failed ? 'failed' : 'completed', text: item.text };
    }
  }
}
