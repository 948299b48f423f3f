// From an OpenAPI file to a tested pack, with no live service.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PackStore } from 'harness-spec/runtime';
import t from 'tap';
import { planCall } from '#dist/reference-runtime/packs/authoring/dry-run.js';
import { runTests } from '#dist/reference-runtime/packs/authoring/run-tests.js';
import { lintPack } from '#dist/schemas/packs/read-pack.js';
import { api, edited, filesHolding, gold, hcp, root, SECRET, scratch } from '../../test/support.js';

const messagesOf = ({ results }) =>
  results.map(({ failures }) => failures.map(({ line, message }) => `${line}: ${message}`).join());

function withCases(folder, ...cases) {
  writeFileSync(
    join(folder, 'tests.yaml'),
    ['version: 1', 'cases:', ...cases.map((one) => `  - ${one}`)].join('\n'),
  );
  return folder;
}

t.test('an imported pack is safe, passes its tests, and runs from its folder', async (t) => {
  const [home, folder] = [scratch(t), join(scratch(t), 'tracker')];
  const imported = await hcp(home, [
    'import',
    join(root, 'reference-runtime/packs/authoring/test/tracker.yaml'),
    folder,
  ]);
  t.match(imported, { code: 0, stderr: 'attach is left out: its body is image/png' });
  const { pack, warnings } = lintPack(folder);
  t.same(warnings, []);
  t.same(pack.policy.commands, {
    'list-issues': { access: 'read', land: 'private', confirm: false },
    'create-issue': { access: 'write', land: 'private', confirm: true },
    'dismiss-issue': { access: 'write', land: 'private', confirm: true, destructive: true },
  });
  const { $schema } = JSON.parse(readFileSync(join(folder, 'surface.json'), 'utf8'));
  t.ok($schema.startsWith('.') && existsSync(join(folder, $schema)));
  t.match(await hcp(home, ['test', folder, '--reporter', 'junit']), { code: 0, stdout: 'tests="3"' });

  const { url, requests } = await api(t, () => ({}));
  const argv = [
    'exec',
    folder,
    'create-issue',
    '--input',
    '{"title": "A"}',
    '--set',
    `base_url=${url}`,
    '--yes',
  ];
  const run = (...more) => hcp(home, [...argv, ...more], { env: { HCP_SECRET_TOKEN: SECRET } });
  t.match(
    (await run('--dry-run')).stdout,
    /^POST .*\/issues\nauthorization: Bearer \[masked\]\n.*\n\n\{"title":"A"\}\n$/s,
  );
  t.same(requests, []);
  await run();
  t.match(requests, [{ body: '{"title":"A"}', headers: { authorization: SECRET } }]);
  const store = new PackStore({ home });
  t.same([await store.list(), filesHolding(home, 's3cret')], [[], []]);
  t.match(await store.audit(), [{ action: 'execute', pack: 'tracker', outcome: 'ok' }]);
});

t.test('a case fails, at its line, for a wrong request, output or number of replies', async (t) => {
  const list = 'command: list, input: { owner: a, repo: b }';
  const folder = withCases(
    edited(t, 'linked-channel'),
    `{ name: a, ${list}, replies: [{ body: [1] }], then: { output: [1], requests: [{ query: { per_page: 10 } }] } }`,
    `{ name: b, ${list}, replies: [{}], then: { requests: [{ path: /issues }] } }`,
    `{ name: c, ${list}, then: { outcome: adapter-failed } }`,
    `{ name: d, ${list}, replies: [{ status: 404 }], then: { output: [] } }`,
    `{ name: e, ${list}, replies: [{}, {}], then: { asked: false } }`,
    '{ name: f, trigger: assigned, replies: [{ body: [{ id: 2 }, { id: 1 }] }], then: { events: [{ id: 1 }, { id: 2 }] } }',
  );
  t.same(messagesOf(await runTests(folder, {})), [
    '',
    '4: requests.0.path should be "/issues", and is "/repos/a/b/issues"',
    '5: no reply is left for GET /repos/a/b/issues?state=open&per_page=10',
    '6: the outcome should be ok, and is adapter-failed: the API answered 404',
    '7: no request came for 1 of the replies',
    '',
  ]);
  await t.rejects(
    runTests(withCases(folder, '{ name: a, command: lsit, then: { asked: false } }'), {}),
    /:3: .*\n.*"list"/,
  );
});

t.test('a fake program and a signed webhook need nothing installed', async (t) => {
  const program = edited(t, 'gated-write', (surface) =>
    Object.assign(surface.adapter, { program: 'absent' }),
  );
  withCases(
    program,
    '{ name: a, command: stage, input: { paths: [x] }, program: { stdout: ok }, then: { argv: [add, --, x], output: ok, asked: true } }',
  );
  t.same(messagesOf(await runTests(program, {})), ['']);
  t.same(planCall(lintPack(program).pack, 'stage', { paths: ['x'] }).argv, ['absent', 'add', '--', 'x']);
  const [name] = Object.keys(lintPack(gold('emit-only')).pack.surface.triggers);
  const hooks = withCases(
    edited(t, 'emit-only'),
    `{ name: a, trigger: ${name}, input: { id: 1 }, then: { events: [{ id: 1 }] } }`,
  );
  t.same(messagesOf(await runTests(hooks, {})), ['']);
});

t.test('a recording has no secret, is replayed, and sends no write unasked', async (t) => {
  const { url, requests } = await api(t, ({ headers }) => [7, headers.authorization]);
  const folder = withCases(
    edited(t, 'linked-channel', (surface) => Object.assign(surface.adapter, { base_url: url })),
    "{ name: a, command: list, input: { owner: a, repo: b }, then: { output: [7, 'Bearer [masked]'] } }",
    '{ name: b, command: comment, input: { owner: a, repo: b, number: 1, body: x }, then: { asked: true } }',
  );
  process.env.HCP_SECRET_TOKEN = SECRET;
  t.match(messagesOf(await runTests(folder, { record: true })), [/^$/, '--yes']);
  t.same(messagesOf(await runTests(folder, { filter: 'a' })), ['']);
  t.same([requests.length, filesHolding(folder, 's3cret')], [1, []]);
});
