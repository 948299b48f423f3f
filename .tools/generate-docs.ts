// Writes docs/spec/ and the llms.txt files. With --check, fails if what is there differs.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';

// The pages come from the built spec, which must not lag behind its source.
await import('./build.js');
const built = <Module>(path: string): Promise<Module> => import(`../dist/${path}.js`);
const { chapters, charts, SPEC_VERSION } = await built<typeof import('../spec/index.js')>('spec/index');
const { loadSuite } = await built<typeof import('../conformance/engine/load-suite.js')>(
  'conformance/engine/load-suite',
);
const { specPages } = await built<typeof import('../conformance/authoring/readable-spec/spec-pages.js')>(
  'conformance/authoring/readable-spec/spec-pages',
);
const { llmsFiles } = await built<typeof import('../conformance/authoring/readable-spec/llms.js')>(
  'conformance/authoring/readable-spec/llms',
);
const { stepVectorFiles } = await built<typeof import('../conformance/authoring/readable-spec/vectors.js')>(
  'conformance/authoring/readable-spec/vectors',
);
const { loadDefinitions, missingDefinitions } = await built<
  typeof import('../conformance/authoring/readable-spec/definitions.js')
>('conformance/authoring/readable-spec/definitions');

const read = (path: string): string => readFileSync(path, 'utf8');

const fixtures = loadSuite().map(({ value, file }) => ({ ...value, file }));
const contents = { version: SPEC_VERSION, chapters, charts, fixtures };
const spec = [...(await specPages(contents)), ...stepVectorFiles(contents)].map(
  ([path, text]) => [`spec/${path}`, text] as const,
);
const manual = globSync('**/*.md', { cwd: 'docs', ignore: ['spec/**'] })
  .sort()
  .map((path) => [path, read(`docs/${path}`)] as const);
const { description }: { description: string } = JSON.parse(read('package.json'));
const llms = llmsFiles(description, new Map(spec.filter(([path]) => path.endsWith('.md'))), new Map(manual));
const outputs = new Map([...spec, ...llms].map(([path, text]) => [`docs/${path}`, text]));

const stale = [...new Set([...outputs.keys(), ...globSync('docs/spec/**/*.{md,svg,json}')])].filter(
  (path) => !existsSync(path) || read(path) !== outputs.get(path),
);
for (const path of stale) {
  const text = outputs.get(path);
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run: npm run docs`);
    process.exitCode = 1;
  } else if (text === undefined) rmSync(path);
  else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    console.log(`wrote ${path}`);
  }
}
for (const missing of missingDefinitions(loadDefinitions(), contents)) {
  console.error(missing);
  process.exitCode = 1;
}
