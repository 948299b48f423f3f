// Serves a scripted MCP server on the stdio of a program that the runtime starts.
import { createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { isRecord } from '../../../../schemas/load/canonical.js';
import { readLines } from '../../../../schemas/protocol/lines.js';
import { MAX_FRAME_LENGTH } from '../../../../schemas/protocol/peer.js';
import { parseOr } from '../../../model/kit/inspection.js';
import { listen } from '../../kit/listen.js';
import type { Listener } from './listener.js';
import type { Message, ScriptedServer } from './scripted-server.js';

const RELAY = fileURLToPath(new URL('relay.js', import.meta.url));
const STDERR_FLOOD_BYTES = 1024 * 1024;
const NOISE = 'Server running on stdio\n\n[info] {"level":"debug"}\n';
/** Long enough for the two pieces of a write to arrive apart, also on a busy machine. */
const SPLIT_MS = 1000;

function serveConnection(server: ScriptedServer, socket: Socket): void {
  let writing = Promise.resolve();
  async function write(message: Message): Promise<void> {
    const bytes = Buffer.from(`${server.has('stdout-noise') ? NOISE : ''}${JSON.stringify(message)}\n`);
    const split = server.has('split-writes') ? bytes.findIndex((byte) => byte > 0x7f) + 1 : 0;
    if (split > 0) {
      socket.write(bytes.subarray(0, split));
      await sleep(SPLIT_MS);
    }
    socket.write(bytes.subarray(split));
  }
  function send(message: Message): void {
    writing = writing.then(() => write(message));
  }
  void readLines(socket, MAX_FRAME_LENGTH, (line) => {
    const message = parseOr(line, undefined);
    if (isRecord(message)) void server.receive(message, { send, respond: send, die: () => socket.destroy() });
  });
}

export async function serveStdio(server: ScriptedServer, signal: AbortSignal): Promise<Listener> {
  const sockets = createServer({ noDelay: true }, (socket) =>
    server.has('never-starts') ? socket.destroy() : serveConnection(server, socket),
  );
  const { port, drop } = await listen(sockets.on('connection', server.onConnection), signal);
  const args = [RELAY, String(port), ...(server.has('stderr-flood') ? [String(STDERR_FLOOD_BYTES)] : [])];
  return { address: { name: server.name, command: process.execPath, args }, drop };
}
