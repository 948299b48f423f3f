import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { PackStore } from '#dist/reference-runtime/packs/index.js';
import { api, edited, hcp, issue, scratch, storeWith } from './support.js';

const KILLER = new URL('./kill-at.js', import.meta.url).href;

async function setUp(t) {
  const { url } = await api(t, () => [{ id: 3 }, { id: 2 }, { id: 1 }]);
  const version = (number) =>
    edited(t, 'linked-channel', (surface, policy) => {
      Object.assign(surface, { version: `${number}.0.0` }).adapter.base_url = url;
      if (number > 1) policy.commands.comment.confirm = false;
    });
  async function ready() {
    const set = await storeWith(t, version(1), ['read', 'write', 'sense']);
    await set.store.bind(set.id, 'token', 'owner-secret');
    return set;
  }
  return { version, ready };
}

/** Kills the command at each step in turn, until it has none left. Gives what `inspect` found after each kill. */
async function killEverywhere(prepare, argv, inspect) {
  const found = [];
  for (let step = 1; ; step++) {
    const set = await prepare();
    const { code } = await hcp(set.store.home, argv, {
      env: { KILL_AT: step, NODE_OPTIONS: `--import=${KILLER}` },
    });
    if (code !== 'SIGKILL') return found;
    // The first kill shows that a dead process's lock lapses. The rest need not wait for that.
    if (step > 1) rmSync(join(set.store.home, 'locks'), { recursive: true });
    found.push(await inspect(set));
  }
}

t.test(
  '[hcp.lifecycle] killed during an install, the pack is absent or whole, and installs again',
  async (t) => {
    const folder = (await setUp(t)).version(1);
    const prepare = () => ({ store: new PackStore({ home: scratch(t) }) });
    const found = await killEverywhere(prepare, ['install', folder], async ({ store }) => {
      const versions = (await store.list()).map(({ version }) => version);
      t.equal((await store.install(folder)).version, '1.0.0');
      return versions.join();
    });
    t.same([...new Set(found)], ['', '1.0.0']);
  },
);

t.test(
  '[hcp.lifecycle] killed during an upgrade, the old version works or the new one has lost its widened grant',
  async (t) => {
    const { version, ready } = await setUp(t);
    const found = await killEverywhere(ready, ['install', version(2)], async ({ store, id, exec }) => {
      const status = await store.status(id);
      t.ok((await exec('comments', issue)).ok);
      return `${status.version} ${status.grants.includes('write')}`;
    });
    t.same([...new Set(found)], ['1.0.0 true', '2.0.0 false']);
  },
);

t.test('[hcp.sense] killed during a poll, no event is lost or stored twice', async (t) => {
  const found = await killEverywhere((await setUp(t)).ready, ['sense', '--once'], async ({ store }) => {
    const before = (await store.inbox()).length;
    await store.sense({ once: true });
    t.same(
      (await store.inbox()).map(({ data }) => data.id),
      [1, 2, 3],
    );
    return before;
  });
  t.same(found, [0, 3]);
});

t.test('twenty commands at once lose no grant, binding, event or audit record', async (t) => {
  const { version, ready } = await setUp(t);
  const { store, id } = await ready();
  const people = ['ada', 'bob', 'cy', 'di'];
  for (const to of people) await store.grant(id, ['bind'], { to });
  const before = (await store.audit()).length;
  const results = await Promise.all(
    people
      .flatMap((person) => [
        ['grant', id, 'read', '--to', person],
        ['bind', id, 'token', '--as', person],
        ['install', version(1)],
        ['sense', '--once'],
        ['exec', id, 'comments', '--input', JSON.stringify(issue)],
      ])
      .map((argv) => hcp(store.home, argv, { stdin: 'their-secret' })),
  );
  t.same(
    results.map(({ code, stderr }) => code || stderr),
    Array(20).fill(''),
  );
  for (const principal of people) t.ok((await store.status(id, { principal })).available);
  t.same(
    (await store.inbox()).map(({ data }) => data.id),
    [1, 2, 3],
  );
  const lines = readFileSync(join(store.home, 'audit.jsonl'), 'utf8').trim().split('\n');
  t.equal(lines.filter(Boolean).map((line) => JSON.parse(line)).length, before + 20);
});
