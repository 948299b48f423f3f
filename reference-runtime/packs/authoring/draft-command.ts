// Turns one OpenAPI operation into a command.
import type { PackCommand } from '../../../schemas/generated/index.js';
import { secretsIn } from '../../../schemas/packs/lint-secrets.js';
import { oneLine } from '../wording.js';
import { type Operation, type Schema, schemaIn } from './openapi.js';

/** Deeper schemas are left to the API to check. That also ends those that refer to themselves. */
const MAX_SCHEMA_DEPTH = 3;
const MAX_DESCRIPTION_LENGTH = 200;
const FORM = 'application/x-www-form-urlencoded';

const isJson = (type: string): boolean => /[/+]json\b|^\*\/\*$/.test(type);

/** The first sentence, unless it holds a sample that lint would take for a secret. */
export function summaryOf(text: unknown): string | undefined {
  const [sentence = ''] = oneLine(String(text ?? ''))
    .trim()
    .split(/(?<=\w\w\.) (?=[A-Z])/);
  return sentence && secretsIn(sentence, '').length === 0
    ? sentence.slice(0, MAX_DESCRIPTION_LENGTH)
    : undefined;
}

function merged(written: unknown, depth = 0): Schema {
  const { allOf = [], ...own } = schemaIn(written);
  if (depth > MAX_SCHEMA_DEPTH || allOf.length === 0) return own;
  const parts = [...allOf.map((part) => merged(part, depth + 1)), own];
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  return Object.assign({}, ...parts, { properties, required: parts.flatMap(requiredIn) });
}

const requiredIn = ({ required }: Schema): string[] => (Array.isArray(required) ? required : []);
const writableIn = ({ properties = {} }: Schema): [string, Schema][] =>
  Object.entries(properties).filter(([, property]) => !schemaIn(property).readOnly);

/** The parser has rounded such a number, so it is left out and the API checks the value. */
const isRounded = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** A default is left out: the API applies its own, and sending it in an update would overwrite the stored value. */
function simplified(written: Schema = {}, depth = 1): Schema {
  const schema = merged(written);
  const { type, nullable, items, minimum, maximum, anyOf = schema.oneOf } = schema;
  const own = {
    type: type && nullable ? [...new Set([type, 'null'].flat())] : type,
    description: summaryOf(schema.description),
    enum: schema.enum?.some(isRounded) ? undefined : schema.enum,
    minimum: isRounded(minimum) ? undefined : minimum,
    maximum: isRounded(maximum) ? undefined : maximum,
  };
  if (depth >= MAX_SCHEMA_DEPTH) return own;
  const fields = writableIn(schema);
  const required = fields.map(([name]) => name).filter((name) => requiredIn(schema).includes(name));
  return {
    ...own,
    items: items && simplified(items, depth + 1),
    anyOf: anyOf?.length && !type ? anyOf.map((one) => simplified(one, depth + 1)) : undefined,
    properties:
      fields.length > 0
        ? Object.fromEntries(fields.map(([name, one]) => [name, simplified(one, depth + 1)]))
        : undefined,
    required: required.length > 0 ? required : undefined,
  };
}

/** Gives the reason instead, if no command can send this request. */
export function draftCommand(operation: Operation, credentialHeader = ''): PackCommand | string {
  const { method, parameters = [], requestBody, responses = {} } = operation;
  if (!/^\/[^?#\\\s]*$/.test(operation.path)) return 'its path is not a plain path';
  const properties = new Map<string, Schema>();
  const required: string[] = [];
  function input(wanted: string, schema: Schema, isRequired = false): string {
    let name = wanted.replace(/[^\w-]+/g, '_').replace(/^(?![A-Za-z_])/, '_');
    while (properties.has(name) || name === 'base_url') name = `${name}_2`;
    properties.set(name, schema);
    if (isRequired) required.push(name);
    return `{${name}}`;
  }

  const path = operation.path.replace(/\{([^}]+)\}/g, (_whole, name) => {
    const { schema = { type: 'string' }, description } =
      parameters.find((one) => one.in === 'path' && one.name === name) ?? {};
    return input(name, simplified({ description, ...schema }), true);
  });
  const query: Record<string, string> = {};
  const headers: Record<string, string> = {};
  for (const { name, in: place, schema, description, required: isRequired, explode } of parameters) {
    const drafted = simplified({ description, ...schema });
    const isJoined = drafted.type === 'array' && (explode === false || place === 'header');
    const value = isJoined
      ? { type: 'string', description: `${drafted.description ?? ''} Separate values with commas.`.trim() }
      : drafted;
    const isOwnHeader = ['accept', 'content-type', 'authorization', credentialHeader.toLowerCase()].includes(
      name.toLowerCase(),
    );
    if (place === 'cookie' || (place === 'query' && drafted.type === 'object')) {
      if (isRequired) return `its parameter ${name} is a cookie or an object`;
    } else if (place === 'query') query[name] = input(name, value, isRequired);
    else if (place === 'header' && !isOwnHeader) headers[name] = input(name, value, isRequired);
  }

  const types = method === 'GET' || method === 'HEAD' ? [] : Object.keys(requestBody?.content ?? {});
  const type = types.find(isJson) ?? types.find((one) => one.startsWith(FORM));
  if (types.length > 0 && !type) return `its body is ${types.join(' or ')}`;
  let body: unknown;
  if (type) {
    const schema = merged(requestBody?.content?.[type]?.schema);
    const fields = writableIn(schema);
    body =
      fields.length > 0
        ? Object.fromEntries(
            fields.map(([name, one]) => [
              name,
              input(name, simplified(one), requiredIn(schema).includes(name)),
            ]),
          )
        : input('body', simplified(schema), requestBody?.required);
    if (type.includes('+json')) headers['Content-Type'] = type;
  }

  const success = Object.entries(responses).find(([status]) => status.startsWith('2'))?.[1];
  const answer = Object.entries(success?.content ?? {}).find(([one]) => isJson(one))?.[1];
  const hasPages =
    answer?.schema?.type === 'array' &&
    Object.keys(success?.headers ?? {}).some((name) => /^link$/i.test(name));
  const ifAny = <Value extends object>(value: Value): Value | undefined =>
    Object.keys(value).length > 0 ? value : undefined;
  return {
    description:
      summaryOf(operation.summary) ?? summaryOf(operation.description) ?? `${method} ${operation.path}`,
    input:
      properties.size > 0
        ? {
            type: 'object',
            properties: Object.fromEntries([...properties].map(([name, one]) => [name, { ...one }])),
            required: ifAny(required),
          }
        : undefined,
    method,
    path,
    query: ifAny(query),
    headers: ifAny(headers),
    body,
    body_format: type?.startsWith(FORM) ? 'form' : undefined,
    output: answer ? 'json' : undefined,
    paging: hasPages ? { max_pages: 3 } : undefined,
  };
}
