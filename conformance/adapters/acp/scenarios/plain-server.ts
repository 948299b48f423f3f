// A minimal MCP server for the scenarios. It shares no code with the runner's.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { McpServerAddress, McpTransport } from '../../../../schemas/generated/index.js';
import { fieldsOf } from '../../../model/kit/inspection.js';

type Fields = Readonly<Record<string, unknown>>;

const RELAY = new URL('../../../targets/manifest/stdio-relay.js', import.meta.url).href;

export interface ServerSetup {
  /** Each gives its MCP result. */
  readonly tools?: Readonly<Record<string, (input: unknown) => unknown>>;
  /** The schema of every tool. */
  readonly inputSchema?: Fields;
  readonly pageSize?: number;
  /** Names the server in `session/new` on this transport, whatever the manifest does. */
  readonly transport?: McpTransport;
  /** On stdio, source code that runs in the server's process before it serves. */
  readonly prelude?: string;
  /** On HTTP, a session that is not this one has expired. */
  readonly session?: { id: number };
}

/** Adds the name of each tool that is called to `toolsRun`. */
export async function plainServer(setup: ServerSetup, toolsRun: string[]): Promise<McpServerAddress> {
  const { tools = {}, pageSize = 100, prelude = '', session } = setup;
  const listed = Object.keys(tools).map((name) => ({
    name,
    description: `The tool [${name}].`,
    inputSchema: setup.inputSchema ?? { type: 'object', properties: {} },
  }));
  const methods: Readonly<Record<string, (params: Fields) => unknown>> = {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'shop', version: '1' },
    }),
    'tools/list'({ cursor = 0 }) {
      const end = Number(cursor) + pageSize;
      return {
        tools: listed.slice(Number(cursor), end),
        nextCursor: end < listed.length ? String(end) : undefined,
      };
    },
    'tools/call'({ name, arguments: input }) {
      toolsRun.push(String(name));
      return tools[String(name)]?.(input);
    },
  };
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const { id, method, params } = fieldsOf(await json(request).catch(() => ({})));
    const given = request.headers['mcp-session-id'];
    if (given && given !== String(session?.id)) return void response.writeHead(404).end();
    if (id === undefined) return void response.writeHead(202).end();
    const result = await methods[String(method)]?.(fieldsOf(params));
    const body = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
    response
      .writeHead(200, {
        'content-type': 'application/json',
        ...(session && { 'mcp-session-id': session.id }),
      })
      .end(JSON.stringify({ jsonrpc: '2.0', id, ...body }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  if (setup.transport === 'http') return { name: 'shop', url };
  const script = `import(${JSON.stringify(RELAY)}).then(({ relay }) => { ${prelude}; relay(${JSON.stringify(url)}) })`;
  return { name: 'shop', command: process.execPath, args: ['-e', script] };
}
