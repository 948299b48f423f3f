import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';

export interface SchemaFile {
  readonly name: string;
  readonly schema: { $id: string; title: string; type?: string; $defs?: Record<string, object> };
}

export function schemaFiles(): SchemaFile[] {
  return globSync('schemas/*.schema.json')
    .sort()
    .map((path) => ({
      name: basename(path, '.schema.json'),
      schema: JSON.parse(readFileSync(path, 'utf8')),
    }));
}

/** A file with a `type` describes a document of its own; one without only holds definitions. */
export function namedSchemas({ schema }: SchemaFile): Record<string, string> {
  const definitions = Object.keys(schema.$defs ?? {}).map((key) => [key, `${schema.$id}#/$defs/${key}`]);
  return Object.fromEntries(schema.type ? [[schema.title, schema.$id], ...definitions] : definitions);
}
