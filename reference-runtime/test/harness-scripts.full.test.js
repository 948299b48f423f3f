import { fileURLToPath } from 'node:url';
import t from 'tap';
import { call, place, resultsOf, say, script } from './harness.js';

function tool(name, args = []) {
  const file = fileURLToPath(new URL(`../../.tools/${name}.ts`, import.meta.url));
  const { child, ended } = place().launch(process.execPath, [
    '--import',
    import.meta.resolve('tsx'),
    file,
    ...args,
  ]);
  child.stdin.end();
  return ended;
}

await t.test('the demo fixes its test, and says that the model is scripted', async (t) => {
  t.match(await tool('demo'), {
    code: 0,
    stdout: /the test passes/,
    stderr: /is scripted.*✓ run node mean\.test\.mjs/s,
  });
});

await t.test(
  'the smoke test passes a model that does the job, fails one that does not, and needs an endpoint',
  async (t) => {
    const repeat = (request) => say(resultsOf(request)[0]);
    t.equal(
      (await tool('smoke', script(call('file_read', { path: 'word.txt' }), repeat, repeat).flags)).code,
      0,
    );
    t.match(await tool('smoke', script().flags), { code: 1, stdout: /FAILED/ });
    t.equal((await tool('smoke')).code, 2);
  },
);
