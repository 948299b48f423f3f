// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Another vendor's server for the `openai-chat` wire.
 */
export type DialectName =
  | "openrouter"
  | "ollama"
  | "llama-cpp"
  | "mistral"
  | "deepseek"
  | "xai"
  | "groq"
  | "azure"
  | "gemini-chat"
  | "cerebras";

/**
 * A provider's HTTP API.
 */
export type WireName = "openai-responses" | "anthropic-messages" | "openai-chat" | "gemini";

/**
 * An image or a document that goes with a prompt or a result.
 */
export interface Attachment {
  /**
   * The type that its source gives it, such as `image/png` or `application/pdf`. The bytes may say otherwise.
   */
  media_type: string;
  /**
   * Its bytes in base64.
   */
  data: string;
  /**
   * Its file name, if it has one.
   */
  name?: string;
}

/**
 * One entry of a conversation.
 */
export type Item = UserItem | TextItem | CallItem | ResultItem | OpaqueItem;

/**
 * Text in the user's role: a prompt, a nudge, a stop hook's reason or a summary.
 */
export interface UserItem {
  /**
   * Tags the item.
   */
  kind: "user";
  /**
   * The text.
   */
  text: string;
  /**
   * The images and documents that came with it.
   */
  attachments?: Attachment[];
}

/**
 * Text that the model wrote.
 */
export interface TextItem {
  /**
   * Tags the item.
   */
  kind: "text";
  /**
   * The text.
   */
  text: string;
  /**
   * The label that the Responses wire gave the message and wants back.
   */
  phase?: string;
}

/**
 * A tool call that the model made.
 */
export interface CallItem {
  /**
   * Tags the item.
   */
  kind: "call";
  /**
   * Unique in the conversation and legal on every wire.
   */
  call_id: string;
  /**
   * The tool that it names.
   */
  name: string;
  /**
   * The arguments as JSON text.
   */
  arguments: string;
}

/**
 * The one result of a call.
 */
export interface ResultItem {
  /**
   * Tags the item.
   */
  kind: "result";
  /**
   * The call that it answers.
   */
  call_id: string;
  /**
   * What the model reads.
   */
  text: string;
  /**
   * Whether the call was refused, failed or was interrupted.
   */
  failed: boolean;
  /**
   * The images and documents that the tool gave.
   */
  attachments?: Attachment[];
}

/**
 * Reasoning or an unknown block. It is replayed untouched and only on the wire that issued it.
 */
export interface OpaqueItem {
  /**
   * Tags the item.
   */
  kind: "opaque";
  /**
   * The wire that issued it.
   */
  wire: WireName;
  /**
   * The provider's own block.
   */
  content: {
    [k: string]: unknown;
  };
}

/**
 * Token counts. A count that the provider did not report is absent and never zero.
 */
export interface Usage {
  /**
   * The whole prompt, cached tokens included.
   */
  input_tokens: number;
  /**
   * Generated tokens, reasoning included.
   */
  output_tokens: number;
  /**
   * The part of the prompt that was read from a cache.
   */
  cached_input_tokens?: number;
  /**
   * The part of the prompt that was written to a cache.
   */
  cache_creation_input_tokens?: number;
}
