// Serves a scripted MCP server over Streamable HTTP.
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isRecord } from '../../../../schemas/load/canonical.js';
import { parseOr } from '../../../model/kit/inspection.js';
import { readBody } from '../../../model/read-body.js';
import { listen } from '../../kit/listen.js';
import type { Listener } from './listener.js';
import type { Channel, Message, ScriptedServer } from './scripted-server.js';

const SESSION_HEADER = 'mcp-session-id';

/** The response is plain JSON, unless the server has something to send before it or always streams. */
function channelOf(response: ServerResponse, alwaysStreams: boolean): Channel {
  function send(message: Message): void {
    if (!response.headersSent)
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n');
    response.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
  }
  return {
    send,
    respond(message) {
      if (alwaysStreams || response.headersSent) send(message);
      else response.writeHead(200, { 'content-type': 'application/json' }).write(JSON.stringify(message));
      response.end();
    },
    die: () => void response.destroy(),
  };
}

export async function serveHttp(server: ScriptedServer, signal: AbortSignal): Promise<Listener> {
  const path = `/${randomUUID()}/mcp`;
  const sessions = new Set<unknown>();

  /** The status that answers the request, if its body does not matter. */
  function statusOf({ url, method, headers }: IncomingMessage): number | undefined {
    if (server.has('never-starts')) return 500;
    if (url !== path || (headers[SESSION_HEADER] && !sessions.has(headers[SESSION_HEADER]))) return 404;
    return method === 'POST' ? undefined : 405;
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const message = parseOr((await readBody(request))?.toString() ?? '', undefined);
    const status = statusOf(request);
    if (status || !isRecord(message)) return void response.writeHead(status ?? 400).end();
    if (message.method === 'initialize') {
      const session = randomUUID();
      sessions.add(session);
      response.setHeader(SESSION_HEADER, session);
    }
    if (message.method === undefined || message.id === undefined) response.writeHead(202).end();
    await server.receive(message, channelOf(response, server.has('event-stream')));
  }

  // An idle connection is never closed: a client that reused it just then would see an unscripted reset.
  const http = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    serve(request, response).catch(() => response.destroy());
  });
  const { port, drop } = await listen(http.on('connection', server.onConnection), signal);
  return {
    address: { name: server.name, url: `http://127.0.0.1:${port}${path}` },
    drop,
    expire: () => sessions.clear(),
  };
}
