import type { ObjectSchema } from './wire-description.js';

type Schema = Readonly<Record<string, unknown>>;

const COMBINERS = ['allOf', 'anyOf', 'oneOf'];
const REFUSED_AT_ROOT = [...COMBINERS, '$ref', 'not', 'enum'];
const adapted = new WeakMap<Schema, ObjectSchema>();

/**
 * A tool's schema as providers take it: a plain object type. What they refuse at the root is
 * folded into `properties` and quoted in the description. That only widens what the model is
 * shown, and calls are still checked against the original.
 */
export function objectSchema(schema: Schema): ObjectSchema {
  const result = adapted.get(schema) ?? adapt(schema);
  adapted.set(schema, result);
  return result;
}

function adapt(schema: Schema): ObjectSchema {
  const refused = Object.entries(schema).filter(([keyword]) => REFUSED_AT_ROOT.includes(keyword));
  if (refused.length === 0) return { ...schema, type: 'object', properties: schema.properties ?? {} };

  const forms = new Map<string, Map<string, unknown>>();
  for (const branch of branches(schema)) {
    for (const [name, form] of Object.entries(isSchema(branch.properties) ? branch.properties : {})) {
      forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(form), form));
    }
  }
  const properties = [...forms].map(([name, distinct]) => {
    const anyOf = [...distinct.values()];
    return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }];
  });
  const rule = `The arguments must also match ${JSON.stringify(Object.fromEntries(refused))}`;
  return {
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => !REFUSED_AT_ROOT.includes(keyword))),
    type: 'object',
    properties: Object.fromEntries(properties),
    description: schema.description ? `${schema.description}\n${rule}` : rule,
  };
}

/** The root and all that it combines or refers to. A set visits what is added to it, once, so cycles end. */
function branches(root: Schema): Set<Schema> {
  const found = new Set([root]);
  for (const schema of found) {
    const next = [...COMBINERS.flatMap((keyword) => schema[keyword]), resolve(root, schema.$ref)];
    for (const branch of next) if (isSchema(branch)) found.add(branch);
  }
  return found;
}

function resolve(root: Schema, reference: unknown): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  const keys = reference.slice(2).split('/');
  return keys.reduce<unknown>((at, key) => (isSchema(at) ? at[key] : undefined), root);
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null;
}
