// Writes schemas/generated/ from the schemas. With --check, fails if what is there differs.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { updateRunSchema } from './declared-schemas.js';
import { namedSchemas, type SchemaFile, schemaFiles } from './schema-files.js';

const banner = '// Generated from the JSON Schemas by `npm run types`. Do not edit.';
const isChecking = process.argv.includes('--check');
if (updateRunSchema(!isChecking) && isChecking) {
  console.error('schemas/run.schema.json does not match spec/loop/signals.ts. Run: npm run types');
  process.exitCode = 1;
}
const files = schemaFiles();

/** Every reference becomes a type name, so that a shape is declared once, under the name that it was given. */
function withNamedReferences(schema: object): JSONSchema {
  return JSON.parse(JSON.stringify(schema), (_key, node) => {
    if (typeof node?.$ref !== 'string') return node;
    const [, file, definition] = /^(?:(.+)\.schema\.json)?(?:#\/\$defs\/(\w+))?$/.exec(node.$ref) ?? [];
    const name = definition ?? files.find((other) => other.name === file)?.schema.title;
    return { description: node.description, tsType: file ? `import('./${file}.js').${name}` : name };
  });
}

async function typesOf({ schema }: SchemaFile): Promise<string> {
  const { $defs, $id: _id, ...root } = schema;
  const shapes = Object.entries({ ...(schema.type && { [schema.title]: root }), ...$defs });
  const options = { bannerComment: '', additionalProperties: false, ignoreMinAndMaxItems: true };
  const declarations = await Promise.all(
    shapes.map(([title, shape]) => compile({ ...withNamedReferences(shape), title }, title, options)),
  );
  return [banner, ...declarations].join('\n');
}

const outputs = new Map<string, string>();
for (const file of files) outputs.set(file.name, await typesOf(file));
const members = files.flatMap((file) =>
  Object.keys(namedSchemas(file)).map((name) => `  ${name}: import('./${file.name}.js').${name};`),
);
const exported = files.map((file) => `export type * from './${file.name}.js';`);
outputs.set('index', [banner, ...exported, '', 'export interface Shapes {', ...members, '}', ''].join('\n'));

for (const [name, text] of outputs) {
  const path = `schemas/generated/${name}.ts`;
  if (!isChecking) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} does not match its schema. Run: npm run types`);
    process.exitCode = 1;
  }
}
