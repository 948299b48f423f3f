import { fileURLToPath } from 'node:url';
import t from 'tap';
import { call, eventsOf, place, resultsOf, say, script } from '../../../test/harness.js';

function tool(name, args = []) {
  const file = fileURLToPath(new URL(`../../../../.tools/${name}.ts`, import.meta.url));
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

await t.test(
  '[tools.mcp] the command drafts a profile, offers its tools, and ends with its server',
  async (t) => {
    const at = place({ 'a.txt': 'alpha' });
    const server = fileURLToPath(
      import.meta.resolve('@modelcontextprotocol/server-filesystem/dist/index.js'),
    );
    const drafted = await at.harness(['mcp', 'draft', 'files', '--', process.execPath, server, at.workspace]);
    const profile = at.write('../files.toml', drafted.stdout);
    const { flags, requests } = script(({ tools }) =>
      call(tools.find(({ name }) => name.endsWith('read_text_file')).name, { path: `${at.workspace}/a.txt` }),
    );
    const result = await at.harness(['run', 'Go', '--json', '--yes', '--mcp-profile', profile, ...flags]);
    t.match(eventsOf(result)[0], { kind: 'started', mcp: [{ connection: 'files' }] });
    t.match(resultsOf(requests[1]), [/alpha/]);
  },
);
