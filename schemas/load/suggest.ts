import { closest, distance } from 'fastest-levenshtein';

const MAX_LISTED = 16;

/** A remedy for a name that is not among the known ones: the likely one, or else the choices. */
export function suggest(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const name = typed.slice(0, 200).toLowerCase();
  const lowered = known.map((one) => one.toLowerCase());
  const nearest = closest(name, lowered);
  const isClose = distance(name, nearest) <= Math.max(2, name.length / 4);
  if (isClose) return `Did you mean "${known[lowered.indexOf(nearest)]}"?`;
  return known.length <= MAX_LISTED ? `Use one of: ${known.join(', ')}.` : undefined;
}
