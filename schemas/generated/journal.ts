// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Any entry.
 */
export type JournalEntry =
  JournalItems | JournalCallStarted | JournalResult | JournalSpend | JournalHistory | JournalMessage;

/**
 * A prompt or a whole reply joined the conversation.
 */
export interface JournalItems {
  /**
   * Tags the entry.
   */
  kind: "items";
  /**
   * How many journalled messages still wait after this entry. Absent if its writer held none: any that a killed run left then come before it.
   */
  waiting?: number;
  /**
   * In order.
   */
  items: import("./conversation.js").Item[];
}

/**
 * A call has passed every gate and is about to run.
 */
export interface JournalCallStarted {
  /**
   * Tags the entry.
   */
  kind: "call-started";
  /**
   * The call.
   */
  call_id: string;
}

/**
 * A call has its result.
 */
export interface JournalResult {
  /**
   * Tags the entry.
   */
  kind: "result";
  /**
   * The call.
   */
  call_id: string;
  /**
   * What the model reads.
   */
  text: string;
  /**
   * Whether it was refused, failed or was interrupted.
   */
  failed: boolean;
  /**
   * The images and documents that the tool gave.
   */
  attachments?: import("./conversation.js").Attachment[];
}

/**
 * One response was paid for: a turn's, a summary's or a child's.
 */
export interface JournalSpend {
  /**
   * Tags the entry.
   */
  kind: "spend";
  /**
   * Absent if the provider reported none.
   */
  usage?: import("./conversation.js").Usage;
  /**
   * The conversation's model, where it is not the one in the session's header.
   */
  model?: string;
  /**
   * Absent if it has no price.
   */
  cost_micro_usd?: number;
}

/**
 * A message from the user was accepted during a run, and waits to join the conversation.
 */
export interface JournalMessage {
  /**
   * Tags the entry.
   */
  kind: "message";
  /**
   * The message.
   */
  text: string;
}

/**
 * Compaction replaced the conversation.
 */
export interface JournalHistory {
  /**
   * Tags the entry.
   */
  kind: "history";
  /**
   * How many journalled messages still wait after this entry. Absent if its writer held none: any that a killed run left then come before it.
   */
  waiting?: number;
  /**
   * The whole of the new one.
   */
  items: import("./conversation.js").Item[];
}
