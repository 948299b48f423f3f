// Run by .tools/check-install, in a project that has the package installed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { brokenLinks, PAGES } from '../docs/markdown.js';

const PACKAGE = 'node_modules/harness-spec';
const files = globSync('**', { cwd: PACKAGE, dot: true, ignore: ['node_modules'] });
const read = (file) => readFileSync(join(PACKAGE, file), 'utf8');
const { dependencies, peerDependencies, exports } = JSON.parse(read('package.json'));
/** Only `diff`, `watch`, `parity --check` and the studio's reloading load these, and each needs a clone. */
const FOR_A_CLONE = ['chokidar', 'esbuild', 'tap-parser', 'typescript'];

test('it holds no test and no junk', () => {
  assert.deepEqual(
    files.filter((file) =>
      /\/test\/(?!runtimes\/small-loop)|(^|\/)\.|__pycache__|\.(tsbuildinfo|tgz|log)$/.test(file),
    ),
    [],
  );
});

test('every link in its manual leads to something that "files" includes', () => {
  assert.deepEqual(brokenLinks(PACKAGE, PAGES), []);
});

test('it depends on what it imports, and on nothing else', () => {
  const code = files.filter((file) => /^dist\/(?!conformance\/adapters\/.*\/).*\.c?js$/.test(file)).map(read);
  const imported = code
    // The scanner takes an example in a bundled package's comment for an import.
    .flatMap((text) => ts.preProcessFile(text.replace(/^ *\* import .*/gm, ''), true, true).importedFiles)
    .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)[0])
    .filter((name) => !name.startsWith('.') && !isBuiltin(name));
  const declared = ['harness-spec', ...Object.keys({ ...dependencies, ...peerDependencies }), ...FOR_A_CLONE];
  assert.deepEqual(
    [...new Set(imported)].filter((name) => !declared.includes(name)),
    [],
  );
  const isNamed = (name) => imported.includes(name) || code.some((text) => text.includes(`("${name}`));
  assert.deepEqual(
    Object.keys(dependencies).filter((name) => !isNamed(name)),
    [],
  );
});

test('a strict TypeScript project checks against every entry point, with no optional package', () => {
  const entries = Object.keys(exports).filter((path) => exports[path].endsWith('.js'));
  const consumer = `${entries.map((path, index) => `export * as entry${index} from 'harness-spec${path.slice(1)}';`).join('\n')}
import { run } from 'harness-spec/runtime';
// @ts-expect-error A wire is one of three, so the types have not decayed to any.
await run({ model: { wire: 'morse', name: '', base_url: '' } });`;
  ts.sys.writeFile('consumer.mts', consumer);
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  const strict = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--lib', 'es2023', '--noEmit'];
  for (const args of [
    [...strict, 'consumer.mts'],
    ['--project', 'my-adapter'],
  ]) {
    const { status, stdout } = spawnSync(process.execPath, [tsc, ...args], { encoding: 'utf8' });
    assert.deepEqual({ status, stdout }, { status: 0, stdout: '' });
  }
});
