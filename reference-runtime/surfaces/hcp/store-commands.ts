import type { Command } from 'commander';
import type { PackGrant } from '../../../schemas/generated/index.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import { printable } from '../../../schemas/support/printable.js';
import { GRANTS, mayRequest } from '../../../spec/packs/authority.js';
import { faultOf, PackError } from '../../packs/fault.js';
import { inColumns } from '../terminal/columns.js';
import { withFolder } from './fetch-pack.js';
import { askYesOrNo, readSecret } from './read-stdin.js';
import { availability, details, upgradeText } from './status-text.js';
import {
  acting,
  type CommonFlags,
  formatProblem,
  lowerCase,
  oneOf,
  SET,
  show,
  storeCommand,
  storeOf,
  UNCONFINED,
  warn,
} from './terminal.js';

const grantList = (typed: string, earlier: PackGrant[] = []): PackGrant[] => [
  ...earlier,
  ...typed.split(',').filter(Boolean).map(oneOf(GRANTS)),
];

type InstallOptions = CommonFlags & {
  grant?: PackGrant[];
  set?: Record<string, string>;
  yes?: boolean;
  dryRun?: boolean;
};

/** Says what an install will change. At a terminal, one that takes something away waits for a yes. */
async function preview(folder: string, options: InstallOptions): Promise<void> {
  const { planUpgrade, lintUpgrade } = await import('../../packs/upgrade.js');
  const { home } = storeOf(options);
  const { pack, problems, warnings } = lintUpgrade(home, folder, options.set);
  if (!pack && options.dryRun)
    throw new PackError({ code: 'invalid-pack', message: 'the pack fails lint' }, problems);
  if (!pack) return;
  warnings.map(formatProblem).forEach(warn);
  const { id, version } = pack.surface;
  const upgrade = planUpgrade(home, pack);
  const text = upgrade ? printable(upgradeText(id, upgrade)) : '';
  if (options.dryRun)
    return show(
      options,
      { id, version, upgrade: upgrade ?? null },
      text || `${id} ${version} would be installed, and no grant would be dropped.`,
    );
  if (!upgrade || !text) return;
  const mustAsk = process.stdin.isTTY && !options.yes && (upgrade.downgrade || upgrade.drops.length > 0);
  if (!mustAsk) console.error(text);
  else if (!(await askYesOrNo(text, 'Install it?')))
    throw new PackError({ code: 'not-confirmed', message: 'nothing was installed' });
}

async function install(source: string, options: InstallOptions): Promise<void> {
  const store = storeOf(options);
  const { as: principal = OWNER, grant } = options;
  // Asked first, so that half of the command is not done.
  if (grant && !mayRequest('grant', principal, []))
    throw new PackError(faultOf('no-grant', { id: source, principal }));
  const installed = await withFolder(source, async (folder) => {
    await preview(folder, options);
    return options.dryRun ? undefined : store.install(folder, { principal, settings: options.set });
  });
  if (!installed) return;
  const { id, dropped = [] } = installed;
  const pack = grant ? { ...(await store.grant(id, grant)), dropped } : installed;
  const notice =
    dropped.length > 0
      ? `The pack changed, so its earlier ${dropped.join(' and ')} grants were dropped.\n`
      : '';
  show(options, pack, `${notice}Installed ${details(pack)}`);
}

async function list(options: CommonFlags): Promise<void> {
  const packs = await storeOf(options).list({ principal: options.as });
  const rows = packs.map(({ id, version = '', class: shape = '', reason }) => [
    id,
    version,
    shape,
    reason ? `unavailable: ${reason.message}. ${reason.remedy}` : 'available',
  ]);
  show(options, packs, inColumns(rows) || 'No pack is installed. Start one with: hcp init DIR');
}

async function status(id: string, options: CommonFlags): Promise<void> {
  const pack = await storeOf(options).status(id, { principal: options.as });
  show(options, pack, details(pack));
  if (pack.reason) process.exitCode = 4;
}

async function bind(id: string, name: string, options: CommonFlags): Promise<void> {
  const secret = await readSecret(name);
  const pack = await storeOf(options).bind(id, name, secret, { principal: options.as });
  show(options, pack, `Bound ${name}. ${availability(pack)}`);
}

export function addStoreCommands(program: Command): void {
  storeCommand(program, 'install <source>', 'install or upgrade a pack from a folder or a Git URL')
    .option('--grant <grants>', 'also give yourself these, such as read,write', grantList)
    .option(...SET)
    .option('--dry-run', 'only say what it would change')
    .option('-y, --yes', 'do not ask before grants are dropped or a version goes back')
    .action(acting(install));
  storeCommand(program, 'remove <id>', 'remove a pack with its grants, bindings and inboxes').action(
    acting(async (id: string, options: CommonFlags) => {
      await storeOf(options).remove(id, { principal: options.as });
      show(options, { id, removed: true }, `Removed ${id}, with its grants, bindings and inboxes.`);
    }),
  );
  for (const [verb, description] of [
    ['enable', 'let a disabled pack run again'],
    ['disable', 'stop a pack from running, and keep its grants'],
  ] as const) {
    storeCommand(program, `${verb} <id>`, description).action(
      acting(async (id: string, options: CommonFlags) => {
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
      .option('--to <principal>', 'whose grants, if not your own', lowerCase)
      .action(
        acting(async (id: string, grants: PackGrant[], options: CommonFlags & { to?: string }) => {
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
    acting(async (id: string, name: string, options: CommonFlags) => {
      show(options, await storeOf(options).unbind(id, name, { principal: options.as }), `Unbound ${name}.`);
    }),
  );
}
