import type { WireCodec } from '../../kit/codec.js';
import type { WireDescription } from '../../kit/wire-description.js';

export const openaiChat = {
  mostTools: 128,
  tool: (name, description, parameters) => ({
    type: 'function' as const,
    function: { name, description, parameters },
  }),
  load: async (): Promise<WireCodec> => (await import('./index.js')).codec,
} satisfies WireDescription;
