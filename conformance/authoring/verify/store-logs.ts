// Tells the logs of a pack store and of a rule store from a run's events, and judges each of their records.
import type { Shapes } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { summarise } from '../../../schemas/load/explain.js';
import { conforms, problemsWith } from '../../../schemas/load/validate.js';
import { packAuditJudge } from './pack-audit.js';
import { parsedLine } from './read-log.js';
import type { RecordFault, RecordJudge } from './record-judge.js';
import { ruleJournalJudge, ruleLogJudge } from './rule-records.js';

export interface KnownOfStore {
  /** The log begins with an empty store. */
  readonly complete?: boolean;
  readonly trialSessions?: number;
}

export interface StoreVerdict {
  readonly log: 'pack-audit' | 'rules' | 'rule-journal';
  readonly records: number;
  readonly faults: readonly (RecordFault & { readonly line: number })[];
}

/** Gives nothing for a file of another kind. */
export function verifyStoreLog(
  text: string,
  file: string,
  { complete = false, trialSessions }: KnownOfStore = {},
): StoreVerdict | undefined {
  const lines = [...text.split('\n').entries()].filter(([, written]) => written.trim() !== '');

  function judged<Name extends 'PackAuditRecord' | 'RuleRecord' | 'RuleJournalEntry'>(
    log: StoreVerdict['log'],
    shape: Name,
    judge: RecordJudge<Shapes[Name]>,
  ): StoreVerdict {
    const faults = lines.flatMap(([index, written]) => {
      const line = index + 1;
      const record = parsedLine(
        written,
        file,
        line,
        'Each line of a log is one record. Mend it, or delete it from a copy.',
      );
      if (!conforms(shape, record)) {
        const cause = `this is no ${shape}: ${summarise(problemsWith(shape, record))}`;
        throw new InputError({
          code: 'bad-record',
          file,
          line,
          cause,
          remedy: 'Give one kind of log at a time.',
        });
      }
      const fault = judge(record, line);
      return fault ? { line, ...fault } : [];
    });
    return { log, records: lines.length, faults };
  }

  const [opening] = lines;
  const first = opening ? parsedLine(opening[1], file, opening[0] + 1) : {};
  if ('kind' in first || 'jsonrpc' in first) return undefined;
  if ('action' in first && 'pack' in first)
    return judged('pack-audit', 'PackAuditRecord', packAuditJudge(complete));
  if ('id' in first && 'rule' in first)
    return judged('rules', 'RuleRecord', ruleLogJudge(complete, trialSessions));
  return 'at' in first && 'type' in first
    ? judged('rule-journal', 'RuleJournalEntry', ruleJournalJudge())
    : undefined;
}
