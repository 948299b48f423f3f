// Offers the runner's tools over MCP, on loopback. Each run has a URL of its own.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Host, ToolDefinition } from '../../../schemas/protocol/adapter.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  Server,
  StreamableHTTPServerTransport,
} from '../../../schemas/support/mcp-server-sdk.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import { contentBlockOf } from '../../chapters/kit/content-block.js';

export type CallTool = Host['callTool'];

/** Gives the URL at which the tools are served. It outlives the run, so that the runner sees a late call. */
export type OfferTools = (tools: readonly ToolDefinition[], callTool: CallTool) => string;

/** The SDK's plain server, which checks no call against its tool's schema: that is for the agent to do. */
function serverOf(tools: readonly ToolDefinition[], callTool: CallTool): Server {
  const server = new Server(
    { name: packageInfo.name, version: packageInfo.version },
    { capabilities: { tools: {} } },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ name, description, input_schema, mutates, risk }) => ({
      name,
      description,
      inputSchema: { ...input_schema, type: 'object' as const },
      // Some agents ask no approval for a tool that only reads.
      annotations: { readOnlyHint: !mutates && risk === 'low' },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const {
      output,
      failed,
      attachments = [],
    } = await callTool({ name: params.name, arguments: params.arguments ?? {} });
    const text = typeof output === 'string' ? output : JSON.stringify(output);
    return { content: [{ type: 'text', text }, ...attachments.map(contentBlockOf)], isError: failed };
  });
  return server;
}

export async function startToolServer(): Promise<OfferTools> {
  const offers = new Map<string | undefined, () => Server>();
  const http = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const server = offers.get(request.url)?.();
    if (!server || request.method !== 'POST') return void response.writeHead(server ? 405 : 404).end();
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    response.on('close', () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  http.unref();
  const { port } = http.address() as AddressInfo;
  return (tools, callTool) => {
    const path = `/${randomUUID()}/mcp`;
    offers.set(path, () => serverOf(tools, callTool));
    return `http://127.0.0.1:${port}${path}`;
  };
}
