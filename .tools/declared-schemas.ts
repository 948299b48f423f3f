// The limits and stops of run.schema.json follow their declarations in spec/loop/signals.ts.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { SETTINGS, STOPS } from '../spec/loop/signals.js';

const FILE = 'schemas/run.schema.json';

/** Returns whether the schema was behind. With `write`, it then no longer is. */
export function updateRunSchema(write: boolean): boolean {
  const schema = JSON.parse(readFileSync(FILE, 'utf8'));
  const before = JSON.stringify(schema);
  const { Limits, StopKind } = schema.$defs;
  for (const { limit, meaning } of Object.values(SETTINGS))
    if (limit)
      Limits.properties[limit] = {
        type: 'integer',
        minimum: 0,
        ...Limits.properties[limit],
        description: meaning,
      };
  StopKind.enum = Object.keys(STOPS);
  const isBehind = JSON.stringify(schema) !== before;
  if (isBehind && write) {
    writeFileSync(FILE, JSON.stringify(schema, null, 2));
    execFileSync('npx', ['biome', 'format', '--write', FILE]);
  }
  return isBehind;
}
