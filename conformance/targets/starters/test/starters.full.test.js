// The starters, used as the guide says. Needs python3.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import t from 'tap';
import { conformance, folderWith } from '../../../test/support.js';

t.setTimeout(300_000);

async function starter(language) {
  const folder = folderWith();
  await conformance(['init', '--language', language], { cwd: folder });
  return join(folder, 'my-adapter');
}

const judge = async (cwd, runtime, ...words) =>
  JSON.parse(
    (await conformance(['run', '--runtime', runtime, '--wire', 'openai-chat', '--json', ...words], { cwd }))
      .stdout,
  );

async function passesAllItDeclares(t, cwd, runtime) {
  t.match(await conformance(['doctor', '--runtime', runtime], { cwd }), {
    exitCode: 0,
    stdout: /✓ stops on "cancel"/,
  });
  const report = await judge(cwd, runtime);
  const mustPass = ({ status, capability }) => capability === 'core' || status !== 'skipped';
  t.strictSame(
    report.results.filter(mustPass).filter(({ status }) => status !== 'passed'),
    [],
  );
  const shown = new Set(
    report.results.flatMap(({ status, capability }) => (status === 'passed' ? capability : [])),
  );
  t.strictSame([...shown].sort(), ['core', ...report.runtime.supported].sort());
}

t.test(
  'the Python starter passes with the standard library alone, and a fault in its loop is caught',
  async (t) => {
    const cwd = await starter('python');
    // -S leaves out every installed package.
    const runtime = 'python3 -B -S adapter.py';
    await passesAllItDeclares(t, cwd, runtime);

    const loop = join(cwd, 'loop.py');
    writeFileSync(
      loop,
      readFileSync(loop, 'utf8').replace('("length", "content_filter")', '("content_filter",)'),
    );
    const { results } = await judge(cwd, runtime, '--filter', 'core');
    t.strictSame(
      results
        .filter(({ status }) => status !== 'passed' && status !== 'skipped')
        .map(({ id, status, failures }) => [id, status, failures[0].requirement]),
      [['core/cut-text-is-no-answer', 'failed', 'LOOP-6']],
    );
  },
);

t.test('the asyncio starter passes with the standard library alone', async (t) => {
  await passesAllItDeclares(t, await starter('python-asyncio'), 'python3 -B -S adapter.py');
});

t.test('the TypeScript starter type-checks, and passes all that it declares', async (t) => {
  const cwd = await starter('typescript');
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/harness-spec'));
  for (const name of ['tsx', '@types'])
    symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name));
  await passesAllItDeclares(t, cwd, 'node --import tsx adapter.ts');

  const compilerOptions = { paths: { 'harness-spec/adapter': [resolve('schemas/protocol/adapter.ts')] } };
  writeFileSync(join(cwd, 'check.json'), JSON.stringify({ extends: './tsconfig.json', compilerOptions }));
  const { stdout, exitCode } = await execa(resolve('node_modules/.bin/tsc'), ['-p', 'check.json'], {
    cwd,
    reject: false,
  });
  t.strictSame({ stdout, exitCode }, { stdout: '', exitCode: 0 });
});
