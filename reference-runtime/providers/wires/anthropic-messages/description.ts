import type { WireCodec } from '../../kit/codec.js';
import type { WireDescription } from '../../kit/wire-description.js';

export const anthropicMessages = {
  plainIds: true,
  propertyKeys: /^[\w.-]{1,64}$/,
  tool: (name, description, input_schema) => ({ name, description, input_schema }),
  load: async (): Promise<WireCodec> => (await import('./index.js')).codec,
} satisfies WireDescription;
