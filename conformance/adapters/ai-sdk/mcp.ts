// The library's MCP clients. They and their tools last as long as the conversation.
import type { MCPClient } from '@ai-sdk/mcp';
import type { ToolSet } from 'ai';
import type { McpServerAddress } from 'harness-spec/adapter';

export interface McpServers {
  readonly clients: MCPClient[];
  readonly tools: ToolSet;
}

export async function connect(address: McpServerAddress, { clients, tools }: McpServers): Promise<void> {
  const { createMCPClient } = await import('@ai-sdk/mcp');
  const { Experimental_StdioMCPTransport: Stdio } = await import('@ai-sdk/mcp/mcp-stdio');
  const client = await createMCPClient({
    transport: 'url' in address ? { type: 'http', ...address } : new Stdio(address),
  });
  clients.push(client);
  Object.assign(tools, await client.tools());
}

export function disconnect({ clients }: McpServers): void {
  for (const client of clients) void client.close();
}
