import type { WireName } from '../../../schemas/generated/index.js';
import type { Path } from '../../../schemas/load/explain.js';
import type { JsonObject } from '../../model/kit/inspection.js';
import type { Located } from './json-file.js';

/** A message in a wire's form. `path` leads to it from the value that it was read from. */
export interface SavedMessage {
  readonly message: unknown;
  readonly source: Located;
  /** Absent if the file does not hold it in this form. */
  readonly path?: Path;
}

export interface SavedConversation {
  /** Such as "a transcript of Codex". */
  readonly format: string;
  readonly messages: readonly SavedMessage[];
  /** Present if the format says which wire it is for. */
  readonly wire?: WireName;
  readonly notes?: readonly string[];
}

/** One line of a transcript. */
export type Entry = Located<JsonObject>;
