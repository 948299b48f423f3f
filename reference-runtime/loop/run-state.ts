import type { Item, JournalEntry, RunEvent } from '../../schemas/generated/index.js';
import type { RunSetup } from '../../spec/loop/setup.js';
import type { Conversation } from './conversation.js';
import type { RunOptions } from './options.js';
import type { Steering } from './steering.js';

/** What the effects of one run share. The charts hold the counters; the texts are here. */
export interface RunState {
  readonly options: RunOptions;
  readonly setup: RunSetup;
  readonly conversation: Conversation;
  /** Fires when the charts give up what is in flight. */
  readonly signal: AbortSignal;
  emit(event: RunEvent): void;
  journal(entry: JournalEntry): void;
  elapsedMs(): number;
  readonly steering: Steering;
  /** This run's prompt and the messages that followed it, which compaction never changes. */
  readonly prompts: Item[];
  /** The text of the newest reply. */
  text: string;
  answer?: Record<string, unknown>;
  /** The transcript that a summary turn is to read, and what the model made of it. */
  summary?: { readonly transcript: string; text?: string };
  /** What the newest hook had to say, or how it failed. */
  hookMessage?: string;
  /** The newest thing that went wrong, for the warning or stop that the charts may make of it. */
  trouble?: string;
}
