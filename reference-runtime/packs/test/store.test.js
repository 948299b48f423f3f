import { createHmac } from 'node:crypto';
import { appendFileSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { Mask } from '#dist/reference-runtime/packs/mask.js';
import { api, edited, filesHolding, github, gold, issue, SECRET, storeWith } from './support.js';

t.test("the linked-channel gold pack speaks GitHub's shape", async (t) => {
  const { store, id, exec, requests } = await github(t, () => [{ id: 2 }, { id: 1 }]);
  t.same(await exec('list', { owner: 'acme', repo: 'site' }), {
    ok: true,
    output: [{ id: 2 }, { id: 1 }],
    error: null,
  });
  await exec('comment', { ...issue, body: 'Say "hi"' }, { confirm: () => true });
  await store.poll({ pack: id, trigger: 'assigned' });
  t.match(requests, [
    { url: '/repos/acme/site/issues?state=open&per_page=10', headers: { authorization: `Bearer ${SECRET}` } },
    { method: 'POST', url: '/repos/acme/site/issues/7/comments', body: '{"body":"Say \\"hi\\""}' },
    { url: '/issues?filter=assigned&sort=updated&per_page=100' },
  ]);
  t.same(
    (await store.inbox()).map(({ data }) => data.id),
    [1, 2],
  );
});

t.test("the control gold pack speaks Syncthing's shape", async (t) => {
  const { url, requests } = await api(t, (_request, response) => void response.end());
  const folder = edited(t, 'control', (surface) =>
    Object.assign(surface.adapter, { base_url: `${url}/rest` }),
  );
  const { store, id, exec } = await storeWith(t, folder, ['write']);
  await store.bind(id, 'api-key', SECRET);
  t.ok((await exec('pause', { device: 'A-B' }, { confirm: () => true })).ok);
  t.ok((await exec('resume')).ok);
  t.match(requests, [
    { method: 'POST', url: '/rest/system/pause?device=A-B', headers: { 'x-api-key': SECRET } },
    { method: 'POST', url: /resume$/ },
  ]);
});

t.test("the emit-only gold pack takes GitHub's signature, and bounds a huge event", async (t) => {
  const { store, id } = await storeWith(t, gold('emit-only'), ['sense']);
  await store.bind(id, 'signing-secret', SECRET);
  const send = (body, signed = body) => {
    const signature = `sha256=${createHmac('sha256', SECRET).update(signed).digest('hex')}`;
    return store.webhook({
      pack: id,
      trigger: 'push',
      body: Buffer.from(body),
      headers: { 'X-Hub-Signature-256': signature },
    });
  };
  t.equal((await send('{"ref":"b"}', '{"ref":"a"}')).error.code, 'bad-signature');
  await Promise.all([send('{"ref":"a"}'), send('{"ref":"a"}')]);
  await send(JSON.stringify({ ref: 'x'.repeat(100_000) }));
  const events = await store.inbox();
  t.equal(events.length, 2);
  t.match(events, [{ data: { ref: 'a' } }, { data: /\[cut: / }]);
});

t.test(
  '[hcp.binding] a secret is in no result and in no file but the bindings, however it is spelled or cut',
  async (t) => {
    let body;
    const { store, id, exec } = await github(
      t,
      (_request, response) => void response.end(body),
      (surface) => {
        Object.assign(surface.commands.comments, { output: 'text', max_output_bytes: 256 });
      },
    );
    const said = [];
    body = JSON.stringify([{ id: SECRET, [SECRET]: encodeURIComponent(SECRET) }]).replaceAll(
      's3',
      '\\u00733',
    );
    said.push(await exec('list', { owner: SECRET, repo: 'x' }), await exec('list', { count: SECRET }));
    said.push(await store.poll({ pack: id, trigger: 'assigned' }), await store.inbox());
    for (let padding = 150; padding < 330; padding += 9) {
      body = 'x'.repeat(padding) + SECRET.repeat(9);
      said.push(await exec('comments', issue));
    }
    t.notMatch(JSON.stringify([said, await store.audit(), await store.list()]), 's3c');
    t.same(filesHolding(store.home, 's3cret'), [join('packs', id, 'bindings.json')]);
    t.equal(statSync(join(store.home, 'packs', id, 'bindings.json')).mode & 0o077, 0);
    for (const lead of ['', 'a', 'ab']) {
      t.match(
        new Mask([SECRET]).text(Buffer.from(`${lead}${SECRET}!`).toString('base64')),
        /^.{0,4}\[masked\].{0,5}$/,
      );
    }
  },
);

t.test(
  'what was confirmed is what runs, and a cancel ends a question or a request with its record',
  async (t) => {
    const stop = new AbortController();
    const { store, exec, requests } = await github(t, ({ method }) =>
      method === 'POST' ? {} : stop.abort(),
    );
    const input = { ...issue, body: 'shown' };
    const confirm = (question) =>
      Boolean(Object.assign(question.input, Object.assign(input, { body: 'swapped' })));
    await exec('comment', input, { confirm });
    t.equal(requests[0].body, '{"body":"shown"}');
    t.equal((await exec('comment', input, { confirm: () => 'yes' })).error.code, 'not-confirmed');
    const waiting = new AbortController();
    await exec('comment', input, {
      signal: waiting.signal,
      confirm: () => new Promise(() => waiting.abort()),
    });
    await exec('comments', issue, { signal: stop.signal });
    t.same(
      (await store.audit({ limit: 2 })).map(({ outcome }) => outcome),
      ['not-confirmed', 'cancelled'],
    );
    t.equal(requests.length, 2);
  },
);

t.test('a redirect is followed only by a read, within the base URL', async (t) => {
  const { exec, requests } = await github(t, ({ url }, response) =>
    url === '/moved' ? [] : void response.writeHead(307, { location: '/moved' }).end(),
  );
  t.ok((await exec('comments', issue)).ok);
  t.match((await exec('comment', { ...issue, body: 'x' }, { confirm: () => true })).error.message, '307');
  t.equal(requests.length, 3);
});

t.test('[hcp.sense] the schedule polls each principal, and a hung source delays nobody else', async (t) => {
  const { store, id } = await github(t, ({ headers }) =>
    headers.authorization.includes('ada') ? [{ id: 1 }] : undefined,
  );
  await store.grant(id, ['bind', 'sense'], { to: 'ada' });
  await store.bind(id, 'token', 'ada-secret', { principal: 'ada' });
  const stop = new AbortController();
  const rounds = [];
  await store.sense({ signal: stop.signal, onRound: (round) => rounds.push(round) && stop.abort() });
  t.match(rounds, [
    { principal: 'ada', output: { stored: 1, next_in_ms: 120_000 } },
    { error: { code: 'cancelled' } },
  ]);
  t.same(await store.inbox(), []);
  t.ok((await store.audit({ principal: 'ada' })).every(({ principal }) => principal === 'ada'));
});

t.test('a name that is a path finds nothing', async (t) => {
  const { store, id } = await storeWith(t, gold('emit-only'), ['sense']);
  await t.rejects(store.remove(`../packs/${id}`), { fault: { code: 'unknown-pack' } });
  await t.rejects(store.inbox({ principal: '../owner' }), { fault: { code: 'invalid-input' } });
  t.equal((await store.list()).length, 1);
});

t.test('a torn audit line costs no other record, and with no log nothing runs', async (t) => {
  const { store, exec, requests } = await github(t, () => []);
  const log = join(store.home, 'audit.jsonl');
  appendFileSync(log, '{"version":1,"at');
  await exec('comments', issue);
  t.same(
    (await store.audit()).map(({ action }) => action),
    ['install', 'grant', 'bind', 'execute'],
  );
  rmSync(log);
  mkdirSync(log);
  await t.rejects(exec('comments', issue));
  t.equal(requests.length, 1);
});

t.test("a newer version's record is refused by name, and stops no other pack", async (t) => {
  const { store, id, exec } = await github(t, () => [{ id: 1 }]);
  await store.install(gold('emit-only'));
  writeFileSync(join(store.home, 'packs/github-pushes/record.json'), '{"version":2}');
  await t.rejects(store.status('github-pushes'), /record\.json: .* newer version/);
  t.match(await store.list(), [
    { id, available: true },
    { available: false, reason: { message: /record\.json/ } },
  ]);
  await store.sense({ once: true });
  t.equal((await store.inbox()).length, 1);
  t.ok((await exec('comments', issue)).ok);
});
