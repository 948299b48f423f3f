// `hcp mcp`, `hcp serve` and `hcp token`. Every hcp command loads this, so the servers load when they start.
import { once } from 'node:events';
import { type Command, InvalidArgumentError } from 'commander';
import type { PackLand } from '../../../schemas/generated/index.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import { invalid } from '../../packs/fault.js';
import { leftOut } from '../../packs/wording.js';
import { PACK_OPTION } from '../extensions/packs.js';
import {
  AS,
  AUDIENCE,
  acting,
  type CommonFlags,
  DEFAULT_PORT,
  interruption,
  show,
  storeOf,
  UNCONFINED,
  WORKSPACE,
  warn,
} from './terminal.js';

type Options = CommonFlags & { readonly workspace?: string };

const workspaceOf = async ({ workspace }: Options): Promise<string> =>
  (await import('../../agent/settings.js')).workspaceOf(workspace);

const stopSignalled = (): Promise<unknown> => once(interruption(), 'abort');

function portOf(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new InvalidArgumentError('Give a number up to 65535, or 0 for any free port.');
}

function originsOf(typed: string, earlier: string[] = []): string[] {
  if (/^https?:\/\//i.test(typed) && URL.canParse(typed)) return [...earlier, new URL(typed).origin];
  throw new InvalidArgumentError('Write it like https://packs.example.com.');
}

async function mcp(options: Options & { pack?: string[]; audience?: PackLand }): Promise<void> {
  const { pack: ids = [], audience, as: principal } = options;
  const store = storeOf(options);
  const operator = { principal, audience, workspace: await workspaceOf(options) };
  const { chosenPacks } = await import('../../packs/hosts/offers.js');
  leftOut(await chosenPacks(store, ids, operator)).forEach(warn);
  const { StdioTransport } = await import('../../packs/hosts/mcp-stdio.js');
  const server = await (await import('../../packs/hosts/mcp.js')).mcpServer(store, ids, operator);
  // A parser's message quotes the line, which may hold a secret.
  server.onerror = ({ name, message }) =>
    warn(
      ['SyntaxError', 'ZodError'].includes(name)
        ? 'a line on stdin is not an MCP message'
        : message.slice(0, 200),
    );
  const closed = new Promise<true>((resolve) => {
    server.onclose = () => resolve(true);
  });
  const ended = Promise.race([
    once(process.stdin, 'end'),
    once(process.stdout, 'error'),
    stopSignalled(),
    closed,
  ]);
  await server.connect(new StdioTransport());
  if ((await ended) === true) process.exitCode = 2;
  await server.close();
  process.stdin.destroy();
}

async function serve(options: Options & { host: string; port: number; origin?: string[] }): Promise<void> {
  const { host, port, origin: origins } = options;
  const store = storeOf(options);
  const { startServer } = await import('../../packs/hosts/api/server.js');
  const tokens = new (await import('../../packs/hosts/api/tokens.js')).Tokens(store.home);
  const isFirstStart = !tokens.wereIssued();
  const ended = stopSignalled();
  const workspace = await workspaceOf(options);
  const { url, close } = await startServer(store, { host, port, origins, workspace, warn });
  try {
    const token = isFirstStart ? await tokens.issue(OWNER) : undefined;
    const signIn = token
      ? `Open ${url}/#token=${token}\nThat is the owner's token. It is not shown again.`
      : 'For a new token to sign in with, run: hcp token';
    console.log(options.json ? JSON.stringify({ url, token }) : `Serving on ${url}\n${signIn}`);
    await ended;
  } finally {
    await close();
  }
}

async function token(typed: string, options: CommonFlags & { revoke?: boolean }): Promise<void> {
  const principal = typed.toLowerCase();
  const tokens = new (await import('../../packs/hosts/api/tokens.js')).Tokens(storeOf(options).home);
  if (options.revoke) {
    if (!(await tokens.revoke(principal))) throw invalid(`${principal} has no token`);
    return show(options, { principal, token: null }, `Revoked the token of ${principal}.`);
  }
  const issued = await tokens.issue(principal);
  show(options, { principal, token: issued }, issued);
}

export function addHostCommands(program: Command): void {
  program
    .command('mcp')
    .description('give the available packs to an MCP host, over stdio')
    .option(PACK_OPTION[0], 'only this pack; repeatable', PACK_OPTION[2])
    .option(...AS)
    .option(...WORKSPACE)
    .option(...AUDIENCE)
    .option(...UNCONFINED)
    .option('--json', 'changes nothing: MCP is JSON')
    .action(acting(mcp));
  program
    .command('serve')
    .description('serve the HTTP API and its page, take webhooks, and poll the triggers')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', 'the port, or 0 for any free one', portOf, DEFAULT_PORT)
    .option('--origin <url>', 'a further origin that the server is reached by; repeatable', originsOf)
    .option(...WORKSPACE)
    .option(...UNCONFINED)
    .option('--json', 'print JSON')
    .action(acting(serve));
  program
    .command('token')
    .description("print a new API token for a principal, which replaces that principal's last")
    .argument('[principal]', 'whom it stands for', OWNER)
    .option('--revoke', 'remove the token instead')
    .option('--json', 'print JSON')
    .action(acting(token));
}
