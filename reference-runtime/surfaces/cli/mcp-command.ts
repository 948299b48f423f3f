import type { Command } from 'commander';
import { repeated } from './run-options.js';

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('work with MCP servers')
    .command('draft')
    .description('start a server, and print a profile of its tools for you to review')
    .usage('[options] <connection> -- <command...>')
    .argument('<connection>', 'a short name for the server')
    .argument('<command...>', 'the program that serves MCP on stdio, and its arguments')
    .option('--pass-env <name>', 'pass this variable on to the server; repeatable', repeated)
    .action(async (connection: string, command: string[], { passEnv = [] }: { passEnv?: string[] }) => {
      const { draftProfile } = await import('../../tools/mcp/draft.js');
      process.stdout.write(await draftProfile(connection, command, passEnv));
    });
}
