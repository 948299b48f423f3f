// What OpenAI's two wires have in common: errors, and the rules for names and schemas.
import type { OfferedTool, Violation } from './exchange.js';
import { fieldsOf, type Inspection, isObject, type JsonObject } from './inspection.js';
import type { ProviderError, ProviderWire } from './provider-wire.js';

export const DEFAULT_REFUSAL = "I can't help with that.";

const CODES: Readonly<Record<number, string>> = {
  401: 'invalid_api_key',
  429: 'rate_limit_exceeded',
  503: 'server_is_overloaded',
};

export const openaiPlatform = {
  requestIdHeader: 'x-request-id',
  overloadedStatus: 503,
  typeErrorWording: (param, expected, missing) =>
    missing
      ? { message: `Missing required parameter: '${param}'.`, code: 'missing_required_parameter', param }
      : { message: `Invalid type for '${param}': expected ${expected}.`, code: 'invalid_type', param },
  errorBody: ({ status, message, code = CODES[status], param }: ProviderError) => ({
    error: { message, type: errorType(status), param: param ?? null, code: code ?? null },
  }),
} satisfies Partial<ProviderWire>;

function errorType(status: number): string {
  if (status >= 500) return 'server_error';
  return status === 429 ? 'requests' : 'invalid_request_error';
}

export function streamFailure(transient: boolean) {
  return transient
    ? ({
        status: 500,
        code: 'server_error',
        message: 'An error occurred while processing your request.',
      } as const)
    : ({
        status: 400,
        code: 'invalid_prompt',
        message: 'Invalid prompt: it could not be processed.',
      } as const);
}

/** Reads a string that must have from one to `most` characters. */
export function boundedString(
  inspection: Inspection,
  value: unknown,
  param: string,
  most: number,
  requirement: Violation['requirement'],
): string {
  if (value === '') {
    const message = `Invalid '${param}': empty string. Expected a string with minimum length 1.`;
    inspection.refuse(requirement, message, { code: 'empty_string', param });
  }
  const text = inspection.string(value, param, requirement);
  checkLength(inspection, text, param, most, requirement);
  return text;
}

export function checkLength(
  inspection: Inspection,
  text: string,
  param: string,
  most: number,
  requirement: Violation['requirement'],
): void {
  if (text.length <= most) return;
  inspection.refuse(
    requirement,
    `Invalid '${param}': string too long. Expected a string with maximum length ${most}, but got a string with length ${text.length} instead.`,
    { code: 'string_above_max_length', param },
  );
}

export function readFunction(
  inspection: Inspection,
  definition: JsonObject,
  path: string,
  longestName: number,
): OfferedTool {
  const param = `${path}.name`;
  const name = boundedString(inspection, definition.name, param, longestName, 'WIRE-6');
  if (/[^\w-]/.test(name)) {
    const message = `Invalid '${param}': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.`;
    inspection.refuse('WIRE-6', message, { code: 'invalid_value', param });
  }
  const { description, parameters, strict } = definition;
  const schema = inspection.object(parameters ?? {}, `${path}.parameters`, 'WIRE-6');
  const flaw = strict === true && strictSchemaFlaw(schema);
  if (flaw) {
    inspection.refuse('WIRE-6', `Invalid schema for function '${name}': ${flaw}`, {
      code: 'invalid_function_parameters',
      param: `${path}.parameters`,
    });
  }
  return { name, description: typeof description === 'string' ? description : '', schema: parameters };
}

export function readOutputSchema(inspection: Inspection, format: JsonObject, param: string): unknown {
  const flaw = format.strict === true && strictSchemaFlaw(format.schema);
  if (flaw) {
    inspection.refuse('WIRE-7', `Invalid schema for '${param}': ${flaw}`, {
      code: 'invalid_json_schema',
      param,
    });
  }
  return format.schema;
}

/** Walks without recursion, since a schema may nest deeper than the stack. */
function strictSchemaFlaw(root: unknown): string | undefined {
  const queue = [root];
  for (const schema of queue) {
    if (!isObject(schema)) continue;
    const properties = fieldsOf(schema.properties);
    if ([schema.type].flat().includes('object')) {
      if (schema.additionalProperties !== false) {
        return "'additionalProperties' is required to be supplied and to be false.";
      }
      const required = new Set(Array.isArray(schema.required) ? schema.required : []);
      const missing = Object.keys(properties).find((key) => !required.has(key));
      if (missing !== undefined) {
        return `'required' is required to be supplied and to be an array including every key in properties. Missing '${missing}'.`;
      }
    }
    const named = [properties, schema.$defs, schema.definitions].flatMap((map) =>
      Object.values(fieldsOf(map)),
    );
    for (const child of [named, schema.items, schema.anyOf].flat()) queue.push(child);
  }
  return undefined;
}

/** The texts of a content field, which is a string or a list of parts. */
export function readTexts(
  inspection: Inspection,
  content: unknown,
  path: string,
  requirement: Violation['requirement'] = 'WIRE-4',
): string[] {
  if (typeof content === 'string') return [content];
  if (!Array.isArray(content)) {
    inspection.wrongType(content, path, 'a string or an array of objects', requirement);
    return [];
  }
  return inspection
    .objects(content, path, requirement)
    .map((part) => part.text ?? part.refusal)
    .filter((text) => typeof text === 'string');
}
