import { canonicalJson } from '../../../../schemas/load/canonical.js';

/** Whether two values are the same JSON. Most keep the order of their keys, and then nothing is sorted. */
export const isSameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other) || canonicalJson(one) === canonicalJson(other);
