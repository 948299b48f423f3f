import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ajv2020 } from 'ajv/dist/2020.js';
import t from 'tap';
import { startServer } from '#dist/reference-runtime/packs/hosts/api/server.js';
import { Tokens } from '#dist/reference-runtime/packs/hosts/api/tokens.js';
import { filesHolding, gold, scratch } from '../../test/support.js';
import { AS_USED, COMMENT, caller, issuesPack } from './support.js';

const { store, id, github, posts, executions } = await issuesPack(t);
for (const principal of ['ada', 'bob'])
  await store.grant(id, ['read', 'write', 'sense', 'bind'], { to: principal });
await store.bind(id, 'token', 'ada-secret-0123', { principal: 'ada' });
const settings = { host: '127.0.0.1', port: 0, workspace: scratch(t), warn() {} };
const { url, close } = await startServer(store, { ...settings, origins: ['https://packs.test'] });
const tokens = new Tokens(store.home);
const adaToken = await tokens.issue('ada');
const [ada, bob] = [caller(url, adaToken), caller(url, await tokens.issue('bob'))];
const COMMANDS = `packs/${id}/commands`;
const refused = (status, code) => ({ status, ok: false, error: { code } });

t.test(
  '[hcp.invokers] the API needs a token, which is stored hashed and can be replaced or revoked',
  async (t) => {
    t.has(await caller(url, '')('packs'), refused(401, 'no-token'));
    const [first, second] = [await tokens.issue('eve'), await tokens.issue('eve')];
    t.same(filesHolding(store.home, second), []);
    t.has(await caller(url, first)('principal'), refused(401, 'no-token'));
    t.has(await caller(url, second)('principal'), { output: 'eve' });
    await tokens.revoke('eve');
    t.has(await caller(url, second)('principal'), refused(401, 'no-token'));
  },
);

t.test('[hcp.invokers] a foreign Origin or Host is refused, even with a token', async (t) => {
  async function statusWith(headers) {
    const sent = request(`${url}/v1/packs`, { headers: { authorization: `Bearer ${adaToken}`, ...headers } });
    const [response] = await once(sent.end(), 'response');
    return response.resume().statusCode;
  }
  for (const origin of ['https://other.test', 'null', 'http://127.0.0.1:1'])
    t.equal(await statusWith({ origin }), 403, origin);
  t.equal(await statusWith({ host: `other.test:${new URL(url).port}` }), 403);
  t.equal(await statusWith({ origin: url }), 200);
  t.equal(await statusWith({ origin: 'https://packs.test', host: 'packs.test' }), 200);
});

t.test("[hcp.binding] [hcp.sense] one principal cannot use another's binding, inbox or log", async (t) => {
  const input = { owner: 'ada', repo: 'engine' };
  t.has(await ada(`${COMMANDS}/list`, { input }), { status: 200, output: [] });
  t.has(await bob(`${COMMANDS}/list`, { input }), refused(409, 'no-binding'));
  t.has(await bob(`${COMMANDS}/list`, { input, principal: 'ada' }), refused(400, 'invalid-input'));
  t.same(
    github.requests.filter(({ url }) => url.startsWith('/repos')).map(({ headers }) => headers.authorization),
    ['Bearer ada-secret-0123'],
  );

  // Nothing here polls: the event comes from the server's own schedule.
  while ((await ada('inbox')).output.length === 0) await sleep(20);
  const [event] = (await ada('inbox')).output;
  t.has(event, { data: { for: 'ada' } });
  t.same((await bob('inbox')).output, []);
  t.has(await bob('inbox?principal=ada'), refused(400, 'invalid-input'));
  t.same((await bob('inbox/acknowledge', { ids: [event.id] })).output, []);
  t.same((await ada('inbox/acknowledge', { ids: [event.id] })).output, [event.id]);
  t.same([...new Set((await bob('audit')).output.map(({ principal }) => principal))], ['bob']);
});

t.test('[hcp.confirm] an answer covers the arguments shown, once, and only for its principal', async (t) => {
  const question = await ada(`${COMMANDS}/comment`, { input: COMMENT });
  t.has(question, { status: 202, access: 'write', input: AS_USED });
  const path = `confirmations/${question.confirmation}`;
  t.has(await bob(path, { confirm: true }), refused(404, 'not-found'));
  t.has(await ada(path, { confirm: true, input: { body: 'Other' } }), refused(400, 'invalid-input'));
  t.has(await ada(`${COMMANDS}/comment`, { input: COMMENT, confirm: true }), refused(400, 'invalid-input'));
  t.same(posts(), []);
  const answers = await Promise.all([ada(path, { confirm: true }), ada(path, { confirm: true })]);
  t.same(answers.map(({ status }) => status).sort(), [200, 404]);

  const again = await ada(`${COMMANDS}/comment`, { input: COMMENT });
  t.has(await ada(`confirmations/${again.confirmation}`, { confirm: false }), refused(403, 'not-confirmed'));
  t.same(
    posts().map(({ body }) => JSON.parse(body)),
    [{ body: COMMENT.body, tone: 'plain' }],
  );
});

t.test('bad requests are refused with their cause', async (t) => {
  const list = `${COMMANDS}/list`;
  t.match(await ada(list, '{'), { status: 400, error: { message: 'not JSON' } });
  t.match(await ada(list, `${'['.repeat(9999)}${']'.repeat(9999)}`), { error: { message: 'too deep' } });
  t.has(
    await ada(list, { audience: 'public', input: { owner: 'a', repo: 'b' } }),
    refused(403, 'land-exceeded'),
  );
  t.has(await ada('audit?limit=many'), refused(400, 'invalid-input'));
  t.has(await ada('packs/..%2F..'), refused(404, 'unknown-pack'));
  t.has(await ada('nothing'), refused(404, 'not-found'));
  const headers = { authorization: `Bearer ${adaToken}`, 'content-length': 2 * 1024 * 1024 + 1 };
  const sent = request(`${url}/v1/${list}`, { method: 'POST', headers });
  sent.flushHeaders();
  t.equal((await once(sent, 'response'))[0].statusCode, 413);
  sent.destroy();
});

t.test('[hcp.sense] a webhook needs its signature and no token, and a stranger learns nothing', async (t) => {
  await store.install(gold('emit-only'));
  await store.grant('github-pushes', ['sense'], { to: 'ada' });
  await store.bind('github-pushes', 'signing-secret', 'signing-0123');
  async function deliver(path, secret) {
    const body = '{ "ref": "é" }';
    const headers = {
      'X-Hub-Signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
    };
    const response = await fetch(`${url}/v1/webhooks/${path}/push`, { method: 'POST', headers, body });
    return { status: response.status, ...(await response.json()) };
  }
  const unsigned = await deliver('ada/github-pushes', 'other');
  t.has(unsigned, refused(401, 'bad-signature'));
  t.same(await deliver('bob/github-pushes', 'other'), unsigned);
  t.same(await deliver('ada/absent', 'other'), unsigned);
  t.has(await deliver('ada/github-pushes', 'signing-0123'), { status: 200, output: { stored: 1 } });
  t.has(await deliver('ada/github-pushes', 'signing-0123'), { status: 200, output: { stored: 0 } });
  t.has((await ada('inbox?pack=github-pushes')).output, [{ data: { ref: 'é' } }]);

  const flood = await Promise.all(Array.from({ length: 110 }, () => deliver('ada/absent', 'other')));
  t.equal(flood.filter(({ status }) => status === 429).length, 13, 'past 100 unsigned ones');
  t.equal((await store.audit({ pack: 'absent', limit: 999 })).length, 98, 'those get no audit record');
  t.has(
    await deliver('ada/github-pushes', 'signing-0123'),
    { status: 200 },
    'and the real sender gets through',
  );
});

t.test('each answer has the shape that the OpenAPI description gives', async (t) => {
  const { paths, components } = await (await fetch(`${url}/openapi.json`)).json();
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  function check(operation, { status, ...body }) {
    const { schema } = (operation.responses[status] ?? operation.responses.default).content[
      'application/json'
    ];
    t.ok(ajv.validate({ ...schema, components }, body), `${operation.operationId} ${status}`, ajv.errors);
  }
  for (const [path, { get }] of Object.entries(paths))
    if (get) check(get, await ada(path.replace('/v1/', '').replace('{pack}', id)));
  const { post } = paths['/v1/packs/{pack}/commands/{command}'];
  check(post, await ada(`${COMMANDS}/comment`, { input: COMMENT }));
  check(post, await ada(`${COMMANDS}/comment`, {}));
});

t.test('[hcp.audit] open calls are bounded, and closing records each as not run', async (t) => {
  const before = (await executions()).length;
  let asked = 0;
  while ((await ada(`${COMMANDS}/comment`, { input: COMMENT })).status === 202 && asked < 40) asked++;
  t.equal(asked, 31, 'beside the one that the last test left open');
  await close();
  const ended = (await executions()).slice(before);
  t.equal(ended.filter(({ outcome }) => outcome !== 'ok').length, 32);
  t.equal(posts().length, 1);
});
