// Records the public surface in recorded/, and refuses to record a removal or a narrowing.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Document, parse, visit } from 'yaml';
import { breaks, type Surface } from './compare.js';

const PARTS: Readonly<Record<string, (root: string) => Promise<Surface>>> = {
  exports: async (root) => (await import('./exports.js')).exportSurface(root),
  commands: async (root) => (await import('./commands.js')).commandSurface(root),
  servers: async (root) => (await import('./servers.js')).serverSurface(root),
  schemas: async (root) => (await import('./schemas.js')).schemaSurface(root),
  ids: async (root) => (await import('./ids.js')).idSurface(root),
};

function textOf(surface: Surface): string {
  const sorted = [...surface].map(([key, traits]) => [key, traits.toSorted()] as const);
  const document = new Document(new Map(sorted.sort(([one], [other]) => (one < other ? -1 : 1))));
  visit(document, { Seq: (_, list) => void Object.assign(list, { flow: true }) });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    check: { type: 'boolean' },
    of: { type: 'string', default: '.' },
    recorded: { type: 'string', default: fileURLToPath(new URL('recorded', import.meta.url)) },
  },
});

for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const survey = PARTS[part];
  if (!survey) throw new Error(`"${part}" is not one of ${Object.keys(PARTS).join(', ')}`);
  const file = join(values.recorded, `${part}.yaml`);
  const recorded = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const now = await survey(resolve(values.of));
  const broken = breaks(parse(recorded, { mapAsMap: true }) ?? new Map(), now);
  if (broken.length > 0) {
    console.error(`${part}: this would break programs written against a release. See docs/compatibility.md.`);
    for (const line of broken) console.error(`  ${line}`);
    process.exitCode = 1;
  } else if (textOf(now) === recorded) continue;
  else if (values.check) {
    console.error(`${part}: something was added. If it is meant to be public for good, run: npm run surface`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, textOf(now));
    console.log(`${part}: recorded`);
  }
}
