// What PackStore's methods do: validate the arguments, take the lock, open the log, and run a chart.
import { statSync } from 'node:fs';
import type {
  PackAuditRecord,
  PackEvent,
  PackLand,
  PackRunningCall,
  Shapes,
} from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { problemsWith } from '../../schemas/load/validate.js';
import { OWNER } from '../../schemas/packs/pack.js';
import { grantsOf } from '../../spec/packs/authority.js';
import { landRank } from '../../spec/packs/calculations.js';
import { describeDamaged } from './describe.js';
import { execute } from './execute.js';
import { invalid, PackError } from './fault.js';
import { type Change, manage } from './manage.js';
import type {
  PackAuditQuery,
  PackCaller,
  PackDelivery,
  PackInfo,
  PackInstallation,
  PackInvocation,
  PackOutcome,
  PackSensed,
  PackTriggering,
  Settings,
} from './options.js';
import { sense } from './sense.js';
import { auditFilter } from './store/audit-filter.js';
import { type Audit, audited, readAudit } from './store/audit-log.js';
import { installedIn, PackStorage, storagesIn } from './store/pack-storage.js';
import { readRunningCalls } from './store/running-calls.js';

type InboxQuery = PackCaller & { readonly pack?: string; readonly audience?: PackLand };

function check(shape: keyof Shapes, what: string, value: unknown): void {
  const [problem] = problemsWith(shape, value);
  if (problem) throw invalid(`${JSON.stringify(value)?.slice(0, 80)} is not ${what}`, problem.remedy);
}

function principalOf({ principal = OWNER }: PackCaller): string {
  check('PackPrincipal', "a principal's name", principal);
  return principal;
}

function checkWorkspace(workspace = '.'): void {
  if (statSync(workspace, { throwIfNoEntry: false })?.isDirectory()) return;
  throw invalid(`the workspace ${workspace} is not a folder`, 'Name one that exists.');
}

export function status(settings: Settings, id: string, caller: PackCaller): Promise<PackInfo> {
  // A status must work on a read-only store, so the log is opened only if the chart wants a record.
  const audit: Audit = (record) => void audited(settings.home, async (write) => write(record));
  return manage(settings, { request: 'status', id, principal: principalOf(caller) }, audit);
}

/** A pack whose stored files cannot be read comes last, and stops no other. */
export async function list(settings: Settings, caller: PackCaller): Promise<PackInfo[]> {
  const readable: PackInfo[] = [];
  const damaged: PackInfo[] = [];
  for (const { id } of storagesIn(settings.home)) {
    try {
      readable.push(await status(settings, id, caller));
    } catch (error) {
      if (error instanceof InputError) damaged.push(describeDamaged(id, error));
      else if (!(error instanceof PackError && error.fault.code === 'unknown-pack')) throw error;
    }
  }
  return [...readable, ...damaged];
}

export async function skill(settings: Settings, id: string, caller: PackCaller): Promise<string> {
  const { reason } = await status(settings, id, caller);
  if (reason) throw new PackError(reason);
  return new PackStorage(settings.home, id).open().pack?.skill.body ?? '';
}

export function change(
  settings: Settings,
  asked: Omit<Change, 'principal'>,
  caller: PackCaller,
): Promise<PackInfo> {
  const principal = principalOf(caller);
  return audited(settings.home, async (audit) => {
    const release = await new PackStorage(settings.home, asked.id).lock();
    return manage(settings, { ...asked, principal }, audit).finally(release);
  });
}

export function changeGrants(
  settings: Settings,
  asked: Omit<Change, 'principal'>,
  caller: PackCaller & { to?: string },
): Promise<PackInfo> {
  for (const grant of asked.grants ?? []) check('PackGrant', 'a grant', grant);
  return change(
    settings,
    { ...asked, to: principalOf({ principal: caller.to ?? caller.principal }) },
    caller,
  );
}

export async function install(
  settings: Settings,
  folder: string,
  caller: PackInstallation,
): Promise<PackInfo> {
  const linted = (await import('./upgrade.js')).lintUpgrade(settings.home, folder, caller.settings);
  return change(settings, { request: 'install', id: linted.pack?.surface.id ?? '', linted }, caller);
}

export function invoke(settings: Settings, invocation: PackInvocation): Promise<PackOutcome> {
  const principal = principalOf(invocation);
  check('PackLand', 'an audience', invocation.audience ?? 'private');
  check('PackInvoker', 'an invoker', invocation.invoker);
  checkWorkspace(invocation.workspace);
  return audited(settings.outerHome ?? settings.home, (audit) =>
    execute(settings, { ...invocation, principal }, audit),
  );
}

export function trigger(settings: Settings, request: PackTriggering | PackDelivery): Promise<PackSensed> {
  const principal = principalOf(request);
  checkWorkspace(request.workspace);
  return audited(settings.home, (audit) => sense(settings, { ...request, principal }, audit));
}

export function inbox({ home }: Settings, query: InboxQuery): PackEvent[] {
  const principal = principalOf(query);
  const { audience = 'private' } = query;
  check('PackLand', 'an audience', audience);
  return installedIn(home, query.pack)
    .filter(({ record }) => grantsOf(principal, record.grants).includes('sense'))
    .flatMap(({ storage }) => storage.inbox(principal).events)
    .filter(({ land }) => landRank(audience) <= landRank(land))
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

export async function acknowledge(
  settings: Settings,
  ids: readonly string[],
  query: InboxQuery,
): Promise<string[]> {
  const principal = principalOf(query);
  const asked = new Set(ids);
  const found = inbox(settings, query).filter(({ id }) => asked.has(id));
  const gone = new Set(found.map(({ id }) => id));
  for (const pack of new Set(found.map((event) => event.pack))) {
    const storage = new PackStorage(settings.home, pack);
    const release = await storage.lock();
    try {
      const before = storage.inbox(principal);
      storage.saveInbox(principal, { ...before, events: before.events.filter(({ id }) => !gone.has(id)) });
    } finally {
      await release();
    }
  }
  return [...gone];
}

export async function auditRecords({ home }: Settings, query: PackAuditQuery): Promise<PackAuditRecord[]> {
  return readAudit(home, auditFilter(principalOf(query), query), query.limit ?? 100, query.skip);
}

export function runningCalls({ home }: Settings, query: PackAuditQuery): PackRunningCall[] {
  const isWanted = auditFilter(principalOf(query), query);
  return readRunningCalls(home).filter((call) => isWanted({ ...call, action: 'execute' }));
}
