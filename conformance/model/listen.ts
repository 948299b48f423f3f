import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

// An `import` reads every export of node:http, and on newer versions of Node that loads a WebSocket client.
const { createServer } = process.getBuiltinModule('node:http');

/** Starts an HTTP server. Port 0 takes a free one, and `close` ends open connections too. */
export async function listen(
  host: string,
  port: number,
  listener: RequestListener,
): Promise<{ port: number; close(): Promise<void> }> {
  // An idle connection is never closed: a client that reused it just then would see an unscripted reset.
  const server = createServer({ noDelay: true, keepAliveTimeout: 0 }, listener);
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
