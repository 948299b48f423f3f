import type { PackLand } from '../../schemas/generated/index.js';

export const DEFAULT_INBOX_LIMIT = 1000;
const MAX_BACK_OFF_MS = 3_600_000;

/** SENSE-8: a land is the widest audience that may see a result. A wider one has a higher rank. */
export function landRank(land: PackLand): number {
  return ['private', 'shared', 'public'].indexOf(land);
}

/** SENSE-6: each failure in a row doubles the wait, up to an hour. It is never shorter than `everyMs`. */
export function pollDelay(everyMs: number, failures: number): number {
  return Math.max(everyMs, Math.min(MAX_BACK_OFF_MS, everyMs * 2 ** failures));
}
