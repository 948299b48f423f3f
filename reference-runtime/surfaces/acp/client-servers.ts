import type { McpServer } from '@agentclientprotocol/sdk';
import type { Extension } from '../../agent/extension.js';
import type { NamedServer } from '../../tools/mcp/unreviewed.js';

const byName = (pairs: readonly { name: string; value: string }[]): Record<string, string> =>
  Object.fromEntries(pairs.map(({ name, value }) => [name, value]));

/** The MCP servers that a client names for a session. Each one that is not started gets a warning. */
export function clientServers(named: readonly McpServer[], mayStart: boolean): Extension {
  return async ({ workspace, warn }) => {
    const servers: NamedServer[] = [];
    for (const server of named) {
      const { name } = server;
      if (mayStart && 'command' in server) {
        servers.push({ name, command: [server.command, ...server.args], env: byName(server.env) });
      } else if (mayStart && 'url' in server && server.type === 'http') {
        servers.push({ name, url: server.url, headers: byName(server.headers) });
      } else {
        const why = mayStart ? 'only stdio and Streamable HTTP are supported' : '--no-client-mcp was given';
        warn('mcp-not-started', `the MCP server "${name}" is not started: ${why}`);
      }
    }
    if (servers.length === 0) return undefined;
    return (await import('../../tools/mcp/unreviewed.js')).connectUnreviewed(servers, workspace);
  };
}
