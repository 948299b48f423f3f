// The server reads protobuf JSON: a key has two spellings, `null` is unset, and one value may stand for a list of it.
import { fieldsOf, type Inspection, isObject, type JsonObject } from '../../kit/inspection.js';
import type { WireRequirement } from '../../kit/rule.js';

const snakeCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function field(holder: unknown, key: string): unknown {
  const fields = fieldsOf(holder);
  return fields[key] ?? fields[snakeCase(key)] ?? undefined;
}

export function repeated(
  inspection: Inspection,
  value: unknown,
  path: string,
  requirement?: WireRequirement,
): readonly JsonObject[] {
  return isObject(value) ? [value] : inspection.objects(value ?? [], path, requirement);
}
