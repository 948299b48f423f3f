// The store as it must be if every request so far went as the charts say. It never consults the runtime.
import { existsSync } from 'node:fs';
import type { PackGrant, PackRecord, PackStoreSettings } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { prepareCall } from '../../../schemas/packs/input.js';
import { commandOf, millisecondsOf, type Pack, triggerOf } from '../../../schemas/packs/pack.js';
import { destinationOf, grantsOf, mayRequest, widening } from '../../../spec/packs/authority.js';
import type {
  InvocationFacts,
  PackFacts,
  PackRequest,
  Readiness,
  SenseFacts,
} from '../../../spec/packs/signals.js';
import type { ObservedStep } from './pack-client.js';
import { CREDENTIAL } from './write-pack.js';

export interface Inbox {
  size: number;
  readonly seen: Set<string>;
  readonly failures: Map<string, number>;
}

export class ExpectedStore {
  grants: PackRecord['grants'] = [];
  /** Counts installs that changed the files. */
  revision = 0;
  #installed: Pack | undefined;
  #tampered = false;
  #enabled = true;
  readonly #bindings = new Map<string, string>();
  readonly #inboxes = new Map<string, Inbox>();

  constructor(readonly settings: Omit<PackStoreSettings, 'home'>) {}

  get pack(): Pack | undefined {
    return this.#tampered ? undefined : this.#installed;
  }

  held(principal: string): PackGrant[] {
    return grantsOf(principal, this.grants);
  }

  inbox(principal: string): Inbox {
    const inbox = this.#inboxes.get(principal) ?? { size: 0, seen: new Set(), failures: new Map() };
    this.#inboxes.set(principal, inbox);
    return inbox;
  }

  readiness(principal: string, granted: boolean, runs = true): Readiness {
    const { pack } = this;
    const program = runs ? pack?.surface.adapter?.program : undefined;
    return {
      installed: this.#installed !== undefined,
      intact: pack !== undefined,
      enabled: this.#enabled,
      granted,
      bound: !pack || pack.surface.binding.mode === 'none' || this.#bindings.has(this.#slot(principal)),
      lacks_program: program !== undefined && !existsSync(program),
      lacks_sandbox: program !== undefined && this.settings.sandbox === false,
      unconfined: this.settings.unconfined === true,
    };
  }

  changeFacts({ step, params: { principal, name }, offered }: ObservedStep): Partial<PackFacts> {
    const request = step.do as PackRequest;
    const hasCredential = name === CREDENTIAL && (this.pack?.surface.binding.mode ?? 'none') !== 'none';
    return {
      request,
      authorised: mayRequest(request, principal, this.held(principal)),
      present: this.#installed !== undefined,
      acceptable: request === 'install' ? offered !== undefined : name === undefined || hasCredential,
      ...(offered && widening(this.pack, offered)),
    };
  }

  invocationFacts({ params: { principal, name = '', input = {} } }: ObservedStep): InvocationFacts {
    const command = commandOf(this.pack, name);
    const { access = 'write', land = 'private', confirm = true, destructive = false } = command ?? {};
    let valid = true;
    try {
      prepareCall(command ?? {}, input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      valid = false;
    }
    const readiness = this.readiness(principal, this.held(principal).includes(access));
    return { ...readiness, known: command !== undefined, valid, access, land, confirm, destructive };
  }

  senseFacts({ step, params: { principal, name = '' } }: ObservedStep): SenseFacts {
    const { poll, webhook } = triggerOf(this.pack, name) ?? {};
    return {
      ...this.readiness(principal, this.held(principal).includes('sense'), step.do === 'poll'),
      // A step can bind no other credential.
      ...(webhook && webhook.secret !== CREDENTIAL && { bound: false }),
      known: (step.do === 'poll' ? poll : webhook) !== undefined,
      signed: step.secret !== undefined && step.secret === this.#bindings.get(this.#slot(principal)),
      every_ms: poll ? millisecondsOf(poll.every) : 0,
      failures: this.inbox(principal).failures.get(name) ?? 0,
    };
  }

  save({ step, params: { principal, to = '', grants = [], secret = '' }, offered }: ObservedStep): void {
    if (step.do === 'tamper') this.#tampered = true;
    if (step.do === 'enable' || step.do === 'disable') this.#enabled = step.do === 'enable';
    if (step.do === 'bind') this.#bindings.set(this.#slot(principal), secret);
    if (step.do === 'unbind') this.#bindings.delete(this.#slot(principal));
    if (step.do === 'grant') this.grants.push(...grants.map((grant) => ({ principal: to, grant })));
    if (step.do === 'revoke')
      this.grants = this.grants.filter((one) => one.principal !== to || !grants.includes(one.grant));
    if (step.do === 'install' || step.do === 'remove') {
      if (JSON.stringify(offered) !== JSON.stringify(this.#installed)) this.revision++;
      this.#installed = offered;
      this.#tampered = false;
    }
    if (step.do !== 'remove') return;
    this.grants = [];
    this.#enabled = true;
    this.#bindings.clear();
    this.#inboxes.clear();
  }

  #slot(principal: string): string {
    const { pack } = this;
    return `${pack?.surface.binding.mode === 'host' ? '' : principal} ${pack && destinationOf(pack, CREDENTIAL)}`;
  }
}
