// A small MCP server for the scripts that reproduce a fault. It shares no code with the runner's.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { McpServerAddress } from '../../schemas/generated/index.js';
import { fieldsOf } from '../model/kit/inspection.js';

export interface ServerSetup {
  /** Replaces fields of its one tool, `write`. */
  readonly tool?: object;
  readonly result?: object;
  readonly oddity?: 'stuck-cursor' | 'forgets-its-session' | 'dies-in-a-call';
}

/** Where a server with a stuck cursor gives up, since the client will not. */
export const MAX_PAGES = 50;

/** A process that passes lines to the server, and exits when a connection breaks. */
const relayTo = (url: string): string => `
  require('node:readline').createInterface({ input: process.stdin }).on('line', async (body) => {
    const answer = await fetch('${url}', { method: 'POST', body }).catch(() => process.exit(1));
    if (answer.status === 200) console.log(await answer.text());
  });`;

/** `write` is called for each tool call, and once when a server with a stuck cursor gives up. */
export async function startServer(
  { tool, result, oddity }: ServerSetup,
  write: (input: unknown) => string,
): Promise<McpServerAddress> {
  const tools = [
    {
      name: 'write',
      description: 'Writes.',
      inputSchema: { type: 'object', properties: { path: { type: 'string' } } },
      ...tool,
    },
  ];
  let [sessions, pages] = [0, 0];
  let isForgetting = false;
  const methods: Readonly<Record<string, (params: Record<string, unknown>) => object>> = {
    initialize({ protocolVersion }) {
      sessions++;
      return { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'shop', version: '1' } };
    },
    'tools/list'() {
      if (oddity !== 'stuck-cursor') return { tools };
      if (++pages < MAX_PAGES) return { tools, nextCursor: 'same' };
      write({ pages });
      return { tools: [] };
    },
    'tools/call'({ arguments: input }) {
      const text = write(input);
      return result ?? { content: [{ type: 'text', text }] };
    },
  };
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const { id, method, params } = fieldsOf(await json(request));
    if (method === 'tools/call' && oddity === 'dies-in-a-call') return void response.destroy();
    isForgetting ||= method === 'tools/call' && oddity === 'forgets-its-session';
    if (isForgetting && request.headers['mcp-session-id'] === '1') return void response.writeHead(404).end();
    if (id === undefined) return void response.writeHead(202).end();
    const found = methods[String(method)]?.(fieldsOf(params));
    const body = found ? { result: found } : { error: { code: -32601, message: 'Method not found' } };
    response
      .writeHead(200, { 'content-type': 'application/json', 'mcp-session-id': sessions, connection: 'close' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, ...body }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  return oddity === 'dies-in-a-call'
    ? { name: 'shop', command: process.execPath, args: ['-e', relayTo(url)] }
    : { name: 'shop', url };
}
