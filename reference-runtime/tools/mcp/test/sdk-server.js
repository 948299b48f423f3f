// A server built on the official SDK. As a program, it serves revision 2026-07-28 alone on stdio.
import { fileURLToPath } from 'node:url';
import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

export function sdkServer(names = ['echo']) {
  const server = new McpServer({ name: 'notes', version: '1' });
  const inputSchema = fromJsonSchema({
    type: 'object',
    properties: { region: { type: 'string', 'x-mcp-header': 'Region' } },
  });
  for (const name of names)
    server.registerTool(name, { inputSchema }, ({ region }) => ({
      content: [{ type: 'text', text: `${name} ${region}` }],
    }));
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) serveStdio(() => sdkServer(), { legacy: 'reject' });
