// Needs git, curl, python3, bubblewrap and a network namespace. Three adapters are installed first; after that
// nothing has a network but loopback.
import { join, resolve } from 'node:path';
import { execa, execaNode } from 'execa';
import t from 'tap';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { MANUAL, tokensOf } from './markdown.js';
import { completed } from './program.js';

t.setTimeout(900_000);
t.jobs = 2;
await execaNode('dist/conformance/cli/main.js', ['install', 'ai-sdk', 'bashkit', 'just-bash']);
// The longest first, so that the two jobs end together.
const pages = globSync(MANUAL)
  .map((page) => ({ page, blocks: tokensOf(page, 'code') }))
  .filter(({ blocks }) => blocks.length > 0)
  .sort((one, other) => other.blocks.length - one.blocks.length);

for (const { page } of pages) {
  t.test(`the examples of ${page} work`, { timeout: 600_000 }, async (t) => {
    const { stdout } = await execa({ lines: true })`.tools/offline node .tools/test/docs/run-page.js ${page}`;
    for (const { example, fault, unrun } of stdout.map((line) => JSON.parse(line))) {
      if (unrun && !fault) t.comment(`not run, since ${unrun}: ${example}`);
      else t.equal(fault, undefined, example);
    }
  });
}

t.test('the examples in TypeScript type-check', async (t) => {
  const examples = pages.flatMap(({ blocks }) => blocks.filter(({ lang }) => lang === 'ts'));
  const files = Object.fromEntries(examples.map((block, index) => [`${index}.mts`, completed(block)]));
  const folder = t.testdir(files);
  const paths = Object.keys(files).map((name) => join(folder, name));
  // With the project's own settings, the package's name leads to its source.
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    resolve('.'),
    undefined,
    resolve('tsconfig.json'),
  );
  const program = ts.createProgram(paths, options);
  for (const [index, path] of paths.entries()) {
    const faults = program.getSemanticDiagnostics(program.getSourceFile(path));
    t.same(
      faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
      [],
      examples[index].text.split('\n')[0],
    );
  }
});
