// Which rule of a write scope decides. Reading a glob and following links are the host's work.

interface Ruling {
  readonly glob: string;
  readonly verdict: 'allowed' | 'partial-only' | 'denied';
}

/** Writing here changes what later runs, and git, will execute. */
export const GUARDED = ['.git', '.harness'];

export const isGuardedName = (name: string): boolean => GUARDED.includes(name.toLowerCase());

/** Whether a glob names each guarded folder of a path. If the path starts with one, so must the glob. */
function namesGuards(glob: string, guards: readonly string[], top: string): boolean {
  const names = glob.toLowerCase().split('/');
  return guards.every((guard) => names.includes(guard)) && (!isGuardedName(top) || names[0] === top);
}

/** SCOPE-4: in a guarded folder, only a rule that names the folder counts, or one that denies. */
export function rulesAt<Rule extends Ruling>(
  path: string,
  rules: readonly Rule[],
  guardRules: readonly Rule[],
): readonly Rule[] {
  const names = path.toLowerCase().split('/');
  const guards = names.filter(isGuardedName);
  if (guards.length === 0) return rules;
  return [...rules, ...guardRules].filter(
    ({ glob, verdict }) => verdict === 'denied' || namesGuards(glob, guards, names[0] ?? ''),
  );
}

/** SCOPE-2: the first rule that matches decides, and a path that none matches is allowed. */
export function decidingRule(
  path: string,
  rules: readonly (Ruling & { matches(path: string): boolean })[],
): Ruling {
  return rules.find((rule) => rule.matches(path)) ?? { glob: '**', verdict: 'allowed' };
}

/** SCOPE-2: `partial-only` allows an edit alone. */
export function permits(verdict: Ruling['verdict'], change: 'write' | 'edit'): boolean {
  return verdict === 'allowed' || (verdict === 'partial-only' && change === 'edit');
}
