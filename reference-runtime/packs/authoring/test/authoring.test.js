// From an OpenAPI file to a tested pack, with no live service.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PackStore } from 'harness-spec/runtime';
import t from 'tap';
import { draftCommand } from '#dist/reference-runtime/packs/authoring/draft-command.js';
import { planCall } from '#dist/reference-runtime/packs/authoring/dry-run.js';
import { readDescription } from '#dist/reference-runtime/packs/authoring/openapi.js';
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
    '4: then.requests[0].path: expected "/issues", but got "/repos/a/b/issues"',
    '5: the pack sent GET /repos/a/b/issues?state=open&per_page=10, but the case has no reply for it. Add one to "replies"',
    '6: expected the outcome "ok", but got "adapter-failed": the API answered 404',
    "7: the pack made too few requests, and left 1 of the case's replies unused",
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
    `3: then.output[0]: expected ${neighbour}, but got ${id}`,
    '4: then.output[0]: expected 0.12345678901234567892, but got 0.12345678901234567891',
    '5: then.output.query: expected 1, but got "1"',
    '',
  ]);
});

t.test('hcp test prints each case and a count, also while it saves a report', async (t) => {
  const list = 'command: list, input: { owner: a, repo: b }, replies: [{ body: [1] }]';
  const cwd = withCases(
    edited(t, 'linked-channel'),
    `{ name: it lists, ${list}, then: { output: [1] } }`,
    `{ name: it is wrong, ${list}, then: { output: [2] } }`,
  );
  const stdout = `passed  it lists
FAILED  it is wrong
        tests.yaml:4: then.output[0]: expected 2, but got 1

github-issues 1.0.0: 1 passed, 1 failed.
To run one case alone, add: --filter 'it is wrong'
`;
  const test = (...flags) => hcp(scratch(t), ['test', '.', ...flags], { cwd });
  const saved = (name) => readFileSync(join(cwd, name), 'utf8');
  t.has(await test('--out', 'new/report.txt'), { code: 1, stdout });
  t.equal(saved('new/report.txt'), stdout);
  t.has(await test('--reporter', 'junit', '--out', 'report.xml'), { code: 1, stdout });
  t.match(saved('report.xml'), 'failures="1"');
  t.has(await test('--filter', 'lists'), { code: 0 });
});

t.test('a pack without tests.yaml is shown a case that fits its adapter', async (t) => {
  await t.rejects(runTests(edited(t, 'public-read'), {}), { fault: { remedy: 'program: {' } });
  await t.rejects(runTests(edited(t, 'control'), {}), { fault: { remedy: 'replies: [' } });
});

t.test('a malformed OpenAPI file is refused with the place of its mistake', async (t) => {
  const file = join(scratch(t), 'openapi.json');
  const get = (operation) => ({ paths: { '/a': { get: operation } } });
  for (const [fields, place] of [
    [{ servers: [{}] }, 'servers[0].url'],
    [{ security: { token: [] } }, 'security'],
    [get({ parameters: [{ in: 'query' }] }), 'get.parameters[0].name'],
    [get({ operationId: 7 }), 'get.operationId'],
    [get({ tags: 'issues' }), 'get.tags'],
  ]) {
    const info = { title: 'A', version: '1' };
    writeFileSync(file, JSON.stringify({ openapi: '3.0.3', info, paths: {}, ...fields }));
    await t.rejects(readDescription(file), { name: 'InputError', message: `${place} is not valid` }, place);
  }
});

t.test('an input whose OpenAPI schema is malformed is left for the API to check', async (t) => {
  const properties = { a: null, b: { enum: 'x' }, c: { allOf: {} }, d: { type: 'string' } };
  const requestBody = { content: { 'application/json': { schema: { properties } } } };
  const { input } = draftCommand({ method: 'POST', path: '/', requestBody });
  t.equal(JSON.stringify(input.properties), '{"a":{},"b":{},"c":{},"d":{"type":"string"}}');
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
