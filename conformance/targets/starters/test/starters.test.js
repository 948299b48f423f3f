import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { conformance, folderWith } from '../../../test/support.js';

t.setTimeout(300_000);

t.test('the TypeScript starter passes core as it is written', async (t) => {
  const cwd = folderWith();
  const { stdout } = await conformance(['init', '--language', 'typescript', '.'], { cwd });
  const [, runtime] = /run --runtime "(.*)"/.exec(stdout);
  // What npm would install.
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(process.cwd(), join(cwd, 'node_modules/harness-spec'));
  symlinkSync(join(process.cwd(), 'node_modules/tsx'), join(cwd, 'node_modules/tsx'));
  const words = [
    'run',
    join(process.cwd(), 'fixtures/core'),
    '--wire',
    'openai-chat',
    '--timeout',
    '2m',
    '--json',
  ];
  const { summary, results } = JSON.parse(
    (await conformance([...words, '--runtime', runtime], { cwd })).stdout,
  );
  const core = results.filter(({ capability }) => capability === 'core');
  t.not(core.length, 0);
  t.strictSame(summary, {
    passed: core.length,
    failed: 0,
    skipped: results.length - core.length,
    errored: 0,
  });
});

t.test('init writes nothing if it would overwrite a file', async (t) => {
  const folder = folderWith({ 'loop.py': 'mine' });
  t.match(await conformance(['init', '--language', 'python', folder]), {
    exitCode: 2,
    stderr: /would overwrite loop.py/,
  });
  t.equal(readFileSync(join(folder, 'loop.py'), 'utf8'), 'mine');
  t.notOk(existsSync(join(folder, 'adapter.py')));
});
