import type { McpServer } from '@agentclientprotocol/sdk';
import type { Extension } from '../../agent/extension.js';
import type { NamedServer } from '../../tools/mcp/unreviewed.js';

/** The MCP servers that a client names for a session. Each one that is not started gets a warning. */
export function clientServers(named: readonly McpServer[], mayStart: boolean): Extension {
  return async ({ workspace, warn }) => {
    const servers: NamedServer[] = [];
    for (const server of named) {
      const { name } = server;
      if (mayStart && 'command' in server) {
        const env = Object.fromEntries(server.env.map((variable) => [variable.name, variable.value]));
        servers.push({ name, command: [server.command, ...server.args], env });
      } else {
        const why = mayStart ? 'only stdio servers are supported' : '--no-client-mcp was given';
        warn('mcp-not-started', `the MCP server "${name}" is not started: ${why}`);
      }
    }
    if (servers.length === 0) return undefined;
    return (await import('../../tools/mcp/unreviewed.js')).connectUnreviewed(servers, workspace);
  };
}
