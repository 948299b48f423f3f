// What OpenAI's two wires have in common: errors, and the rules for names and schemas.

import type { OfferedTool, Violation } from './exchange.js';
import { fieldsOf, type Inspection, isObject, type JsonObject } from './inspection.js';
import { openaiRules } from './openai-rules.js';
import type { ProviderError, ProviderWire, StreamError } from './provider-wire.js';
import type { Rule } from './rule.js';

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
      ? { message: `Missing required parameter: '${param}'.`, code: 'missing_required_parameter' }
      : { message: `Invalid type for '${param}': expected ${expected}.`, code: 'invalid_type' },
  errorBody: ({ status, message, code = CODES[status], param }: ProviderError) => ({
    error: { message, type: errorType(status), param: param ?? null, code: code ?? null },
  }),
} satisfies Partial<ProviderWire>;

function errorType(status: number): string {
  if (status >= 500) return 'server_error';
  return status === 429 ? 'requests' : 'invalid_request_error';
}

export function streamFailure({ transient, message }: StreamError) {
  return transient
    ? ({
        status: 500,
        code: 'server_error',
        message: message ?? 'An error occurred while processing your request.',
      } as const)
    : ({
        status: 400,
        code: 'invalid_prompt',
        message: message ?? 'Invalid prompt: it could not be processed.',
      } as const);
}

/** Reads a string that must have from one to `maxLength` characters. */
export function boundedString(
  inspection: Inspection,
  value: unknown,
  param: string,
  maxLength: number,
  rule: Rule,
): string {
  if (value === '') {
    const message = `Invalid '${param}': empty string. Expected a string with minimum length 1.`;
    inspection.refuse(rule, param, message, { code: 'empty_string' });
  }
  const text = inspection.string(value, param, rule.requirement);
  checkLength(inspection, text, param, maxLength, rule);
  return text;
}

export function checkLength(
  inspection: Inspection,
  text: string,
  param: string,
  maxLength: number,
  rule: Rule,
): void {
  if (text.length <= maxLength) return;
  inspection.refuse(
    rule,
    param,
    `Invalid '${param}': string too long. Expected a string with maximum length ${maxLength}, but got a string with length ${text.length} instead.`,
    { code: 'string_above_max_length' },
  );
}

export function checkNameCharacters(inspection: Inspection, name: string, param: string, rule: Rule): void {
  if (!/[^\w-]/.test(name)) return;
  const message = `Invalid '${param}': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.`;
  inspection.refuse(rule, param, message, { code: 'invalid_value' });
}

export function checkTemperature(inspection: Inspection, value: unknown): void {
  if (typeof value !== 'number' || (value >= 0 && value <= 2)) return;
  const [side, bound, code] =
    value < 0 ? ['below minimum', '>= 0', 'below_min'] : ['above maximum', '<= 2', 'above_max'];
  const message = `Invalid 'temperature': decimal ${side} value. Expected a value ${bound}, but got ${value} instead.`;
  inspection.refuse(openaiRules.temperature, 'temperature', message, { code: `decimal_${code}_value` });
}

export function readFunction(
  inspection: Inspection,
  definition: JsonObject,
  path: string,
  maxNameLength: number,
): OfferedTool {
  const param = `${path}.name`;
  const name = boundedString(inspection, definition.name, param, maxNameLength, openaiRules.toolName);
  checkNameCharacters(inspection, name, param, openaiRules.toolName);
  const { description, parameters, strict } = definition;
  const schema = inspection.object(parameters ?? {}, `${path}.parameters`, 'WIRE-6');
  const flaw = strict === true && strictSchemaFlaw(schema);
  if (flaw) {
    inspection.refuse(
      openaiRules.strictToolSchema,
      `${path}.parameters`,
      `Invalid schema for function '${name}': ${flaw}`,
      { code: 'invalid_function_parameters' },
    );
  }
  return { name, description: typeof description === 'string' ? description : '', schema: parameters };
}

export function readOutputSchema(inspection: Inspection, format: JsonObject, param: string): unknown {
  const flaw = format.strict === true && strictSchemaFlaw(format.schema);
  if (flaw) {
    inspection.refuse(openaiRules.strictOutputSchema, param, `Invalid schema for '${param}': ${flaw}`, {
      code: 'invalid_json_schema',
    });
  }
  return format.schema;
}

/** Visits without recursion, since a schema may nest deeper than the stack. */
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
