// The library's MCP clients. They last as long as the conversation.
import type { MCPClient } from '@ai-sdk/mcp';
import type { McpServerAddress, RunParams } from 'harness-spec/adapter';

export type McpClient = MCPClient;

export async function clientOf(address: McpServerAddress): Promise<McpClient> {
  const { createMCPClient } = await import('@ai-sdk/mcp');
  const { Experimental_StdioMCPTransport: Stdio } = await import('@ai-sdk/mcp/mcp-stdio');
  return createMCPClient({ transport: 'url' in address ? { type: 'http', ...address } : new Stdio(address) });
}

export const connect = ({ mcp_servers = [] }: RunParams): Promise<McpClient[]> =>
  Promise.all(mcp_servers.map(clientOf));

export function disconnect({ clients }: { readonly clients: readonly McpClient[] }): void {
  for (const client of clients) void client.close();
}
