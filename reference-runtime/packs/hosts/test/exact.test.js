// What a person or an agent is told: every digit, an unknown outcome, and that a command is destructive.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import t from 'tap';
import { questionText } from '#dist/reference-runtime/packs/wording.js';
import { stringifyExact } from '#dist/schemas/load/exact-json.js';
import { parseJson } from '#dist/schemas/packs/json.js';
import { github, HCP, hcp, issue } from '../../test/support.js';
import { served } from './support.js';

const BIG = '1234567890123456789';
const REPLY = `{"id":${BIG},"price":0.1234567890123456789012,"count":3}`;
const INPUT = `{"owner":"a","repo":"b","number":${BIG}}`;

t.test('a number stays a `number` exactly when it fits one', async (t) => {
  for (const text of [
    '9007199254740991',
    '0.1',
    '0.10000000000000001',
    '1.500000000000000000',
    '1e300',
    '0.0000000000000000',
  ])
    t.equal(parseJson(text), Number(text), text);
  for (const text of ['9007199254740993', '12345678901234567890.12', '1e400', '-1e-400'])
    t.equal(stringifyExact(parseJson(`[${text}]`)), `[${text}]`, text);
});

t.test(
  '[hcp.invokers] every digit passes through the terminal, the API, MCP and the audit log',
  async (t) => {
    const { store, id, requests } = await github(
      t,
      (_request, response) => void response.end(REPLY),
      (_surface, policy) => {
        policy.commands.comment.destructive = true;
      },
    );
    const { stdout } = await hcp(store.home, ['exec', id, 'comments', '--input', INPUT]);
    t.equal(stdout.replace(/\s/g, ''), REPLY);

    const { url, token } = await served(t, store.home);
    const ask = async (path, init) =>
      (await fetch(`${url}/v1/${path}`, { ...init, headers: { authorization: `Bearer ${token}` } })).text();
    t.match(
      await ask(`packs/${id}/commands/comments`, { method: 'POST', body: `{"input":${INPUT}}` }),
      REPLY,
    );
    t.match(await ask(`audit?search=${BIG}`), `"number":${BIG}`);

    const server = spawn(process.execPath, [HCP, 'mcp'], { env: { HCP_HOME: store.home } });
    t.teardown(() => server.kill());
    const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
    async function rpc(method, params) {
      server.stdin.write(`{"jsonrpc":"2.0","id":1,"method":"${method}","params":${params}}\n`);
      return (await lines.next()).value;
    }
    const [, read, write] = JSON.parse(await rpc('tools/list', '{}')).result.tools;
    t.same(
      [read, write].map(({ annotations }) => annotations.destructiveHint),
      [false, true],
    );
    t.match(await rpc('tools/call', `{"name":"${read.name}","arguments":${INPUT}}`), `"output":${REPLY}`);
    t.same(
      requests.map((request) => request.url).filter((path) => path.startsWith('/repos')),
      Array(3).fill(`/repos/a/b/issues/${BIG}/comments`),
    );
  },
);

t.test('a write may have happened once it was sent, and not before', async (t) => {
  let answer;
  const { exec, url } = await github(
    t,
    (_request, response) => void answer(response),
    (_surface, policy) => {
      policy.commands.comment.destructive = true;
    },
  );
  let asked;
  const confirm = (question) => {
    asked = question;
    return true;
  };
  for (answer of [
    (response) => response.destroy(),
    (response) => response.writeHead(201).write('{"id"', () => response.destroy()),
    (response) => response.writeHead(201).end('Created'),
  ])
    t.match((await exec('comment', { ...issue, body: 'x' }, { confirm })).error, {
      message: 'It may have happened',
      may_have_happened: true,
    });
  t.match(questionText(asked), `comment (destructive) at ${new URL(url).host}: `);

  let closed;
  await t.test('a service that has stopped', async (t) => {
    closed = (await github(t, () => ({}))).url;
  });
  const gone = await github(
    t,
    () => ({}),
    (surface) => Object.assign(surface.adapter, { base_url: closed }),
  );
  const { error } = await gone.exec('comment', { ...issue, body: 'x' }, { confirm });
  t.match(error, { message: 'could not be reached', may_have_happened: undefined });
});
