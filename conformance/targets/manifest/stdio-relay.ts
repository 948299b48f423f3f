// For an agent that starts its MCP servers itself: passes messages between stdio and the tool server.
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export async function relay(url: string): Promise<void> {
  const agent = new StdioServerTransport();
  const tools = new StreamableHTTPClientTransport(new URL(url));
  agent.onmessage = (message) => void tools.send(message);
  tools.onmessage = (message) => void agent.send(message);
  process.stdin.on('end', () => process.exit(0));
  await tools.start();
  await agent.start();
}
