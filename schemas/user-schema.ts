// Validation against schemas that arrive at run time: a tool's arguments, a structured answer.
import { createRequire } from 'node:module';
import type { Ajv2020, ValidateFunction } from 'ajv/dist/2020.js';
import { explain, type Problem } from './explain.js';

export type UserSchema = Readonly<Record<string, unknown>>;

const MAX_CACHED = 1024;
const compiled = new Map<string, ValidateFunction>();
let ajv: Ajv2020 | undefined;

function compile({ $schema: _dialect, ...schema }: UserSchema): ValidateFunction {
  const key = JSON.stringify(schema);
  const cached = compiled.get(key);
  if (cached) return cached;
  if (!ajv || compiled.size >= MAX_CACHED) {
    const library: { Ajv2020: typeof Ajv2020 } = createRequire(import.meta.url)('ajv/dist/2020.js');
    // Checking against the meta-schema would cost more than a run; a broken keyword still throws.
    const lenient = { strict: false, validateSchema: false, validateFormats: false, meta: false };
    ajv = new library.Ajv2020({
      ...lenient,
      allErrors: true,
      verbose: true,
      addUsedSchema: false,
      logger: false,
    });
    compiled.clear();
  }
  const validate = ajv.compile(schema);
  compiled.set(key, validate);
  return validate;
}

/** Throws if the schema itself is broken. */
export function checkerFor(schema: UserSchema): (value: unknown) => Problem[] {
  const validate = compile(schema);
  return (value) => (validate(value) ? [] : explain(validate.errors ?? []));
}
