import type { WireCodec } from '../../kit/codec.js';
import type { WireDescription } from '../../kit/wire-description.js';

export const openaiResponses = {
  tool: (name, description, parameters) => ({
    type: 'function' as const,
    name,
    description,
    parameters,
    strict: false,
  }),
  load: async (): Promise<WireCodec> => (await import('./index.js')).codec,
} satisfies WireDescription;
