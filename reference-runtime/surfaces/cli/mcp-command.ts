import { type Command, InvalidArgumentError } from 'commander';
import { collect } from '../../../schemas/support/command.js';

interface DraftFlags {
  readonly passEnv?: string[];
  readonly bearerTokenEnv?: string;
  readonly headerEnv?: Record<string, string>;
}

function headerVariable(typed: string, earlier: DraftFlags['headerEnv']): Record<string, string> {
  const [, header, variable] = typed.match(/^([\w-]+)=(\w+)$/) ?? [];
  if (header && variable) return { ...earlier, [header]: variable };
  throw new InvalidArgumentError('Give a header and the name of a variable, such as X-Api-Key=NOTES_KEY.');
}

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('work with MCP servers')
    .command('draft')
    .description('connect to a server, and print a profile of its tools for you to review')
    .usage('[options] <connection> (<url> | -- <command...>)')
    .argument('<connection>', 'a short name for the server')
    .argument(
      '<command...>',
      'the URL of the server, or the program that serves MCP on stdio and its arguments',
    )
    .option('--pass-env <name>', 'pass this variable on to the program; repeatable', collect)
    .option('--bearer-token-env <name>', 'send the token in this variable to the URL')
    .option(
      '--header-env <header=name>',
      'send a header with the value of this variable; repeatable',
      headerVariable,
    )
    .action(async (connection: string, command: string[], flags: DraftFlags) => {
      const { draftProfile } = await import('../../tools/mcp/draft.js');
      const credentials = { bearer_token_env: flags.bearerTokenEnv, header_env: flags.headerEnv };
      process.stdout.write(await draftProfile(connection, command, flags.passEnv ?? [], credentials));
    });
}
