import type { PackInputSchema } from '../generated/index.js';
import { isRecord } from '../load/canonical.js';
import { isDeeperThan, MAX_DEPTH } from '../load/depth.js';
import { InputError } from '../load/diagnostic.js';
import { stringifyExact } from '../load/exact-json.js';
import type { Problem } from '../load/explain.js';
import { checkerFor } from '../load/user-schema.js';
import { parseJson } from './json.js';
import { type Call, entryOf } from './pack.js';
import { type FilledCall, fillCall, type Inputs, refusal } from './template.js';

const MAX_INPUT_BYTES = 1024 * 1024;

export const nestsTooDeep = (value: unknown): boolean => isDeeperThan(value, MAX_DEPTH);

/** The schema as it is enforced: a field that it does not name is refused. */
export function inputSchemaOf({ input }: Call): PackInputSchema {
  return { type: 'object', properties: {}, ...input, additionalProperties: false };
}

/** A missing field is best explained by an input that has all the required ones. */
function withExample(problem: Problem, { required = [], properties }: PackInputSchema): Problem {
  if (problem.code !== 'missing-key' || problem.path.length > 0) return problem;
  const fields = required.map((name) => {
    const { type = 'value', enum: choices } = entryOf(properties, name) ?? {};
    const sample = Array.isArray(choices) ? JSON.stringify(choices[0]) : `<${[type].flat().join(' or ')}>`;
    return `${JSON.stringify(name)}: ${sample}`;
  });
  return { ...problem, remedy: `Write the input like {${fields.join(', ')}}.` };
}

/** Adds the defaults, validates and fills the templates. Throws an InputError. */
export function prepareCall(call: Call, given: unknown): { inputs: Inputs; filled: FilledCall } {
  if (!isRecord(given)) throw refusal('the input is not a JSON object', 'Write it like {"name": "value"}.');
  if (nestsTooDeep(given)) throw refusal(`the input nests over ${MAX_DEPTH} deep`, 'Flatten it.');
  const text = stringifyExact(given);
  if (Buffer.byteLength(text) > MAX_INPUT_BYTES) throw refusal('the input is over 1 MiB', 'Send less.');
  const schema = inputSchemaOf(call);
  const defaults = Object.entries(schema.properties ?? {}).flatMap(([name, property]) =>
    'default' in property ? [[name, property.default]] : [],
  );
  const inputs: Inputs = { ...Object.fromEntries(defaults), ...(parseJson(text) as Inputs) };
  // The validator cannot read a `bigint` or an ExactDecimal, so it is given the rounded numbers.
  const problems = checkerFor(schema)({ ...inputs, ...JSON.parse(text) });
  if (problems.length > 0) throw new InputError(problems.slice(0, 10).map((one) => withExample(one, schema)));
  return { inputs, filled: fillCall(call, inputs) };
}
