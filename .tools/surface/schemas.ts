import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';
import { literal, note, REQUIRED, type Surface } from './compare.js';

interface Schema {
  readonly title?: string;
  readonly type?: string | readonly string[];
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly additionalProperties?: Schema | boolean;
}

const WORDING = [
  '$schema',
  '$id',
  '$defs',
  '$comment',
  'title',
  'description',
  'examples',
  'default',
  'tsType',
];
const withoutWording = (key: string, value: unknown): unknown => (key === 'description' ? undefined : value);

export function describeSchema(surface: Surface, key: string, schema: Schema): void {
  const {
    type = [],
    $ref,
    const: only,
    enum: values,
    anyOf,
    required = [],
    properties = {},
    items,
    additionalProperties,
    ...rest
  } = schema;
  const offers = [type, (values ?? (only === undefined ? [] : [only])).map(literal)].flat();
  if ($ref) offers.push(basename($ref));
  note(surface, key, ...offers, offers.length === 0 && !anyOf && 'anything');
  note(surface, key, (values ?? only) !== undefined && schema.type !== undefined && 'only listed values');
  note(surface, key, additionalProperties === false && 'only known keys');
  for (const [keyword, value] of Object.entries(rest))
    note(
      surface,
      key,
      !WORDING.includes(keyword) &&
        `only ${keyword} ${typeof value === 'object' ? JSON.stringify(value, withoutWording) : value}`,
    );
  for (const [name, member] of Object.entries(properties)) describeSchema(surface, `${key}.${name}`, member);
  for (const name of required) note(surface, `${key}.${name}`, REQUIRED);
  if (items) describeSchema(surface, `${key}[]`, items);
  if (typeof additionalProperties === 'object') describeSchema(surface, `${key}.*`, additionalProperties);
  for (const branch of anyOf ?? []) {
    // A branch with rules of its own has a key of its own, which does not depend on its place in the list.
    const isPlain = Object.keys(branch).every((name) =>
      ['type', '$ref', 'const', 'enum', ...WORDING].includes(name),
    );
    const name = branch.required?.[0] ?? branch.type;
    describeSchema(surface, isPlain ? key : `${key}(${name})`, branch);
  }
}

export function schemaSurface(root: string): Surface {
  const surface: Surface = new Map();
  for (const file of globSync('schemas/*.schema.json', { cwd: root, absolute: true }).sort()) {
    const schema: Schema = JSON.parse(readFileSync(file, 'utf8'));
    const named = Object.entries(schema.$defs ?? {});
    if (schema.type && schema.title) named.push([schema.title, schema]);
    for (const [name, definition] of named) {
      note(surface, name, `in ${basename(file, '.schema.json')}`);
      describeSchema(surface, name, definition);
    }
  }
  return surface;
}
