// From an OpenAPI file to a tested pack, with no live service.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PackStore } from 'harness-spec/runtime';
import t from 'tap';
import { draftCommand } from '#dist/reference-runtime/packs/authoring/draft-command.js';
import { planCall } from '#dist/reference-runtime/packs/authoring/dry-run.js';
import { runTests } from '#dist/reference-runtime/packs/authoring/run-tests.js';
import { lintPack } from '#dist/schemas/packs/read-pack.js';
import {
  api,
  edited,
  filesHolding,
  gold,
  hcp,
  root,
  SECRET,
  scratch,
  storeWith,
} from '../../test/support.js';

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

t.test('a case keeps every digit, and tells a number from a text only where they differ', async (t) => {
  const [id, neighbour] = ['1234567890123456789', '1234567890123456788'];
  const comments = `command: comments, input: { owner: a, repo: b, number: ${id} }`;
  const folder = withCases(
    edited(t, 'linked-channel', ({ commands }) => {
      delete commands.comments.input.properties.number.maximum;
      commands.comments.headers = { 'X-Number': '{number}' };
    }),
    `{ name: a, ${comments}, replies: [{ body: [${id}] }], then: { output: [${neighbour}] } }`,
    `{ name: b, ${comments}, replies: [{ body: [0.12345678901234567891] }], then: { output: [0.12345678901234567892] } }`,
    `{ name: c, ${comments}, replies: [{ body: { query: '1' } }], then: { output: { query: 1 } } }`,
    `{ name: d, ${comments}, replies: [{ body: [${id}, 0x10] }], then: { output: [${id}, 16], requests: [{ method: get, headers: { X-Number: ${id} }, path: /repos/a/b/issues/${id}/comments }] } }`,
  );
  t.same(messagesOf(await runTests(folder, {})), [
    `3: output.0 should be ${neighbour}, and is ${id}`,
    '4: output.0 should be 0.12345678901234567892, and is 0.12345678901234567891',
    '5: output.query should be 1, and is "1"',
    '',
  ]);
  const { code, stdout } = await hcp(scratch(t), ['test', folder, '--filter', 'a']);
  t.same([code, stdout.includes(neighbour), stdout.includes('Requirements')], [1, true, false]);
});

t.test('a draft holds no number that the parser rounded', async (t) => {
  const schema = { type: 'integer', minimum: 1, maximum: 2 ** 63, enum: [1, 2 ** 60] };
  const { input } = draftCommand({
    method: 'GET',
    path: '/',
    parameters: [{ name: 'id', in: 'query', schema }],
  });
  t.equal(JSON.stringify(input.properties.id), '{"type":"integer","minimum":1}');
});

t.test('a folder named without ./ and a token pasted with its prefix each get a remedy', async (t) => {
  for (const more of [[], ['--dry-run']]) {
    const ran = await hcp(scratch(t), ['exec', 'control', 'status', ...more], { cwd: gold('') });
    t.match(ran, { code: 2, stderr: 'write ./control' });
  }
  const { store, id } = await storeWith(t, gold('linked-channel'), ['read']);
  await t.rejects(store.bind(id, 'token', 'bearer 0123456789'), /starts with "Bearer ", which the pack adds/);
  t.has(await store.bind(id, 'token', 'bearer0123456789'), { available: true });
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
