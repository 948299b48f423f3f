// Follows a pack store's audit log, and checks each outcome against what the charts allow of the store at that line.
import type { PackAuditRecord, PackGrant } from '../../../schemas/generated/index.js';
import { GRANTS, grantsOf, mayRequest } from '../../../spec/packs/authority.js';
import { REPLAY_REQUIREMENT } from '../../chapters/packs/driver.js';
import { type Ending, endingsOf } from './endings.js';
import { listed, type RecordJudge } from './record-judge.js';

/** What the log has shown of one pack. Undefined is unknown. */
interface PackState {
  readonly installed?: boolean;
  readonly enabled?: boolean;
  readonly digest?: string;
  /** By grant. */
  readonly grants: Partial<Record<PackGrant, GrantHistory>>;
}

/** Of each principal, the line and result of each change to one grant. `since` is a line at which nobody held it. */
interface GrantHistory {
  readonly since?: number;
  readonly changes: Map<string, { line: number; held: boolean }[]>;
}

/** A call is recorded when it ends, so it may have passed its gates this many changes earlier. */
const MAX_OVERLAP = 50;

const heldByNobody = (since: number): GrantHistory => ({ since, changes: new Map() });
const absent = (line: number): PackState => ({
  installed: false,
  enabled: true,
  grants: Object.fromEntries(GRANTS.map((grant) => [grant, heldByNobody(line)])),
});

function after(
  state: PackState,
  { action, digest, grants = [], to = '' }: PackAuditRecord,
  line: number,
): PackState {
  if (action === 'remove') return absent(line);
  const next = { ...state, installed: true, digest: digest ?? state.digest, grants: { ...state.grants } };
  if (action === 'enable' || action === 'disable') next.enabled = action === 'enable';
  for (const grant of grants) {
    const history: GrantHistory =
      action === 'install' ? heldByNobody(line) : (next.grants[grant] ?? { changes: new Map() });
    next.grants[grant] = history;
    if (action === 'install') continue;
    if (!history.changes.has(to)) history.changes.set(to, []);
    history.changes.get(to)?.push({ line, held: action === 'grant' });
  }
  return next;
}

function endingsFor(
  record: PackAuditRecord,
  { installed, enabled, digest, grants }: PackState,
  line: number,
): Ending[] {
  const { action, principal } = record;
  function holds(grant: PackGrant): boolean | undefined {
    if (grantsOf(principal, []).includes(grant)) return true;
    const history = grants[grant];
    const change = history?.changes.get(principal)?.findLast((each) => each.line <= line);
    return change?.held ?? (history?.since === undefined ? undefined : false);
  }
  const agreed = (one: boolean | undefined, other: boolean | undefined): boolean | undefined =>
    one === other ? one : undefined;
  const intact = digest && record.digest && digest !== record.digest ? false : undefined;
  if (action === 'sense') return endingsOf('sense', { installed, enabled, intact, granted: holds('sense') });
  if (action === 'execute')
    return endingsOf('invocation', {
      installed,
      enabled,
      intact,
      granted: agreed(holds('read'), holds('write')),
    });
  const surely = GRANTS.filter(holds);
  const perhaps = GRANTS.filter((grant) => holds(grant) !== false);
  const authorised = agreed(mayRequest(action, principal, surely), mayRequest(action, principal, perhaps));
  return endingsOf('pack', {
    request: action,
    authorised,
    present: action === 'install' ? undefined : installed,
  });
}

/** The charts pass on whatever failure an adapter reports, so all of them count as one. */
function described(outcome: unknown, confirmed: unknown, stored: boolean): string {
  const name = ['timed-out', 'cancelled'].includes(String(outcome)) ? 'adapter-failed' : String(outcome);
  const answer = typeof confirmed === 'boolean' ? ` after a ${confirmed ? 'yes' : 'no'}` : '';
  return `${name}${answer}${stored ? ' with events stored' : ''}`;
}

const allowedBy = (endings: readonly Ending[]): string[] =>
  endings.map((ending) =>
    described(ending['write-audit']?.outcome, ending['announce-approval']?.approved, 'store-event' in ending),
  );

export function packAuditJudge(complete: boolean): RecordJudge<PackAuditRecord> {
  const packs = new Map<string, { line: number; state: PackState }[]>();
  return (record, line) => {
    const { action, outcome, principal, pack } = record;
    const history = packs.get(pack) ?? [{ line: 0, state: complete ? absent(0) : { grants: {} } }];
    const isCall = action === 'execute' || action === 'sense';
    const seen = described(outcome, record.confirmed, Boolean(record.stored));
    const allowedAt = (at: (typeof history)[number]): string[] =>
      allowedBy(endingsFor(record, at.state, at.line));
    const now = history.at(-1) as (typeof history)[number];
    const allowed = allowedAt(now);
    if (!isCall && outcome === 'ok')
      packs.set(pack, [...history.slice(-MAX_OVERLAP), { line, state: after(now.state, record, line) }]);
    if (allowed.includes(seen)) return undefined;
    const what = `${action} of ${JSON.stringify(pack)} by ${JSON.stringify(principal)} ends ${seen}, where the charts allow ${listed(allowed)}`;
    const earlier = isCall ? history.findLastIndex((at) => allowedAt(at).includes(seen)) : -1;
    if (earlier < 0) return { status: 'forbidden', requirement: REPLAY_REQUIREMENT, message: what };
    const message = `${what}. It is legal only if it began before line ${history[earlier + 1]?.line}, which a log does not show`;
    return { status: 'undecided', requirement: REPLAY_REQUIREMENT, message };
  };
}
