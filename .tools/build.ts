// Transpiles the source into dist/, and compiles each schema so that no command pays for Ajv at start-up.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import formats from 'ajv-formats';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { namedSchemas, schemaFiles } from './schema-files.js';

const sources = globSync('{schemas,spec,reference-runtime,conformance}/**/*.ts', {
  ignore: ['**/test/**', '**/node_modules/**', '**/*.d.ts'],
});
const outputs = new Set(sources.map((source) => `dist/${source.replace(/\.ts$/, '.js')}`));
for (const file of globSync('dist/**/*.js')) if (!outputs.has(file)) rmSync(file);
await build({ entryPoints: sources, outdir: 'dist', outbase: '.', format: 'esm', target: 'node20' });

const files = schemaFiles();
const ajv = new Ajv2020({
  schemas: files.map((file) => file.schema),
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  multipleOfPrecision: 3,
  keywords: ['tsType'],
  strictTypes: false,
  inlineRefs: false,
  code: { source: true, optimize: false },
});
formats.default(ajv, ['date', 'date-time', 'uri']);
mkdirSync('dist/schemas/validators', { recursive: true });
const homes: Record<string, string> = {};
for (const file of files) {
  const named = namedSchemas(file);
  for (const name of Object.keys(named)) homes[name] = file.name;
  writeFileSync(`dist/schemas/validators/${file.name}.cjs`, standalone.default(ajv, named));
}
writeFileSync('dist/schemas/validators/index.json', JSON.stringify(homes));

const { bin }: { bin: Record<string, string> } = JSON.parse(readFileSync('package.json', 'utf8'));
for (const command of Object.values(bin)) if (outputs.has(command)) chmodSync(command, 0o755);
