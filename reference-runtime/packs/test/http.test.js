// What real APIs need: settings, pages, waits, headers, forms, fields, OAuth and their kinds of signature.
import { createHmac } from 'node:crypto';
import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PackStore } from 'harness-spec/runtime';
import t from 'tap';
import { api, edited, filesHolding, github, hcp, issue, SECRET, scratch, storeWith } from './support.js';

const REPO = { owner: 'a', repo: 'b' };
const command = (name, fields) => (surface) => Object.assign(surface.commands[name], fields);
const pageOf = (url) => Number(new URL(url, 'http://host').searchParams.get('page') ?? 1);

t.test('a base URL is chosen at install, shown in the question, and kept by an upgrade', async (t) => {
  const { url, requests } = await api(t, () => ({}));
  const folder = edited(t, 'linked-channel', (surface) => {
    surface.settings = {
      site: { description: 'The server.' },
      team: { description: 'A team.', default: 'web' },
    };
    surface.adapter.base_url = '{site}/v3';
    surface.commands.comment.headers = { 'X-Team': '{team}' };
  });
  const store = new PackStore({ home: scratch(t) });
  for (const [settings, remedy] of [
    [{}, '--set site='],
    [{ site: url, tema: 'x' }, '"team"'],
    [{ site: 'http://example.invalid' }, 'https'],
  ])
    await t.rejects(store.install(folder, { settings }), { problems: [{ remedy }] }, remedy);
  const { id } = await store.install(folder, { settings: { site: url } });
  await store.grant(id, ['write']);
  await store.bind(id, 'token', SECRET);
  t.match(await store.install(folder), { available: true, settings: { site: url, team: 'web' } });
  const confirm = ({ hosts }) => hosts.join() === new URL(url).host;
  await store.execute({
    pack: id,
    command: 'comment',
    input: { ...issue, body: 'x' },
    invoker: 'api',
    confirm,
  });
  t.match(requests, [{ url: /^\/v3\/repos/, headers: { 'x-team': 'web' } }]);

  const { stdout } = await hcp(store.home, [
    'install',
    folder,
    '--set',
    'site=https://other.invalid',
    '--dry-run',
    '--json',
  ]);
  t.match(JSON.parse(stdout).upgrade, {
    widens: ['adapter'],
    drops: [{ principal: 'owner', grant: 'write' }],
    unbinds: ['token'],
  });
  t.match(await store.status(id), { available: true, settings: { site: url } }, 'a dry run changes nothing');
});

t.test('an upgrade names what widens and whose grants go, and a downgrade warns', async (t) => {
  const { store, version } = await github(t, () => []);
  const older = version((surface, policy) => {
    surface.version = '1.0.0-rc.1';
    policy.commands.list.land = 'public';
  });
  t.match(
    (await hcp(store.home, ['install', older])).stderr,
    /downgrade.*need a new grant: the command list\.\nThese grants will be dropped: read \(held by owner\)\./s,
  );
});

t.test('pages are followed by Link header and by cursor, and a cut list says so', async (t) => {
  const item = (id) => ({ id, user: { login: 'ada', url: 'x' }, body: 'long' });
  const kept = (...ids) => ids.map((id) => ({ id, user: { login: 'ada' } }));
  let origin = '';
  const { exec, store, id } = await github(
    t,
    ({ url }, response) => {
      const page = pageOf(url);
      if (url.includes('comments')) return { data: [item(page)], meta: { next: page < 3 ? page + 1 : null } };
      if (page < 3)
        response.setHeader(
          'link',
          `</x?page=9>; rel="last", <${origin}/x?a=1,2&page=${page + 1}>; rel="next"`,
        );
      return [item(page)];
    },
    (surface) => {
      const fields = ['/id', '/user/login'];
      Object.assign(surface.commands.list, { fields, paging: { max_pages: 2 } });
      Object.assign(surface.commands.comments, {
        fields,
        paging: { items: '/data', cursor: '/meta/next', parameter: 'page' },
      });
      surface.triggers.assigned.poll.paging = {};
    },
  );
  t.same((await exec('list', REPO)).output, { items: kept(1, 2), has_more: true });
  t.same((await exec('comments', issue)).output, { items: kept(1, 2, 3), has_more: false });
  t.equal((await store.poll({ pack: id, trigger: 'assigned' })).output.stored, 3);
  const other = await api(t, () => []);
  origin = other.url;
  t.match((await exec('list', REPO)).error.message, /page 2.*would leave/);
  t.same(other.requests, []);
});

t.test('Retry-After repeats a read a few times within its deadline, and never a write', async (t) => {
  let [refusals, wait] = [2, '0'];
  const { exec, requests } = await github(t, (_request, response) =>
    refusals-- > 0 ? void response.writeHead(429, { 'retry-after': wait }).end() : [],
  );
  const sent = async (...call) => [(await exec(...call)).ok, requests.splice(0).length];
  t.same(await sent('list', REPO), [true, 3]);
  refusals = 99;
  t.same(await sent('list', REPO), [false, 4]);
  t.same(await sent('comment', { ...issue, body: 'x' }, { confirm: () => true }), [false, 1]);
  wait = '3600';
  t.match((await exec('list', REPO)).error.message, 'a wait of 3600 s');
});

t.test('a command has its own headers and a form body, and a value stays in its place', async (t) => {
  const { exec, requests } = await github(
    t,
    () => ({}),
    command('comment', {
      headers: { 'If-Match': '{body}' },
      body_format: 'form',
      body: { text: '{body}', to: { ids: [1, '{number}'] } },
    }),
  );
  const send = (body) => exec('comment', { ...issue, body }, { confirm: () => true });
  await send('a&b=c');
  t.equal((await send('a\r\nX: b')).error.code, 'invalid-input');
  t.match(requests, {
    length: 1,
    0: {
      body: /^text=a%26b%3Dc&to%5Bids%5D=1&to%5Bids%5D=7$/,
      headers: { 'if-match': 'a&b=c', 'content-type': 'x-www-form-urlencoded' },
    },
  });
});

t.test(
  'OAuth keeps its token, replaces one that is refused, saves a new refresh token and shows neither',
  async (t) => {
    for (const grant of ['client-credentials', 'refresh-token']) {
      let issued = 0;
      let valid;
      const { url, requests } = await api(t, ({ url, headers }, response) => {
        if (url !== '/token')
          return headers.authorization === `Bearer ${valid}` ? [valid] : void response.writeHead(401).end();
        valid = `access-token-${++issued}`;
        return { access_token: valid, refresh_token: `refresh-token-${issued}`, expires_in: 3600 };
      });
      const folder = edited(t, 'linked-channel', (surface) => {
        surface.adapter.base_url = url;
        surface.binding.credentials.token.oauth = { grant, token_url: `${url}/token` };
      });
      const { store, id, exec } = await storeWith(t, folder, ['read']);
      await t.rejects(store.bind(id, 'token', SECRET), /client_id/);
      const refresh_token = grant === 'refresh-token' ? 'refresh-token-0' : undefined;
      await store.bind(
        id,
        'token',
        JSON.stringify({ client_id: 'app', client_secret: 'app-secret', refresh_token }, null, 2),
      );
      const outputs = await Promise.all([exec('list', REPO), exec('list', REPO)]);
      valid = undefined;
      outputs.push(await exec('list', REPO));
      t.same(
        outputs.map(({ output }) => output),
        Array(3).fill(['[masked]']),
      );
      t.same(
        requests
          .filter((request) => request.url === '/token')
          .map(({ body, headers }) => [body, headers.authorization]),
        [0, 1].map((count) => [
          refresh_token
            ? `grant_type=refresh_token&refresh_token=refresh-token-${count}`
            : 'grant_type=client_credentials',
          `Basic ${btoa('app:app-secret')}`,
        ]),
      );
      t.same(filesHolding(store.home, 'access-token-2'), [join('packs', id, 'bindings.json')]);
    }
  },
);

t.test('a webhook is signed in base64, or with a time that must be recent', async (t) => {
  const sign = (text, encoding = 'hex') => createHmac('sha256', SECRET).update(text).digest(encoding);
  const now = Math.floor(Date.now() / 1000);
  const inOneHeader = (time, signed = time) => ({
    sig: `t=${time},v1=${'0'.repeat(64)},v1=${sign(`${signed}.{}`)}`,
  });
  for (const [form, good, ...bad] of [
    [{ encoding: 'base64' }, { sig: sign('{}', 'base64') }, { sig: sign('{}') }],
    [
      { timestamp: {} },
      inOneHeader(now),
      inOneHeader(now - 900),
      inOneHeader(now + 900),
      inOneHeader(now, now - 900),
      { sig: sign('{}') },
    ],
    [
      { timestamp: { header: 'At', prefix: 'v0:{timestamp}:' } },
      { at: `${now}`, sig: `v0=${sign(`v0:${now}:{}`)}` },
      { sig: `v0=${sign('v0::{}')}` },
    ],
  ]) {
    const { store, id } = await github(
      t,
      () => [],
      (surface) => {
        surface.triggers.assigned = {
          description: 'x',
          webhook: { secret: 'token', signature_header: 'Sig', ...form },
        };
      },
    );
    const deliver = (headers) => store.webhook({ pack: id, trigger: 'assigned', headers, body: '{}' });
    for (const headers of bad) t.equal((await deliver(headers)).error?.code, 'bad-signature');
    t.equal((await deliver(good)).output.stored, 1);
    t.equal((await store.status(id)).triggers[0].path, `/v1/webhooks/owner/${id}/assigned`);
  }
});

t.test('a large audit log is rotated, and keeps every record until it is pruned', async (t) => {
  const { store, exec } = await github(t, () => []);
  appendFileSync(join(store.home, 'audit.jsonl'), `${' '.repeat(16 * 1024 * 1024)}\n`);
  await exec('list', REPO);
  const actions = async () => (await store.audit()).map(({ action }) => action);
  t.equal(readdirSync(store.home).filter((name) => name.endsWith('.jsonl')).length, 2);
  t.same(await actions(), ['install', 'grant', 'bind', 'execute']);
  const { stdout } = await hcp(store.home, ['audit', '--action', 'bind', '--outcome', 'ok', '--json']);
  t.match(JSON.parse(stdout), { length: 1, 0: { name: 'token' } });
  await hcp(store.home, ['audit', '--prune-before', '2999-01-01']);
  t.same(await actions(), ['execute']);
});
