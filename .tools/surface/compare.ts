/**
 * Each key is a thing that callers rely on, and its traits say what is true of it. A member's key is its owner's,
 * a dot and a name. A trait is an offer, which must stay, but for these:
 * - `only ...` restricts what is accepted. It may go or loosen, and may not come.
 * - `needed` is a member that callers must give. It may go, and may not come, even with a new member.
 * - `required` is one that they may both give and read, so it may not go either.
 */
export type Surface = Map<string, string[]>;

export const NEEDED = 'needed';
export const REQUIRED = 'required';
const isDemand = (trait: string): boolean => trait === NEEDED || trait === REQUIRED;
const isRestriction = (trait: string): boolean => trait === NEEDED || trait.startsWith('only ');

/** The trait for one of a few values. */
export const literal = (value: unknown): string => `=${value}`;

export function note(surface: Surface, key: string, ...traits: readonly (string | false)[]): void {
  surface.set(key, [...new Set([...(surface.get(key) ?? []), ...traits.filter((trait) => trait !== false)])]);
}

function loosens(now: string, before: string): boolean {
  const [, keyword = '', bound] = now.split(' ');
  if (!before.startsWith(`only ${keyword} `)) return false;
  const rise = Number(bound) - Number(before.split(' ')[2]);
  return keyword.startsWith('max') ? rise >= 0 : keyword.startsWith('min') && rise <= 0;
}

/** Every way in which `now` breaks a program that was written against `before`. */
export function breaks(before: Surface, now: Surface): string[] {
  const ownerOf = (key: string): string => key.slice(0, key.lastIndexOf('.'));
  const gone = [...before.keys()].filter((key) => !now.has(key));
  const changed = [...now].flatMap(([key, traits]) => {
    const old = before.get(key);
    if (!old) return traits.some(isDemand) && before.has(ownerOf(key)) ? `${key} is new and required` : [];
    const lost = old.filter((trait) => !traits.includes(trait) && !isRestriction(trait));
    const gained = traits
      .filter((trait) => !old.includes(trait) && (isDemand(trait) || isRestriction(trait)))
      .filter((trait) => !old.some((other) => loosens(trait, other)));
    return [
      ...lost.map((trait) => `${key} has lost "${trait}"`),
      ...gained.map((trait) => `${key} is now "${trait}"`),
    ];
  });
  return [...gone.filter((key) => !gone.includes(ownerOf(key))).map((key) => `${key} is gone`), ...changed];
}
