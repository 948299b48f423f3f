// What is read and how much runs at once, counted. The times are in the benchmark.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { github, gold, issue } from './support.js';

const [reads, blocks] = [
  t.capture(fs, 'readFileSync', fs.readFileSync),
  t.capture(fs, 'readSync', fs.readSync),
];
syncBuiltinESMExports();
const otherPackReads = () =>
  reads().filter(({ args }) => String(args[0]).includes('/packs/syncthing/')).length;

t.test('a request about one pack reads no other, and only the end of a long log', async (t) => {
  const { store, id, exec, version } = await github(t, () => [{ id: 1 }]);
  await store.install(gold('control'));
  fs.appendFileSync(join(store.home, 'audit.jsonl'), '{"pack":"old"}\n'.repeat(500_000));
  t.ok(otherPackReads() > 0, 'reads are counted');
  await store.install(version());
  await store.sense({ pack: id, once: true });
  await store.acknowledge([(await store.inbox({ pack: id }))[0].id], { pack: id });
  blocks();
  await exec('comments', issue);
  t.has(await store.audit({ limit: 2 }), [{ action: 'sense' }, { action: 'execute' }]);
  t.ok(blocks().length <= 2);
  t.equal(otherPackReads(), 0);
  t.has(await store.audit({ pack: 'syncthing' }), [{ action: 'install' }], 'an old record is still found');
});

t.test('an idle schedule reads no pack, and still notices a new grant', async (t) => {
  const { store, id } = await github(t, () => []);
  await store.install(gold('control'));
  const stop = new AbortController();
  const rounds = [];
  const sensing = store.sense({ signal: stop.signal, onRound: ({ principal }) => rounds.push(principal) });
  while (rounds.length < 1) await sleep(10);
  otherPackReads();
  await sleep(600);
  t.equal(otherPackReads(), 0);
  await store.grant(id, ['sense'], { to: 'ada' });
  while (rounds.length < 2) await sleep(10);
  stop.abort();
  await sensing;
  t.same(rounds, ['owner', 'ada']);
});

t.test('a poll with nothing new leaves the inbox file alone', async (t) => {
  const { store, id } = await github(t, () => [{ id: 2 }, { id: 1 }]);
  const inodeAfterPoll = async () => {
    await store.poll({ pack: id, trigger: 'assigned' });
    return fs.statSync(join(store.home, 'packs', id, 'inbox/owner.json')).ino;
  };
  t.equal(await inodeAfterPoll(), await inodeAfterPoll());
});

t.test('at most 64 polls run at once, and the rest follow', async (t) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const { store, id, requests } = await github(
    t,
    () => held,
    (surface, policy) => {
      for (let copy = 1; copy < 35; copy++) {
        surface.triggers[`copy-${copy}`] = surface.triggers.assigned;
        policy.triggers[`copy-${copy}`] = policy.triggers.assigned;
      }
    },
  );
  await store.grant(id, ['bind', 'sense'], { to: 'ada' });
  await store.bind(id, 'token', 'ada-secret', { principal: 'ada' });
  const sensing = store.sense({ once: true });
  while (requests.length < 64) await sleep(10);
  await sleep(50);
  t.equal(requests.length, 64);
  release([]);
  await sensing;
  t.equal(requests.length, 70);
});
