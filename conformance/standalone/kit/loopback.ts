import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

// An `import` reads every export of node:http, and on newer versions of Node that loads a WebSocket client.
const { createServer } = process.getBuiltinModule('node:http');

export interface LoopbackServer {
  /** Such as `http://127.0.0.1:4010`. */
  readonly url: string;
  /** Ends open connections too. */
  close(): Promise<void>;
}

/** Port 0 takes a free one. */
export async function listenOnLoopback(port: number, listener: RequestListener): Promise<LoopbackServer> {
  // An idle connection is never closed: a client that reused it just then would see a reset.
  const server = createServer({ noDelay: true, keepAliveTimeout: 0 }, listener);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
