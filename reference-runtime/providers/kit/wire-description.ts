import type { WireCodec } from './codec.js';

export type ObjectSchema = Readonly<Record<string, unknown>> & { readonly type: 'object' };

/** What is known of a wire before its SDK is loaded. */
export interface WireDescription {
  /** Whether a call's id may hold only letters, digits, `_` and `-`. */
  readonly plainIds?: boolean;
  /** Whether a tool's name must begin with a letter or `_`. */
  readonly namesBeginWithLetter?: boolean;
  /** What each top-level property of a tool's schema must match. */
  readonly propertyKeys?: RegExp;
  readonly mostTools?: number;
  /** One tool, in the shape that the wire takes. */
  tool(name: string, description: string, schema: ObjectSchema): object;
  /** Why the wire cannot be used here, if its SDK is optional and not installed. It does not load the SDK. */
  whyUnavailable?(): string | undefined;
  /** A run loads only its own SDK. Give this a return type, or the published types would name an SDK that users lack. */
  load(): Promise<WireCodec>;
}
