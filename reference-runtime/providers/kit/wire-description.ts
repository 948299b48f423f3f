import type { WireCodec } from './codec.js';

export type ObjectSchema = Readonly<Record<string, unknown>> & { readonly type: 'object' };

/** What is known of a wire before its SDK is loaded. */
export interface WireDescription {
  /** One tool, in the shape that the wire takes. */
  tool(name: string, description: string, schema: ObjectSchema): object;
  /** Each SDK takes a tenth of a second or more to load, so a run pays only for its own. */
  load(): Promise<WireCodec>;
}
