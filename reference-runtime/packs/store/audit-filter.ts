import type { PackApiQuery, PackAuditRecord } from '../../../schemas/generated/index.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { OWNER } from '../../../schemas/packs/pack.js';

/** A call that is still running has no outcome. */
type Entry = Omit<PackAuditRecord, 'outcome'> & Partial<Pick<PackAuditRecord, 'outcome'>>;

const isEmptyPoll = ({ action, outcome, stored }: Entry): boolean =>
  action === 'sense' && outcome === 'ok' && !stored;

const verdictOf = ({ outcome }: Entry): PackApiQuery['outcome'] =>
  outcome && (outcome === 'ok' ? 'ok' : 'failed');

const searchedText = ({
  principal,
  action,
  pack,
  name,
  outcome,
  invoker,
  to,
  grants,
  input,
}: Entry): string =>
  [principal, action, pack, name, outcome, invoker, to, grants, stringifyExact(input)]
    .join(' ')
    .toLowerCase();

const includesAll = (text: string, words: readonly string[]): boolean =>
  words.every((word) => text.includes(word));

/** The owner sees everyone's entries, and any other principal only their own. */
export function auditFilter(principal: string, query: PackApiQuery): (entry: Entry) => boolean {
  const words = query.search?.toLowerCase().match(/\S+/g) ?? [];
  const until = query.until === undefined ? undefined : Date.parse(query.until);
  return (entry) =>
    (principal === OWNER || entry.principal === principal) &&
    entry.pack === (query.pack ?? entry.pack) &&
    entry.action === (query.action ?? entry.action) &&
    (query.outcome === undefined || verdictOf(entry) === query.outcome) &&
    !(query.empty_polls === 'hide' && isEmptyPoll(entry)) &&
    (until === undefined || Date.parse(entry.at) <= until) &&
    (words.length === 0 || includesAll(searchedText(entry), words));
}
