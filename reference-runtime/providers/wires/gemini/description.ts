import { InputError } from '../../../../schemas/load/diagnostic.js';
import type { WireCodec } from '../../kit/codec.js';
import type { WireDescription } from '../../kit/wire-description.js';

function explainIfMissing(error: unknown): never {
  if (!String(error).includes("Cannot find package '@google/genai'")) throw error;
  throw new InputError({
    code: 'missing-package',
    cause: "the gemini wire needs Google's SDK, which is not installed",
    remedy: 'Install it with: npm install @google/genai@2',
  });
}

export const gemini = {
  namesBeginWithLetter: true,
  // `parameters` takes only a part of JSON Schema.
  tool: (name, description, parametersJsonSchema) => ({ name, description, parametersJsonSchema }),
  // The stated type keeps the optional SDK out of this package's declarations.
  load: async (): Promise<WireCodec> => (await import('./index.js').catch(explainIfMissing)).codec,
} satisfies WireDescription;
