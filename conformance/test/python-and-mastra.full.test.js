// A whole run of the Python Agents SDK, LangGraph or Mastra takes minutes, so the tests take one quick selection and leave the rest to the matrix.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { execa } from 'execa';
import t from 'tap';
import { adapterNamed } from '#dist/conformance/targets/protocol/adapter-folders.js';
import { capabilities } from '#dist/spec/catalogue.js';
import { casesIn, coreCells, savedResults } from './core-cells.js';

const MAIN = 'dist/conformance/cli/main.js';
const NAME = 'openai-agents-python';
const offline = (...words) => execa('.tools/offline', [process.execPath, MAIN, ...words], { reject: false });

t.setTimeout(1_800_000);
await execa(process.execPath, [MAIN, 'install', NAME]);

t.test(`${NAME} is judged on the quick selection`, async (t) => {
  const { stdout } = await offline('run', '--runtime', NAME, '--quick', '--timeout', '2m', '--json');
  const { runtime, results } = JSON.parse(stdout);
  const having = (status) => results.filter((result) => result.status === status).map(({ id }) => id);
  t.equal(runtime.version, adapterNamed(NAME).dependencies['openai-agents']);
  t.strictSame(having('errored'), [], 'no case is errored');
  t.ok(having('passed').length > having('failed').length, 'most cases pass');
  const unknown = [...runtime.supported, ...Object.keys(runtime.unsupported)].filter(
    (id) => !capabilities.has(id),
  );
  t.strictSame(unknown, [], 'it names only capabilities of the spec');
});

t.test('a script shows a fault with the Python library alone', async (t) => {
  const { exitCode, stdout } = await offline('reproduce', NAME, 'approval-by-id');
  t.equal(exitCode, 0);
  t.match(stdout, /^Reproduced approval\/a-yes-is-not-for-an-id/m);
});

for (const name of [NAME, 'langgraph', 'mastra']) {
  t.test(`each core cell of ${name} in the published matrix has a script`, async (t) => {
    // Listing loads no library, so the scripts need nothing installed.
    const folder = join('dist', relative('.', adapterNamed(name).path), 'reproduce');
    const imports = readdirSync(folder).map((file) => `await import('./${join(folder, file)}');`);
    const { stdout } = await execa(process.execPath, [
      '--input-type=module',
      '-e',
      imports.join(''),
      '--',
      '--list',
    ]);
    const red = coreCells(savedResults(name));
    t.ok(red.length > 0, 'there are such cells');
    t.strictSame(
      red.filter((cell) => !casesIn(stdout).includes(cell)),
      [],
    );
  });
}
