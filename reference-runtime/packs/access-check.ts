// Gathers the facts from which the charts decide whether a principal can use a pack.

import type { PackGrant, PackRecord } from '../../schemas/generated/index.js';
import { digestOf } from '../../schemas/load/canonical.js';
import type { Pack } from '../../schemas/packs/pack.js';
import { destinationOf, grantsOf, missingCredentials } from '../../spec/packs/authority.js';
import type { Readiness } from '../../spec/packs/signals.js';
import { findSandbox, locateProgram, type Sandbox, type SandboxSearch } from '../tools/sandbox/index.js';
import type { RefusalContext } from './fault.js';
import { Mask } from './mask.js';
import type { Settings } from './options.js';
import { PackStorage } from './store/pack-storage.js';

export interface AccessCheck {
  readonly storage: PackStorage;
  readonly record: PackRecord;
  readonly pack?: Pack;
  readonly heldGrants: readonly PackGrant[];
  /** The principal's usable credentials, by name. */
  readonly secrets: ReadonlyMap<string, string>;
  readonly mask: Mask;
  readonly sandbox?: Sandbox;
  readonly readiness: Omit<Readiness, 'granted'>;
  readonly requestDetails: RefusalContext;
}

/** Identifies where a credential is sent. A binding is usable only while this stays the same. */
export const bindingScopeOf = (pack: Pack, name: string): string => digestOf(destinationOf(pack, name));

/** The principal who owns a binding. Undefined for a host binding, which everybody shares. */
export const holderOf = (pack: Pack, principal: string): string | undefined =>
  pack.surface.binding.mode === 'principal' ? principal : undefined;

async function sandboxFor({ surface: { adapter } }: Pack, settings: Settings): Promise<SandboxSearch> {
  if (settings.sandbox === false) return { reason: 'The sandbox is switched off.' };
  return findSandbox({ hosts: adapter?.hosts });
}

/** `webhook` names the trigger if the request is a webhook, which needs no program. */
export async function checkAccess(
  settings: Settings,
  id: string,
  principal: string,
  webhook?: string,
): Promise<AccessCheck> {
  const storage = new PackStorage(settings.home, id);
  const { record, pack } = storage.open();
  const names = Object.keys(pack?.surface.binding.credentials ?? {});
  // Another principal's secret is left out of the mask too: masking it would confirm a guess at it.
  const own = storage.bindings().filter((binding) => (binding.principal ?? principal) === principal);
  const usable = own.filter(
    ({ name, scope }) => pack && names.includes(name) && scope === bindingScopeOf(pack, name),
  );
  const secrets = new Map(usable.map(({ name, secret }) => [name, secret]));
  const unbound = pack ? missingCredentials(pack, [...secrets.keys()], webhook) : [];
  const adapter = pack?.surface.adapter;
  const program = webhook === undefined && !settings.stubs ? adapter?.program : undefined;
  const search = pack && program ? await sandboxFor(pack, settings) : undefined;
  return {
    storage,
    record,
    pack,
    heldGrants: grantsOf(principal, record.grants),
    secrets,
    mask: new Mask(own.flatMap(({ secret, access }) => (access ? [secret, access.token] : secret))),
    sandbox: search?.sandbox,
    readiness: {
      installed: record.digest !== undefined,
      intact: pack !== undefined,
      enabled: record.enabled,
      bound: unbound.length === 0,
      lacks_program: program !== undefined && !locateProgram(program, '/', adapter?.env?.PATH),
      lacks_sandbox: search?.reason !== undefined,
      unconfined: settings.unconfined === true,
    },
    requestDetails: { id, principal, unbound, program, sandboxReason: search?.reason },
  };
}
