import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { Command } from 'commander';
import type { PackGrant } from '../../../schemas/generated/index.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import { GRANTS } from '../../../spec/packs/authority.js';
import { faultOf, PackError } from '../fault.js';
import type { PackInfo } from '../options.js';
import { withFolder } from './fetch-pack.js';
import { readStdin } from './read-stdin.js';
import { acting, type Common, oneOf, show, storeCommand, storeOf, table, UNCONFINED } from './terminal.js';

const grantList = (typed: string, earlier: PackGrant[] = []): PackGrant[] => [
  ...earlier,
  ...typed.split(',').filter(Boolean).map(oneOf(GRANTS)),
];

function availability({ id, reason }: PackInfo): string {
  return reason ? `${id} is unavailable: ${reason.message}\n  ${reason.remedy}` : `${id} is available.`;
}

function details(pack: PackInfo): string {
  const commands = pack.commands.map(({ name, access, land, confirm, input, description }) => [
    `  ${name}(${Object.keys(input.properties ?? {})
      .map((field) => (input.required?.includes(field) ? field : `${field}?`))
      .join(', ')})`,
    `${access}, ${land}${confirm ? ', confirmed' : ''}`,
    description,
  ]);
  const triggers = pack.triggers.map(({ name, source, land, description }) => [
    `  ${name}`,
    `${source}, ${land}`,
    description,
  ]);
  const credentials = pack.credentials.map(({ name, bound, description }) => [
    `  ${name}`,
    bound ? 'bound' : 'not bound',
    description,
  ]);
  const sections = Object.entries({ Commands: commands, Triggers: triggers, Credentials: credentials });
  return [
    ...(pack.version ? [`${pack.id} ${pack.version} (${pack.class}): ${pack.description}`] : []),
    ...sections.flatMap(([title, rows]) => (rows.length > 0 ? [`${title}:`, table(rows)] : [])),
    ...(pack.hosts.length > 0
      ? [`Its program may reach ${pack.hosts.join(', ')}. What it does there cannot be policed.`]
      : []),
    `Grants: ${pack.grants.join(', ') || 'none'}`,
    availability(pack),
  ].join('\n');
}

async function install(source: string, options: Common & { grant?: PackGrant[] }): Promise<void> {
  const store = storeOf(options);
  const { as: principal = OWNER, grant } = options;
  if (grant && principal !== OWNER) throw new PackError(faultOf('no-grant', { id: source, principal }));
  const installed = await withFolder(source, (folder) => store.install(folder, { principal }));
  const { id, dropped = [] } = installed;
  const pack = grant ? { ...(await store.grant(id, grant)), dropped } : installed;
  const notice =
    dropped.length > 0
      ? `This version can do more, so every ${dropped.join(' and ')} grant on it was dropped.\n`
      : '';
  show(options, pack, `${notice}Installed ${details(pack)}`);
}

async function list(options: Common): Promise<void> {
  const packs = await storeOf(options).list({ principal: options.as });
  const rows = packs.map(({ id, version = '', class: shape = '', reason }) => [
    id,
    version,
    shape,
    reason ? `unavailable: ${reason.message}. ${reason.remedy}` : 'available',
  ]);
  show(options, packs, table(rows) || 'No pack is installed. Start one with: hcp init DIR');
}

async function status(id: string, options: Common): Promise<void> {
  const pack = await storeOf(options).status(id, { principal: options.as });
  show(options, pack, details(pack));
  if (pack.reason) process.exitCode = 4;
}

async function askUnseen(name: string): Promise<string> {
  process.stderr.write(`Secret for ${name} (not shown): `);
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  const secret = await new Promise<string>((resolve) =>
    lines.once('line', resolve).once('close', () => resolve('')),
  );
  lines.close();
  process.stderr.write('\n');
  return secret;
}

async function bind(id: string, name: string, options: Common): Promise<void> {
  const secret = process.stdin.isTTY ? await askUnseen(name) : await readStdin();
  const pack = await storeOf(options).bind(id, name, secret, { principal: options.as });
  show(options, pack, `Bound ${name}. ${availability(pack)}`);
}

export function addStoreCommands(program: Command): void {
  storeCommand(program, 'install <source>', 'install or upgrade a pack from a folder or a Git URL')
    .option('--grant <grants>', 'also give yourself these, such as read,write', grantList)
    .action(acting(install));
  storeCommand(program, 'remove <id>', 'remove a pack with its grants, bindings and inboxes').action(
    acting(async (id: string, options: Common) => {
      await storeOf(options).remove(id, { principal: options.as });
      show(options, { id, removed: true }, `Removed ${id}, with its grants, bindings and inboxes.`);
    }),
  );
  for (const [verb, description] of [
    ['enable', 'let a disabled pack run again'],
    ['disable', 'stop a pack from running, and keep its grants'],
  ] as const) {
    storeCommand(program, `${verb} <id>`, description).action(
      acting(async (id: string, options: Common) => {
        const pack = await storeOf(options)[verb](id, { principal: options.as });
        show(options, pack, availability(pack));
      }),
    );
  }
  storeCommand(program, 'list', 'list the packs and whether each is available')
    .option(...UNCONFINED)
    .action(acting(list));
  storeCommand(program, 'status <id>', "show a pack's commands, grants and availability")
    .option(...UNCONFINED)
    .action(acting(status));
  for (const [verb, description] of [
    ['grant', 'give grants on a pack'],
    ['revoke', 'take grants on a pack away'],
  ] as const) {
    storeCommand(program, `${verb} <id>`, description)
      .argument('<grants...>', GRANTS.join(', '), grantList)
      .option('--to <principal>', 'whose grants, if not your own', (typed) => typed.toLowerCase())
      .action(
        acting(async (id: string, grants: PackGrant[], options: Common & { to?: string }) => {
          const { as: principal = OWNER, to = principal } = options;
          await storeOf(options)[verb](id, grants, { principal, to });
          const pack = await storeOf(options).status(id, { principal: to });
          show(options, pack, `${to} holds on ${id}: ${pack.grants.join(', ') || 'nothing'}`);
        }),
      );
  }
  storeCommand(program, 'bind <id> <name>', 'bind a credential, whose secret comes on stdin').action(
    acting(bind),
  );
  storeCommand(program, 'unbind <id> <name>', 'forget a credential').action(
    acting(async (id: string, name: string, options: Common) => {
      show(options, await storeOf(options).unbind(id, name, { principal: options.as }), `Unbound ${name}.`);
    }),
  );
}
