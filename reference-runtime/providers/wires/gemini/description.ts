import { InputError } from '../../../../schemas/load/diagnostic.js';
import type { WireCodec } from '../../kit/codec.js';
import type { WireDescription } from '../../kit/wire-description.js';

const MISSING_SDK = {
  code: 'missing-package',
  cause: "the gemini wire needs Google's SDK, which is not installed",
  remedy: 'Install it with: npm install @google/genai@2',
};

function whyUnavailable(): string | undefined {
  try {
    import.meta.resolve('@google/genai/web');
    return undefined;
  } catch {
    return `${MISSING_SDK.cause}. ${MISSING_SDK.remedy}`;
  }
}

async function load(): Promise<WireCodec> {
  if (whyUnavailable()) throw new InputError(MISSING_SDK);
  return (await import('./index.js')).codec;
}

export const gemini = {
  namesBeginWithLetter: true,
  // `parameters` takes only a part of JSON Schema.
  tool: (name, description, parametersJsonSchema) => ({ name, description, parametersJsonSchema }),
  whyUnavailable,
  load,
} satisfies WireDescription;
