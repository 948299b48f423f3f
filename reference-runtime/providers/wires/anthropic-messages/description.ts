import type { WireDescription } from '../../kit/wire-description.js';

export const anthropicMessages = {
  tool: (name, description, input_schema) => ({ name, description, input_schema }),
  load: async () => (await import('./index.js')).codec,
} satisfies WireDescription;
