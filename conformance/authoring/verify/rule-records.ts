// Checks the lines of a rule store's rules.jsonl and journal.jsonl against the rule charts.
import type { RuleJournalEntry, RuleRecord } from '../../../schemas/generated/index.js';
import { spec } from '../../../spec/charts.js';
import { every } from '../../../spec/kit/every.js';
import { weighReplays, weighTrial } from '../../../spec/rule-repair/evidence.js';
import { endingsOf } from './endings.js';
import { listed, type RecordFault, type RecordJudge } from './record-judge.js';

const EITHER = [true, false];

const forbidden = (requirement: string, message: string): RecordFault => ({
  status: 'forbidden',
  requirement,
  message,
});
const statusText = (status: unknown, reason: unknown, attempts: unknown): string =>
  `${status} (${reason ?? 'no reason'}, ${attempts ?? 0} undecided replays)`;
const statusTextOf = ({ status, trial }: RuleRecord): string =>
  statusText(status, status === 'candidate' ? trial?.pending_reason : trial?.verdict, trial?.replay_attempts);

/** What one round can make of a candidate, on the evidence that its next record holds. */
function statusTextsAfter(before: RuleRecord, now: RuleRecord, trialSessions: number | undefined): string[] {
  const tally = weighTrial(now.trial);
  const trial_sessions = trialSessions ? [trialSessions] : [Math.max(1, tally.sessions), tally.sessions + 1];
  const replay_attempts = [before.trial?.replay_attempts ?? 0];
  const events = [
    { type: 'replayed', ...weighReplays(now, now.trial?.replays ?? []) },
    { type: 'tallied', ...tally },
  ];
  return every({ can_replay: EITHER, out_of_time: EITHER, trial_sessions, replay_attempts }).flatMap(
    (context) => {
      let step = spec.begin('rule', context);
      const effects = [...step.effects];
      for (const event of events) {
        step = spec.step(step.system, 'rule', event);
        effects.push(...step.effects);
      }
      return effects.flatMap((effect) =>
        effect.type === 'record-standing'
          ? statusText(effect.status, effect.reason, effect.replay_attempts)
          : [],
      );
    },
  );
}

export function ruleLogJudge(complete: boolean, trialSessions?: number): RecordJudge<RuleRecord> {
  const rules = new Map<string, RuleRecord>();
  const answered = new Set<string>();
  return (now) => {
    const { status, source_notice_id } = now;
    const id = JSON.stringify(now.id);
    const before = rules.get(now.id);
    rules.set(now.id, now);
    if (!before && source_notice_id) {
      if (answered.has(source_notice_id))
        return forbidden('REPAIR-3', `${id} is a second rule for one notice`);
      answered.add(source_notice_id);
    }
    if (before?.status !== 'candidate') {
      const isDecided = (each: unknown): boolean => each === 'active' || each === 'retired';
      if (status === before?.status || (!before && !complete)) return undefined;
      return isDecided(status) || isDecided(before?.status)
        ? forbidden('VERDICT-1', `${id} becomes ${status} without having been a candidate in a round`)
        : undefined;
    }
    if (statusTextOf(now) === statusTextOf(before)) return undefined;
    const allowed = statusTextsAfter(before, now, trialSessions);
    if (allowed.includes(statusTextOf(now))) return undefined;
    return forbidden(
      status === 'active' ? 'VERDICT-1' : 'RULE-7',
      `${id} becomes ${statusTextOf(now)}, where its evidence allows ${listed(allowed)}`,
    );
  };
}

function allowedOutcomes({ type, signatures = [], rule_id }: RuleJournalEntry): string[] | undefined {
  if (type === 'notice') {
    const breached = signatures.some((signature) => signature.startsWith('breach:'));
    const endings = signatures.length > 0 ? endingsOf('notice', { breached }) : [];
    return endings
      .flatMap((ending) => (ending['post-notice'] ?? ending['journal-notice'])?.severity ?? [])
      .map(String);
  }
  if (type === 'repair')
    return endingsOf('episode', { has_candidate: rule_id ? undefined : false })
      .filter((ending) => rule_id || !ending['add-candidate'])
      .flatMap((ending) => ending['end-episode']?.status ?? [])
      .map(String);
  if (type !== 'verdict') return undefined;
  return endingsOf('rule', {}).flatMap(({ 'record-standing': recorded }) =>
    recorded && recorded.status !== 'candidate' ? `${recorded.status} ${recorded.reason}` : [],
  );
}

export function ruleJournalJudge(): RecordJudge<RuleJournalEntry> {
  const decided = new Set<string | undefined>();
  let pausedAt: number | undefined;
  return (entry, line) => {
    const { type, severity, status, reason, rule_id } = entry;
    const seen = type === 'verdict' ? `${status} ${reason}` : String(severity ?? status);
    const allowed = allowedOutcomes(entry);
    if (allowed && !allowed.includes(seen))
      return forbidden(
        'RULE-7',
        `this ${type} is ${JSON.stringify(seen)}, where the charts allow ${listed(allowed) || 'none'}`,
      );
    if (type === 'verdict') {
      if (decided.has(rule_id))
        return forbidden('VERDICT-1', `${JSON.stringify(rule_id)} gets a second verdict`);
      decided.add(rule_id);
    }
    if (severity === 'needs_human') pausedAt = line;
    if (type === 'resume') pausedAt = undefined;
    if (type !== 'repair' || pausedAt === undefined) return undefined;
    const message = `a repair ends while repair is paused. It is legal only if it began before line ${pausedAt}, which a log does not show`;
    return { status: 'undecided', requirement: 'NOTICE-6', message };
  };
}
