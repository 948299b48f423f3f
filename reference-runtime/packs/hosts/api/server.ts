// Listens, and runs the sense schedule beside the API. A fault in one leaves the other running.
import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { messageOf } from '../../../../schemas/load/diagnostic.js';
import { invalid } from '../../fault.js';
import type { PackSensed } from '../../options.js';
import type { PackStore } from '../../pack-store.js';
import { type AppSettings, createApp } from './app.js';
import { Calls } from './calls.js';

const RESTART_SCHEDULE_MS = 30_000;
const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '::1'];

export interface ServerSettings extends Pick<AppSettings, 'workspace' | 'warn'> {
  readonly host: string;
  readonly port: number;
  readonly origins?: readonly string[];
}

async function keepSensing(store: PackStore, settings: ServerSettings, signal: AbortSignal): Promise<void> {
  const { workspace, warn } = settings;
  function onRound({ pack, trigger, principal, error }: PackSensed): void {
    if (error && !signal.aborted) warn(`${pack} ${trigger} for ${principal}: ${error.message}`);
  }
  while (!signal.aborted) {
    await store.sense({ workspace, signal, onRound }).catch((error) => warn(`polling: ${messageOf(error)}`));
    await sleep(RESTART_SCHEDULE_MS, undefined, { signal }).catch(() => {});
  }
}

export async function startServer(
  store: PackStore,
  settings: ServerSettings,
): Promise<{ url: string; close(): Promise<void> }> {
  const { host, workspace, warn } = settings;
  // Node takes an empty address for every address.
  if (host.trim() === '') throw invalid('--host is empty', 'Give an address, or leave it out for loopback.');
  const server = createServer().listen(settings.port, host);
  await once(server, 'listening').catch((error) => {
    throw invalid(`cannot listen: ${messageOf(error)}`, 'Choose another --port or --host.');
  });
  const { address, port } = server.address() as AddressInfo;
  const originOf = (name: string): string =>
    new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
  if (!/^(127\.|::1$)/.test(address))
    warn(`${host} is not loopback, and tokens travel unencrypted without a TLS proxy`);

  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const calls = new Calls(store, closing.signal);
  const origins = [...[host, ...LOOPBACK_NAMES].map(originOf), ...(settings.origins ?? [])];
  const app = createApp({ store, calls, workspace, origins, warn });
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const sensing = keepSensing(store, settings, closing.signal);
  return {
    url: originOf(host),
    /** Open calls are cancelled, and so end with their audit records. */
    async close() {
      server.close();
      closing.abort();
      await Promise.all([calls.settled(), sensing]);
      server.closeAllConnections();
    },
  };
}
