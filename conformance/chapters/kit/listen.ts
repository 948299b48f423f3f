import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';

/** Listens on loopback until the signal fires. `drop` ends the connections that are open. */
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
