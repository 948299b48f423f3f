// Installs, changes and describes a pack: the effects of the `pack` chart.

import type { PackFault, PackGrant } from '../../schemas/generated/index.js';
import type { Diagnostic } from '../../schemas/load/diagnostic.js';
import { suggest } from '../../schemas/load/suggest.js';
import { entryOf, type Pack } from '../../schemas/packs/pack.js';
import { mayRequest, mayUse, widening } from '../../spec/packs/authority.js';
import type { PackEffects, PackFacts, PackRequest } from '../../spec/packs/signals.js';
import { type AccessCheck, bindingScopeOf, checkAccess, holderOf } from './access-check.js';
import { describePack } from './describe.js';
import { faultOf, invalid, PackError } from './fault.js';
import { interpret } from './interpret.js';
import { MIN_SECRET_LENGTH } from './mask.js';
import { clientFieldsOf, clientIn } from './oauth.js';
import type { PackInfo, Settings } from './options.js';
import { type Audit, MAX_AUDITED_NAME } from './store/audit-log.js';

const MAX_SECRET_BYTES = 64 * 1024;

export interface Change {
  readonly request: PackRequest;
  readonly id: string;
  readonly principal: string;
  /** For an install: the result of linting the folder. */
  readonly linted?: { readonly pack?: Pack; readonly problems: readonly Diagnostic[] };
  readonly grants?: readonly PackGrant[];
  readonly to?: string;
  readonly name?: string;
  readonly secret?: string;
}

function bindingMistake({ id, name, secret }: Change, pack: Pack | undefined): PackFault | undefined {
  if (name === undefined) return undefined;
  const { credentials = {} } = pack?.surface.binding ?? {};
  const credential = entryOf(credentials, name);
  // The message leaves out the name, in case the user typed the secret in its place.
  if (!credential)
    return invalid(`${id} has no credential of that name`, suggest('', Object.keys(credentials))).fault;
  if (secret === undefined) return undefined;
  if (secret.length < MIN_SECRET_LENGTH || Buffer.byteLength(secret) > MAX_SECRET_BYTES) {
    return invalid(
      `a secret must have at least ${MIN_SECRET_LENGTH} characters and at most 64 KiB`,
      'A shorter one could not be masked.',
    ).fault;
  }
  if (credential.oauth) {
    const fields = clientFieldsOf(credential.oauth).map((field) => `"${field}": "..."`);
    return clientIn(secret, credential.oauth)
      ? undefined
      : invalid('an OAuth credential is a JSON object', `Give it like {${fields.join(', ')}}.`).fault;
  }
  const { prefix = '' } = credential;
  if (prefix.endsWith(' ') && secret.toLowerCase().startsWith(prefix.toLowerCase())) {
    return invalid(
      `the secret starts with "${prefix}", which the pack adds itself`,
      'Give only what follows it.',
    ).fault;
  }
  if (credential.header ? /[^ -~]/.test(secret) : secret.includes('\0')) {
    return invalid(
      'the secret holds a line break or another character that cannot be sent',
      'Give the value alone.',
    ).fault;
  }
  return undefined;
}

function save(change: Change, { storage, record, pack }: AccessCheck, dropped: readonly PackGrant[]): void {
  const { request, linted, grants = [], to = '', name = '', secret } = change;
  if (request === 'remove') storage.remove();
  else if (request === 'enable' || request === 'disable')
    storage.saveRecord({ ...record, enabled: request === 'enable' });
  else if (linted?.pack) {
    storage.install(linted.pack, {
      ...record,
      grants: record.grants.filter(({ grant }) => !dropped.includes(grant)),
    });
  } else if (request === 'grant' || request === 'revoke') {
    const others = record.grants.filter(
      ({ principal, grant }) => principal !== to || !grants.includes(grant),
    );
    const given = request === 'grant' ? [...new Set(grants)].map((grant) => ({ principal: to, grant })) : [];
    storage.saveRecord({ ...record, grants: [...others, ...given] });
  } else if (pack) {
    const principal = holderOf(pack, change.principal);
    const others = storage
      .bindings()
      .filter((binding) => binding.name !== name || binding.principal !== principal);
    const bound =
      secret === undefined ? [] : [{ principal, name, scope: bindingScopeOf(pack, name), secret }];
    storage.saveBindings([...others, ...bound]);
  }
}

/** Throws a PackError if the chart refuses. The caller holds the pack's lock, except for a status request. */
export async function manage(settings: Settings, change: Change, audit: Audit): Promise<PackInfo> {
  const { request, id, principal, linted, to } = change;
  let checked = await checkAccess(settings, id, principal);
  const mistake = bindingMistake(change, checked.pack);
  const facts: Partial<PackFacts> = {
    request,
    authorised: mayRequest(request, principal, checked.heldGrants),
    present: checked.readiness.installed,
    acceptable: linted ? linted.pack !== undefined : mistake === undefined,
    ...(linted?.pack && widening(checked.pack, linted.pack)),
  };
  const dropped: PackGrant[] = [];
  const { outcome, reason } = await interpret<PackEffects>(settings, 'pack', facts, {
    'drop-grant'({ grant }) {
      if (checked.record.grants.some((given) => given.grant === grant)) dropped.push(grant);
    },
    async 'save-change'() {
      save(change, checked, dropped);
      checked = await checkAccess(settings, id, principal);
      return { type: 'change.saved' };
    },
    assess: () => ({ type: 'assessed', ...checked.readiness, granted: mayUse(checked.heldGrants) }),
    'write-audit': (effect) =>
      audit({
        action: request as Exclude<PackRequest, 'status'>,
        principal,
        pack: id.slice(0, MAX_AUDITED_NAME),
        name: effect.outcome === 'ok' ? change.name : undefined,
        outcome: effect.outcome,
        digest: checked.record.digest,
        grants: dropped.length > 0 ? dropped : change.grants && [...change.grants],
        to,
      }),
  });
  if (outcome === 'ok') return { ...describePack(checked, reason), ...(linted && { dropped }) };
  if (outcome === 'invalid-pack') {
    throw new PackError(
      { code: outcome, message: 'the pack fails lint, so nothing was installed' },
      linted?.problems,
    );
  }
  const grant = to === undefined ? (change.name === undefined ? 'install' : 'bind') : undefined;
  throw new PackError(
    outcome === 'invalid-input' && mistake ? mistake : faultOf(outcome, { id, principal, grant }),
  );
}
