// Who holds which grant, and which grants an upgrade drops.

import type { PackGrant, PackRecord } from '../../schemas/generated/index.js';
import { canonicalJson } from '../../schemas/load/canonical.js';
import { commandOf, entryOf, OWNER, type Pack, triggerOf } from '../../schemas/packs/pack.js';
import { landRank } from './calculations.js';
import type { PackFacts, PackRequest } from './signals.js';

export const GRANTS: readonly PackGrant[] = ['install', 'bind', 'read', 'write', 'sense'];

export function grantsOf(principal: string, given: PackRecord['grants']): PackGrant[] {
  return GRANTS.filter(
    (grant) =>
      (principal === OWNER && (grant === 'install' || grant === 'bind')) ||
      given.some((one) => one.principal === principal && one.grant === grant),
  );
}

/** PACK-9: whether a principal who holds these grants may make this request. */
export function mayRequest(request: PackRequest, principal: string, held: readonly PackGrant[]): boolean {
  if (request === 'status') return true;
  if (request === 'grant' || request === 'revoke') return principal === OWNER;
  return held.includes(request === 'bind' || request === 'unbind' ? 'bind' : 'install');
}

/** PACK-11: whether a pack is of any use to someone who holds these grants. */
export const mayUse = (held: readonly PackGrant[]): boolean =>
  held.some((grant) => grant !== 'install' && grant !== 'bind');

/** Where a credential goes. A binding holds only for the destination that it was made for. */
export function destinationOf({ surface }: Pack, name: string): string {
  const { description: _description, ...place } = surface.binding.credentials?.[name] ?? {};
  return canonicalJson([surface.adapter ?? null, surface.binding.mode, place]);
}

/** SENSE-10: the credentials whose lack stops a request. Name the trigger if the request is a webhook. */
export function missingCredentials({ surface }: Pack, bound: readonly string[], webhook = ''): string[] {
  const { binding, commands = {}, triggers = {} } = surface;
  const signer = entryOf(triggers, webhook)?.webhook?.secret;
  const isOfUse =
    Object.keys(commands).length > 0 ||
    Object.values(triggers).some((trigger) => !trigger.webhook || bound.includes(trigger.webhook.secret));
  return Object.entries(binding.credentials ?? {})
    .filter(([name, { env, file, header }]) => env || file || header || name === signer || !isOfUse)
    .map(([name]) => name)
    .filter((name) => !bound.includes(name));
}

function reachOf(pack: Pack): string {
  const names = Object.keys(pack.surface.binding.credentials ?? {}).sort();
  return canonicalJson([
    pack.surface.adapter ?? null,
    names.map((name) => [name, destinationOf(pack, name)]),
  ]);
}

type Ruled = ReturnType<typeof commandOf> | ReturnType<typeof triggerOf>;

const isDestructive = (ruled: object): boolean => 'destructive' in ruled && ruled.destructive === true;

/** Any change to a template counts as wider, because there is no telling whether the new one does less. */
function widens(before: Ruled, after: Ruled): boolean {
  if (!before || !after) return true;
  const substance = (ruled: object): string =>
    canonicalJson({
      ...ruled,
      description: undefined,
      land: undefined,
      confirm: undefined,
      destructive: undefined,
    });
  return (
    substance(before) !== substance(after) ||
    landRank(after.land) > landRank(before.land) ||
    (before.confirm === true && !after.confirm && !isDestructive(after)) ||
    (isDestructive(before) && !isDestructive(after))
  );
}

/**
 * PACK-5, EXEC-21: with nothing to compare with, as when the installed files were altered, everything counts as
 * wider.
 */
export function widening(
  before: Pack | undefined,
  after: Pack,
): Pick<PackFacts, 'widens_read' | 'widens_write' | 'widens_sense'> {
  const everything = !before || reachOf(before) !== reachOf(after);
  const commands = Object.keys(after.surface.commands ?? {})
    .filter((name) => widens(commandOf(before, name), commandOf(after, name)))
    .map((name) => commandOf(after, name)?.access);
  const triggers = Object.keys(after.surface.triggers ?? {});
  return {
    widens_read: everything || commands.includes('read'),
    widens_write: everything || commands.includes('write'),
    widens_sense:
      everything || triggers.some((name) => widens(triggerOf(before, name), triggerOf(after, name))),
  };
}
