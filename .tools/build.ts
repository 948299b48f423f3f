// Transpiles the source into dist/. It compiles the schemas and checks the fixtures, so that no command has to.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import formats from 'ajv-formats';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { appendingErrors } from '../schemas/load/append-errors.js';
import { namedSchemas, schemaFiles } from './schema-files.js';

const sources = globSync('{schemas,spec,reference-runtime,conformance}/**/*.ts', {
  ignore: ['**/test/**', '**/node_modules/**', '**/*.d.ts', '**/studio/page/**'],
});
const outputs = new Set(sources.map((source) => `dist/${source.replace(/\.ts$/, '.js')}`));
for (const file of globSync('dist/**/*.js')) if (!outputs.has(file)) rmSync(file);
await build({ entryPoints: sources, outdir: 'dist', outbase: '.', format: 'esm', target: 'node20' });

// Each test file that uses `harness-spec/model` loads this, and its twenty modules would cost more than Node's own start.
await build({
  entryPoints: ['conformance/standalone/serve/load-script.ts'],
  outdir: 'dist',
  outbase: '.',
  format: 'esm',
  target: 'node20',
  platform: 'node',
  mainFields: ['module', 'main'],
  bundle: true,
  // There must be one InputError class, and the loader finds the validators from its own folder.
  plugins: [
    {
      name: 'one-input-error',
      setup: (plugin) =>
        plugin.onResolve({ filter: /\/diagnostic\.js$/ }, () => ({
          path: '../../../schemas/load/diagnostic.js',
          external: true,
        })),
    },
    {
      // An `import` of one of Node's modules reads all of its exports, which loads much that is never used.
      name: 'lazy-builtins',
      setup(plugin) {
        plugin.onResolve({ filter: /^node:(fs|util|module|url)$/ }, ({ path }) => ({
          path,
          namespace: 'builtin',
        }));
        plugin.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
          contents: `module.exports = process.getBuiltinModule('${path}');`,
        }));
      },
    },
  ],
  define: { 'import.meta.url': 'loaderFolder' },
  banner: { js: "const loaderFolder = new URL('../../../schemas/load/', import.meta.url);" },
});

// A source that has licences beside it holds the few used parts of a heavy package, which users then need not install.
const {
  bin,
  dependencies,
}: Record<'bin' | 'dependencies', Record<string, string>> = JSON.parse(readFileSync('package.json', 'utf8'));
for (const licences of globSync('{schemas,reference-runtime}/**/*.licenses.txt')) {
  const stem = licences.replace('.licenses.txt', '');
  await build({
    entryPoints: [`${stem}.ts`],
    outfile: `dist/${stem}.js`,
    bundle: true,
    external: Object.keys(dependencies),
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: `/*\n${readFileSync(licences, 'utf8')}*/` },
  });
}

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
  writeFileSync(`dist/schemas/validators/${file.name}.cjs`, appendingErrors(standalone.default(ajv, named)));
}
writeFileSync('dist/schemas/validators/index.json', JSON.stringify(homes));

const { bundlePage } = await import('#dist/conformance/authoring/interactive/studio/bundle-page.js');
await bundlePage();

const { writeCheckedAhead } = await import('#dist/conformance/engine/checked-ahead.js');
const { fixtureOf } = await import('#dist/conformance/engine/load-suite.js');
const { InputError } = await import('#dist/schemas/load/diagnostic.js');
const { readText } = await import('#dist/schemas/load/read-text.js');
const { parseYaml } = await import('#dist/schemas/load/source.js');
const checked = globSync('fixtures/**/*.yaml').flatMap((file) => {
  try {
    const text = readText(file);
    const { driver, value } = fixtureOf(parseYaml(text, file));
    return { file, text, kind: driver.kind, value };
  } catch (error) {
    // The command that loads it says what is wrong.
    if (error instanceof InputError) return [];
    throw error;
  }
});
writeCheckedAhead(checked.sort((one, other) => (one.file < other.file ? -1 : 1)));

for (const command of Object.values(bin)) if (outputs.has(command)) chmodSync(command, 0o755);
