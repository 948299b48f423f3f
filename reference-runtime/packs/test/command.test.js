import { existsSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { api, edited, github, gold, hcp, issue, scratch } from './support.js';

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

t.test(
  '[hcp.lint] [hcp.classes] hcp lint and install refuse a pack that breaks a rule or its class',
  async (t) => {
    const home = scratch(t);
    const folder = edited(t, 'gated-write', (surface, policy) => {
      policy.commands.commit.confirm = false;
      surface.commands.status.argv.push('{absent}');
    });
    const [sound, lint, install] = await Promise.all([
      hcp(home, [
        'lint',
        ...['public-read', 'gated-write', 'linked-channel', 'emit-only', 'control'].map(gold),
      ]),
      hcp(home, ['lint', folder]),
      hcp(home, ['install', folder]),
    ]);
    t.match(sound, { code: 0, stdout: '5 packs are valid.' });
    const problems =
      /surface\.json:\d+: .* confirmation on every write \[class-shape\].*surface\.json:\d+: .* \[unknown-placeholder\]/s;
    t.match(lint, { code: 2, stdout: problems });
    t.match(install, { code: 2, stderr: problems });
    t.notOk(existsSync(join(home, 'packs')));
  },
);

t.test(
  '[hcp.grants] [hcp.lands] hcp exec needs its own grant, and an audience within the land',
  async (t) => {
    const { store, id, requests } = await github(
      t,
      () => [],
      (_surface, policy) => {
        policy.commands.comments.land = 'shared';
      },
      ['write'],
    );
    const read = (...more) =>
      hcp(store.home, ['exec', id, 'comments', '--input', JSON.stringify(issue), ...more]);
    t.match(await read(), { code: 3, stderr: `hcp grant ${id} read` });
    t.match(await hcp(store.home, ['grant', id, 'read']), { code: 0, stdout: 'read, write' });
    const [shared, wide, other, bare] = await Promise.all([
      read('--audience', 'shared'),
      read('--audience', 'public'),
      read('--as', 'ada'),
      hcp(store.home, ['exec', id, 'comments']),
    ]);
    t.match(shared, { code: 0, stdout: '[]' });
    t.match(wide, { code: 3, stderr: 'may not reach this audience' });
    t.match(other, { code: 3, stderr: 'ada has no read grant' });
    t.match(bare, { code: 2, stderr: /"number": <integer>.*--input/s });
    t.equal(requests.length, 1);
  },
);
