import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { edited, github, gold, issue, SECRET, storeWith } from './support.js';

const comment = { ...issue, body: 'Yes.' };
const yes = { confirm: () => true };
const codeOf = async (outcome) => (await outcome).error?.code ?? 'ok';
const refusedAs = (code) => ({ name: 'PackError', fault: { code } });

t.test('[hcp.lifecycle] a pack is copied, pinned, upgraded, disabled and removed', async (t) => {
  const { store, id, exec, version } = await github(t, () => []);
  const wider = version((surface, policy) => {
    surface.version = '2.0.0';
    policy.commands.comment.confirm = false;
  });
  const { digest, ...upgraded } = await store.install(wider);
  t.has(upgraded, { version: '2.0.0', dropped: ['write'] });
  rmSync(wider, { recursive: true });
  await t.rejects(store.install(version((surface) => delete surface.class)), refusedAs('invalid-pack'));
  t.same([await codeOf(exec('comments', issue)), await codeOf(exec('comment', comment))], ['ok', 'no-grant']);
  await store.disable(id);
  t.equal(await codeOf(exec('comments', issue)), 'disabled');
  t.ok((await store.enable(id)).available);
  appendFileSync(join(store.home, 'packs', id, digest, 'policy.json'), ' ');
  t.equal(await codeOf(exec('comments', issue)), 'changed');
  await store.remove(id);
  t.same([await codeOf(exec('comments', issue)), await store.list()], ['unknown-pack', []]);
});

t.test('[hcp.grants] each grant allows its own request and no other', async (t) => {
  const { store, id, exec } = await github(t, () => []);
  const ada = { principal: 'ada' };
  const changed = (work) =>
    work.then(
      () => 'ok',
      ({ fault }) => fault.code,
    );
  const requests = {
    bind: () => changed(store.bind(id, 'token', 'ada-secret', ada)),
    install: () => changed(store.enable(id, ada)),
    read: () => codeOf(exec('comments', issue, ada)),
    write: () => codeOf(exec('comment', comment, { ...ada, ...yes })),
    sense: () => codeOf(store.poll({ pack: id, trigger: 'assigned', ...ada })),
  };
  for (const held of Object.keys(requests)) {
    await store.grant(id, [held], { to: 'ada' });
    for (const [needed, request] of Object.entries(requests))
      t.equal(await request(), needed === held ? 'ok' : 'no-grant', `${needed} with ${held}`);
    await store.revoke(id, [held], { to: 'ada' });
  }
  await t.rejects(store.grant(id, ['read'], ada), refusedAs('no-grant'));
});

t.test('[hcp.lands] neither a result nor an event reaches an audience wider than its land', async (t) => {
  const { store, id, exec, requests } = await github(
    t,
    () => [{ id: 1 }],
    (_surface, policy) => {
      policy.commands.comments.land = 'shared';
      policy.triggers.assigned.land = 'private';
    },
  );
  t.equal(await codeOf(exec('comments', issue, { audience: 'public' })), 'land-exceeded');
  t.same(requests, []);
  t.equal(await codeOf(exec('comments', issue, { audience: 'shared' })), 'ok');
  await store.poll({ pack: id, trigger: 'assigned' });
  t.same([(await store.inbox()).length, await store.inbox({ audience: 'shared' })], [1, []]);
});

t.test('[hcp.confirm] only a yes to the arguments shown runs a command', async (t) => {
  const { exec, requests } = await github(t, () => ({}));
  t.equal(await codeOf(exec('comment', comment)), 'no-confirmer');
  t.equal(await codeOf(exec('comment', comment, { confirm: () => false })), 'not-confirmed');
  t.same(requests, []);
  const asked = [];
  t.equal(await codeOf(exec('comment', comment, { confirm: ({ input }) => asked.push(input) > 0 })), 'ok');
  t.same([asked, requests.length], [[comment], 1]);
});

t.test('[hcp.availability] a status names what is missing, and its remedy', async (t) => {
  const { store, id } = await storeWith(t, gold('control'), [], { sandbox: false });
  t.match(await store.status(id), { available: false, reason: { code: 'no-grant', remedy: 'hcp grant' } });
  t.match((await store.grant(id, ['read'])).reason, { code: 'no-binding', remedy: 'hcp bind' });
  t.same((await store.bind(id, 'api-key', SECRET)).available, true);
  for (const [program, code] of [
    ['/absent/program', 'no-program'],
    [process.execPath, 'no-sandbox'],
  ]) {
    await store.install(edited(t, 'public-read', ({ adapter }) => Object.assign(adapter, { program })));
    t.equal((await store.grant('history', ['read'])).reason.code, code);
  }
});

t.test('[hcp.invokers] the invoker is recorded, and changes no verdict or result', async (t) => {
  const { store, exec } = await github(t, () => [{ id: 1 }]);
  for (const invoker of ['terminal', 'agent', 'api', 'ui']) {
    t.same(await exec('comments', issue, { invoker }), { ok: true, output: [{ id: 1 }], error: null });
    t.equal(await codeOf(exec('comment', comment, { invoker })), 'no-confirmer');
    t.has(await store.audit({ limit: 2 }), [{ invoker }, { invoker }]);
  }
});

t.test('[hcp.skill] a status says when to read the skill, and the body comes on request', async (t) => {
  const { store, id } = await github(t, () => []);
  const [, header, body] = readFileSync(join(gold('linked-channel'), 'HARNESS.md'), 'utf8').split('---\n');
  const status = await store.status(id);
  t.match(header, `description: ${status.skill}\n`);
  t.notMatch(JSON.stringify(status), JSON.stringify(body.trim()));
  t.equal(await store.skill(id), body.trim());
  await t.rejects(store.skill(id, { principal: 'ada' }), refusedAs('no-grant'));
});

t.test('[hcp.audit] each ending has one record, whether it ran, failed or was refused', async (t) => {
  const { store, id, exec } = await github(t, ({ method }, response) =>
    method === 'GET' ? [] : void response.writeHead(500).end(),
  );
  await exec('comments', issue);
  await exec('comment', comment, yes);
  await exec('comments', issue, { principal: 'ada' });
  await store.poll({ pack: id, trigger: 'assigned' });
  await t.rejects(store.remove(id, { principal: 'ada' }));
  t.same(
    (await store.audit()).map(({ principal, action, outcome }) => `${principal} ${action} ${outcome}`),
    [
      'owner install ok',
      'owner grant ok',
      'owner bind ok',
      'owner execute ok',
      'owner execute adapter-failed',
      'ada execute no-grant',
      'owner sense ok',
      'ada remove no-grant',
    ],
  );
});

t.test('a missing field is explained by an input that would do', async (t) => {
  const { exec } = await github(t, () => []);
  t.equal(
    (await exec('comments', {})).error.remedy,
    'Write the input like {"owner": <string>, "repo": <string>, "number": <integer>}.',
  );
});

t.test('damaged bindings or a stray file stop no other pack from being listed', async (t) => {
  const { store, id } = await github(t, () => []);
  await store.install(gold('control'));
  writeFileSync(join(store.home, 'packs', id, 'bindings.json'), '{');
  writeFileSync(join(store.home, 'packs', 'notes'), '');
  t.match(await store.list(), {
    length: 2,
    0: { id: 'syncthing' },
    1: { id, reason: { message: 'bindings.json' } },
  });
});
