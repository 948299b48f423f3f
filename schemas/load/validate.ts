import { createRequire } from 'node:module';
import type { ErrorObject, ValidateFunction } from 'ajv';
import type { Shapes } from '../generated/index.js';
import { explain, type Problem } from './explain.js';

export type ShapeName = keyof Shapes;

const require = createRequire(import.meta.url);
const validators = new Map<ShapeName, ValidateFunction>();
/** The build compiles the schemas into these modules. */
const moduleOfShape: Readonly<Record<string, string>> = require('../validators/index.json');

function validatorOf(shape: ShapeName): ValidateFunction {
  const validator = validators.get(shape) ?? require(`../validators/${moduleOfShape[shape]}.cjs`)[shape];
  validators.set(shape, validator);
  return validator;
}

export function conforms<Name extends ShapeName>(shape: Name, value: unknown): value is Shapes[Name] {
  return validatorOf(shape)(value);
}

export function schemaErrors(shape: ShapeName, value: unknown): readonly ErrorObject[] {
  const validate = validatorOf(shape);
  return validate(value) ? [] : (validate.errors ?? []);
}

/** Everything that keeps a value from having the shape, in words. */
export function problemsWith(shape: ShapeName, value: unknown): Problem[] {
  return explain(schemaErrors(shape, value));
}
