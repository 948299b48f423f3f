import { join } from 'node:path';
import t from 'tap';
import { api, edited, hcp, scratch } from './support.js';

t.test('[hcp.invokers] hcp installs, binds and executes, and its exit code says how it went', async (t) => {
  const { url, requests } = await api(t, ({ method }, response) =>
    method === 'GET' ? { connections: {} } : void response.writeHead(500).end(),
  );
  const folder = edited(t, 'control', (surface) => Object.assign(surface.adapter, { base_url: url }));
  const home = scratch(t);
  const exec = (...argv) => hcp(home, ['exec', 'syncthing', ...argv]);
  t.match(await hcp(home, ['install', folder, '--grant', 'Read,write']), {
    code: 0,
    stdout: 'hcp bind syncthing api-key',
  });
  t.match(await exec('status'), { code: 4, stderr: 'no binding' });
  t.match(await hcp(home, ['bind', 'syncthing', 'api-key'], { stdin: '\uFEFFthe-api-key\r\n' }), { code: 0 });
  const [done, unasked, failed, mistyped] = await Promise.all([
    exec('status', '--json'),
    exec('pause'),
    exec('pause', '--yes'),
    exec('puase', '--json'),
  ]);
  t.same([done.code, JSON.parse(done.stdout)], [0, { ok: true, output: { connections: {} }, error: null }]);
  t.match(unasked, { code: 3, stderr: '--yes' });
  t.match(failed, { code: 1, stderr: 'answered 500' });
  t.match(
    [mistyped.code, JSON.parse(mistyped.stdout).error],
    [2, { code: 'unknown-command', remedy: '"pause"' }],
  );
  t.same(
    requests.map(({ headers }) => headers['x-api-key']),
    ['the-api-key', 'the-api-key'],
  );
});

t.test('hcp init copies a pack that lints, and overwrites nothing', async (t) => {
  const home = scratch(t);
  const folder = join(home, 'new');
  t.equal((await hcp(home, ['init', folder, '--class', 'gated-write'])).code, 0);
  const [again, lint] = await Promise.all([
    hcp(home, ['init', folder]),
    hcp(home, ['lint', folder, home, '--json']),
  ]);
  t.match(again, { code: 2, stderr: 'already exists' });
  t.equal(lint.code, 2);
  t.same(
    JSON.parse(lint.stdout).problems.map(({ file }) => file.startsWith(folder)),
    [false, false, false],
  );
});
