import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';
import type { McpServerAddress } from '../../../../schemas/generated/index.js';

/** A scripted MCP server on one transport. */
export interface Listener {
  readonly address: McpServerAddress;
  /** Ends the connections that are open. New ones are still accepted. */
  drop(): void;
  /** Forgets its sessions, on a transport that has them. */
  expire?(): void;
}

/** Listens on loopback until the signal fires. */
export async function listen(server: Server, signal: AbortSignal): Promise<{ port: number; drop(): void }> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    // A runtime that is killed resets its connections.
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  });
  function drop(): void {
    for (const socket of sockets) socket.destroy();
  }
  await once(server.listen({ port: 0, host: '127.0.0.1', signal }), 'listening');
  signal.addEventListener('abort', drop);
  return { port: (server.address() as AddressInfo).port, drop };
}
