import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { api, edited, HCP, storeWith } from '../../test/support.js';

export const COMMENT = { owner: 'ada', repo: 'engine', number: 7, body: 'Looks good.' };
export const AS_USED = { ...COMMENT, tone: 'plain' };

/** The GitHub gold pack on a loopback stand-in, with a default that only a confirmation shows. */
export async function issuesPack(t, edit = () => {}) {
  const github = await api(t, ({ method, url, headers, body }) => {
    if (method === 'POST') return { id: 1, ...JSON.parse(body) };
    return url.startsWith('/issues') ? [{ id: 1, for: headers.authorization.slice(7, 10) }] : [];
  });
  const folder = edited(t, 'linked-channel', (surface, policy) => {
    surface.adapter.base_url = github.url;
    surface.commands.comment.input.properties.tone = { enum: ['plain', 'warm'], default: 'plain' };
    surface.commands.comment.body.tone = '{tone}';
    edit(surface, policy);
  });
  const { store, id } = await storeWith(t, folder, ['read', 'write', 'sense']);
  await store.bind(id, 'token', 'own-secret-0123');
  return {
    store,
    id,
    github,
    posts: () => github.requests.filter(({ method }) => method === 'POST'),
    executions: async () => (await store.audit({ limit: 1000 })).filter(({ action }) => action === 'execute'),
  };
}

/** Starts `hcp serve --json`, and gives what it printed. */
export async function served(t, home, argv = []) {
  const child = spawn(process.execPath, [HCP, 'serve', '--port', '0', '--json', ...argv], {
    env: { PATH: process.env.PATH, HCP_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  function stop() {
    child.kill();
    return closed;
  }
  t.teardown(stop);
  for await (const line of createInterface({ input: child.stdout })) return { ...JSON.parse(line), stop };
  throw new Error('hcp serve ended before it listened');
}

export const caller = (url, token) => async (path, body) => {
  const response = await fetch(`${url}/v1/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}` },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return { status: response.status, ...(await response.json()) };
};

export const overStdio = (home, argv = []) =>
  new StdioClientTransport({
    command: process.execPath,
    args: [HCP, 'mcp', ...argv],
    env: { HCP_HOME: home },
  });

/** Without `elicit`, the client is a host that cannot ask. */
export async function mcpClient(t, transport, elicit) {
  const client = new Client({ name: 'host', version: '1' }, { capabilities: elicit && { elicitation: {} } });
  if (elicit) client.setRequestHandler(ElicitRequestSchema, ({ params }) => elicit(params));
  await client.connect(transport);
  t.teardown(() => client.close());
  return client;
}
