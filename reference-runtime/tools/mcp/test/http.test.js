// Streamable HTTP, and the revision of 2026-07-28.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler } from '@modelcontextprotocol/server';
import t from 'tap';
import { connect } from '#dist/reference-runtime/tools/mcp/connection.js';
import { draftProfile } from '#dist/reference-runtime/tools/mcp/draft.js';
import { connectMcp } from '#dist/reference-runtime/tools/mcp/publish.js';
import { connectUnreviewed } from '#dist/reference-runtime/tools/mcp/unreviewed.js';
import { place } from '../../../test/harness.js';
import { sdkServer } from './sdk-server.js';

const at = place();
const { signal } = new AbortController();

async function listen(t, listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

async function viaProfile(t, draft, addSecret) {
  const mcp = await connectMcp([at.write('profile.toml', draft)], addSecret);
  t.teardown(mcp.close);
  return {
    version: mcp.announce[0].protocol_version,
    ...(await mcp.tools[0].run({ region: 'eu' }, { signal })),
  };
}

await t.test('[tools.mcp] a profile reaches a server of 2026-07-28 over HTTP, with its token', async (t) => {
  const handler = createMcpHandler(() => sdkServer(), { legacy: 'reject' });
  const guarded = (request) =>
    request.headers.get('authorization') === 'Bearer made-up-token'
      ? handler.fetch(request)
      : new Response('Who are you?', { status: 401 });
  const url = await listen(t, getRequestListener(guarded, { overrideGlobalObjects: false }));
  const draft = () => draftProfile('notes', [url], [], { bearer_token_env: 'NOTES_TOKEN' });
  await t.rejects(draftProfile('notes', [url], []), /HTTP 401.*needs a token/s);
  await t.rejects(draft(), /needs NOTES_TOKEN, which is not set/);
  process.env.NOTES_TOKEN = 'made-up-token\n';
  const [text, secrets] = [await draft(), []];
  t.notMatch(text, 'made-up-token');
  t.match(await viaProfile(t, text, (secret) => secrets.push(secret)), {
    version: '2026-07-28',
    output: 'echo eu',
  });
  t.same(secrets, ['made-up-token']);
});

await t.test(
  '[tools.mcp] a stdio server of 2026-07-28 works, even if the profile names no revision',
  async (t) => {
    const command = [process.execPath, fileURLToPath(new URL('sdk-server.js', import.meta.url))];
    const draft = await draftProfile('notes', command, []);
    t.match(draft, 'protocol_version = "2026-07-28"');
    t.match(await viaProfile(t, draft.replace(/protocol_version.*/, '')), {
      version: '2026-07-28',
      output: 'echo eu',
    });
  },
);

await t.test(
  '[tools.mcp] a list that changes is offered anew, and names that would clash stay apart',
  async (t) => {
    let names = ['b_c'];
    const handler = createMcpHandler(() => sdkServer(names));
    const url = await listen(t, getRequestListener(handler.fetch, { overrideGlobalObjects: false }));
    const mcp = await connectUnreviewed(
      [
        { name: 'a', url },
        { name: 'a_b', url },
      ],
      at.workspace,
    );
    t.teardown(mcp.close);
    names = ['b_c', 'c'];
    handler.notify.toolsChanged();
    while (mcp.tools.length < 4) await Promise.all([sleep(10), mcp.refresh()]);
    t.equal(new Set(mcp.tools.map(({ name }) => name)).size, 4);
  },
);

/** A server of 2025-11-25 with sessions. Each tool misbehaves as its name says. */
function olderServer() {
  const state = { session: 0, ran: [], closed: false };
  async function listener(request, response) {
    state.closed ||= request.method === 'DELETE';
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    const send = (message) => response.write(`data: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`);
    if (method === 'initialize') state.session++;
    else if (request.headers['mcp-session-id'] !== String(state.session))
      return response.writeHead(request.headers['mcp-session-id'] ? 404 : 400).end();
    if (id === undefined) return response.writeHead(202).end();
    response
      .writeHead(200, { 'content-type': 'text/event-stream', 'mcp-session-id': state.session })
      .flushHeaders();
    const name = params?.name;
    if (name) state.ran.push(name);
    if (name === 'ends') return response.end();
    if (name === 'resets') return response.destroy();
    if (name === 'floods') return response.write(`data: ${'x'.repeat(17 << 20)}`);
    for (let progress = 0; name === 'slow' && progress < 30; progress++) {
      send({
        method: 'notifications/progress',
        params: { progressToken: params._meta.progressToken, progress },
      });
      await sleep(50);
    }
    const results = {
      initialize: {
        protocolVersion: '2025-11-25',
        capabilities: { tools: {} },
        serverInfo: { name: 'old', version: '1' },
      },
      'tools/list': { tools: [] },
      'tools/call': { content: [{ type: 'text', text: 'done' }] },
    };
    send({ id, result: results[method] });
    response.end();
  }
  return { state, listener };
}

await t.test(
  '[tools.mcp] a lost answer fails its call, a lost session is opened again, and no call runs twice',
  async (t) => {
    const { state, listener } = olderServer();
    const server = await connect({ name: 'old', url: await listen(t, listener) }, { cwd: '.' });
    for (const name of ['ends', 'resets', 'floods'])
      t.match(await server.call(name, {}, signal), { failed: true });
    state.session++;
    const both = await Promise.all(['one', 'two'].map((name) => server.call(name, {}, signal)));
    t.match(both, [{ output: 'done' }, { output: 'done' }]);
    t.same(state.ran.sort(), ['ends', 'floods', 'one', 'resets', 'two']);
    await server.close();
    t.ok(state.closed);
  },
);

await t.test('[tools.mcp] progress keeps a call alive, and a proxy is used', async (t) => {
  // The server stands in for the proxy, so the name is never looked up.
  process.env.http_proxy = new URL(await listen(t, olderServer().listener)).host;
  process.env.no_proxy = 'localhost';
  const server = await connect({ name: 'old', url: 'http://notes.invalid/mcp' }, { cwd: '.', call_ms: 1200 });
  t.teardown(server.close);
  t.same(await server.call('slow', {}, signal), { output: 'done', failed: false });
});
