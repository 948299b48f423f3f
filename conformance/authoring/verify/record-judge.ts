// What the judges of a store's logs have in common.

/** What a record breaks. It is undecided if a log cannot show whether it did. */
export interface RecordFault {
  readonly status: 'forbidden' | 'undecided';
  readonly requirement: string;
  readonly message: string;
}

/** Takes the records of one log in order. */
export type RecordJudge<Entry> = (record: Entry, line: number) => RecordFault | undefined;

export const listed = (words: readonly string[]): string => [...new Set(words)].sort().join(', ');
