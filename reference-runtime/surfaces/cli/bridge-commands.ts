// Each action loads its code when it runs, so that no command pays for another's.
import { type Command, Option } from 'commander';
import type { AgentSettings } from '../../agent/settings.js';
import type { AcpFlags } from '../acp/server.js';
import { MANIFEST } from '../app-server/manifest.js';
import {
  addApprovalCeiling,
  addConversationOptions,
  addModelOptions,
  addProfileOptions,
  addToolOptions,
} from './run-options.js';

const addBridgeOptions = (command: Command): Command =>
  addConversationOptions(addApprovalCeiling(addToolOptions(addModelOptions(addProfileOptions(command)))));

export function addBridgeCommands(program: Command): void {
  const appServer = program
    .command('app-server')
    .description('serve the Codex app-server protocol on stdio')
    .option('--methods', 'print the methods that are served and refused, as JSON')
    .addOption(new Option('--listen <url>', 'the transport, which some clients name').choices(['stdio://']));
  addBridgeOptions(appServer).action(async (flags: AgentSettings & { readonly methods?: boolean }) =>
    flags.methods
      ? console.log(JSON.stringify(MANIFEST, null, 2))
      : (await import('../app-server/server.js')).serveAppServer(flags),
  );

  const acp = program
    .command('acp')
    .description('serve the Agent Client Protocol on stdio')
    .option('--no-client-mcp', 'do not start the MCP servers that the client names');
  addBridgeOptions(acp).action(async (flags: AcpFlags) => (await import('../acp/server.js')).serveAcp(flags));
}
