import { join, resolve } from 'node:path';
import type {
  PackAuditRecord,
  PackEvent,
  PackGrant,
  PackLand,
  PackRunningCall,
} from '../../schemas/generated/index.js';
import { dataFolder } from '../support/folders.js';
import type {
  PackAuditQuery,
  PackCaller,
  PackDelivery,
  PackInfo,
  PackInstallation,
  PackInvocation,
  PackOutcome,
  PackSchedule,
  PackSensed,
  PackStoreOptions,
  PackTriggering,
  Settings,
} from './options.js';

const operations = (): Promise<typeof import('./operations.js')> => import('./operations.js');

const defaultHome = (): string => process.env.HCP_HOME || join(dataFolder(), 'hcp');

/**
 * Every host and command uses packs through this class. It keeps nothing in memory, so any number of processes can share a
 * store. `execute`, `poll` and `webhook` give a refusal as their result; the others throw a PackError.
 */
export class PackStore {
  readonly home: string;
  readonly #settings: Settings;

  constructor(options: PackStoreOptions = {}) {
    this.home = resolve(options.home ?? defaultHome());
    this.#settings = { ...options, home: this.home };
  }

  /** Every installed pack, with its availability for the principal. */
  async list(caller: PackCaller = {}): Promise<PackInfo[]> {
    return (await operations()).list(this.#settings, caller);
  }

  async status(id: string, caller: PackCaller = {}): Promise<PackInfo> {
    return (await operations()).status(this.#settings, id, caller);
  }

  /** The body of an available pack's HARNESS.md. */
  async skill(id: string, caller: PackCaller = {}): Promise<string> {
    return (await operations()).skill(this.#settings, id, caller);
  }

  async execute(invocation: PackInvocation): Promise<PackOutcome> {
    return (await operations()).invoke(this.#settings, invocation);
  }

  /** Installs or upgrades the pack in a folder. */
  async install(folder: string, caller: PackInstallation = {}): Promise<PackInfo> {
    return (await operations()).install(this.#settings, folder, caller);
  }

  /** Its grants, bindings and inboxes go with it. */
  async remove(id: string, caller: PackCaller = {}): Promise<void> {
    await (await operations()).change(this.#settings, { request: 'remove', id }, caller);
  }

  async enable(id: string, caller: PackCaller = {}): Promise<PackInfo> {
    return (await operations()).change(this.#settings, { request: 'enable', id }, caller);
  }

  async disable(id: string, caller: PackCaller = {}): Promise<PackInfo> {
    return (await operations()).change(this.#settings, { request: 'disable', id }, caller);
  }

  /** Gives grants to `to`, by default the caller. */
  async grant(
    id: string,
    grants: readonly PackGrant[],
    caller: PackCaller & { to?: string } = {},
  ): Promise<PackInfo> {
    return (await operations()).changeGrants(this.#settings, { request: 'grant', id, grants }, caller);
  }

  async revoke(
    id: string,
    grants: readonly PackGrant[],
    caller: PackCaller & { to?: string } = {},
  ): Promise<PackInfo> {
    return (await operations()).changeGrants(this.#settings, { request: 'revoke', id, grants }, caller);
  }

  /** White space around the secret is dropped. */
  async bind(id: string, name: string, secret: string, caller: PackCaller = {}): Promise<PackInfo> {
    const value = secret.trim().replaceAll('\r\n', '\n');
    return (await operations()).change(this.#settings, { request: 'bind', id, name, secret: value }, caller);
  }

  async unbind(id: string, name: string, caller: PackCaller = {}): Promise<PackInfo> {
    return (await operations()).change(this.#settings, { request: 'unbind', id, name }, caller);
  }

  /** Polls one trigger now. */
  async poll({ pack, trigger, principal, workspace, signal }: PackTriggering): Promise<PackSensed> {
    return (await operations()).trigger(this.#settings, { pack, trigger, principal, workspace, signal });
  }

  /** Takes a webhook for the principal. After `inbox-full`, the sender should send it again. */
  async webhook(delivery: PackDelivery): Promise<PackSensed> {
    return (await operations()).trigger(this.#settings, delivery);
  }

  /** Runs the polls of every principal who holds `sense`, or of the one that is named. */
  async sense(schedule: PackSchedule = {}): Promise<void> {
    const { runSchedule } = await import('./schedule.js');
    return runSchedule(this.home, schedule, (triggering) => this.poll(triggering));
  }

  /** The principal's events that may reach the audience, oldest first. */
  async inbox(query: PackCaller & { pack?: string; audience?: PackLand } = {}): Promise<PackEvent[]> {
    return (await operations()).inbox(this.#settings, query);
  }

  /** Removes events from the principal's inbox, and gives the ids of those that were there. */
  async acknowledge(
    ids: readonly string[],
    query: PackCaller & { pack?: string; audience?: PackLand } = {},
  ): Promise<string[]> {
    return (await operations()).acknowledge(this.#settings, ids, query);
  }

  /** The last records, 100 by default, oldest first. The owner sees all, and others their own. */
  async audit(query: PackAuditQuery = {}): Promise<PackAuditRecord[]> {
    return (await operations()).auditRecords(this.#settings, query);
  }

  /** The calls that have begun in any process and have no record yet, oldest first. Visible as in `audit`. */
  async running(query: PackAuditQuery = {}): Promise<PackRunningCall[]> {
    return (await operations()).runningCalls(this.#settings, query);
  }
}
