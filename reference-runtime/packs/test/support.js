import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { PackStore } from 'harness-spec/runtime';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const HCP = join(root, 'dist/reference-runtime/surfaces/hcp/main.js');
export const gold = (name) => join(root, 'fixtures/packs/gold', name);

export const SECRET = 's3cret/"token"+0123456789';
export const issue = { owner: 'acme', repo: 'site', number: 7 };

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'packs-'));
  t.teardown(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of a gold pack, after `edit(surface, policy)` has changed it in place. */
export function edited(t, name, edit = () => {}) {
  const folder = scratch(t);
  cpSync(gold(name), folder, { recursive: true });
  const files = ['surface.json', 'policy.json'].map((file) => join(folder, file));
  const values = files.map((file) => JSON.parse(readFileSync(file, 'utf8')));
  edit(...values);
  for (const [index, file] of files.entries()) writeFileSync(file, JSON.stringify(values[index], null, 2));
  return folder;
}

export async function storeWith(t, folder, grants, options = {}) {
  const store = new PackStore({ home: scratch(t), ...options });
  const { id } = await store.install(folder);
  await store.grant(id, grants);
  const exec = (command, input, more) => store.execute({ pack: id, command, input, invoker: 'api', ...more });
  return { store, id, exec };
}

/** `answer(request, response)` gives a value to send as JSON, or answers by itself and gives nothing. */
export async function api(t, answer, create = createServer) {
  const requests = [];
  const server = create(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request).catch(() => '') });
    const value = await answer(requests.at(-1), response);
    if (value !== undefined)
      response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, requests };
}

/** The GitHub gold pack on a stand-in, with its token bound. */
export async function github(t, answer, edit = () => {}, grants = ['read', 'write', 'sense']) {
  const server = await api(t, answer);
  const version = (more = () => {}) =>
    edited(t, 'linked-channel', (surface, policy) => {
      surface.adapter.base_url = server.url;
      edit(surface, policy);
      more(surface, policy);
    });
  const set = await storeWith(t, version(), grants);
  await set.store.bind(set.id, 'token', `${SECRET}\r\n`);
  return { ...set, ...server, version };
}

export function node(argv, { stdin = '', env, cwd } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env } };
    execFile(process.execPath, argv, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    )
      .stdin.on('error', () => {})
      .end(stdin);
  });
}

export const hcp = (home, argv, options) =>
  node([HCP, ...argv], { ...options, env: { HCP_HOME: home, ...options?.env } });

export const filesHolding = (folder, secret) =>
  readdirSync(folder, { recursive: true }).filter(
    (name) =>
      statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), 'utf8').includes(secret),
  );
