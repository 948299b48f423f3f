// The one repair of arguments that guesses nothing: reading a string as JSON where the schema allows no string.
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../../../schemas/load/canonical.js';
import type { WrittenCall } from '../../../../spec/loop/functions/offer.js';
import type { RunSetup } from '../../../../spec/loop/setup.js';
import { fieldsOf, parseOr } from '../../../model/kit/inspection.js';

function decode(written: unknown, schema: unknown): unknown {
  const { type = 'string', properties, items } = fieldsOf(schema);
  const isEncoded = typeof written === 'string' && ![type].flat().includes('string');
  const value = isEncoded ? parseOr(written, written) : written;
  if (Array.isArray(value)) return value.map((item) => decode(item, items));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, decode(field, fieldsOf(properties)[key])]),
  );
}

/** Undefined if there is nothing to decode, or if decoding gives no object. */
export function decodedArguments({ tools = [] }: RunSetup, call: WrittenCall): unknown {
  const written = parseOr(call.arguments, undefined);
  const schema = tools.find(({ name }) => name === call.name)?.input_schema;
  const decoded = decode(written, { ...schema, type: 'object' });
  return isRecord(decoded) && !isDeepStrictEqual(decoded, written) ? decoded : undefined;
}
