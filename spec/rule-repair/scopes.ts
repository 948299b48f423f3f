import type { RuleNotice, RuleRecord } from '../../schemas/generated/index.js';

export const GLOBAL = 'global';
/** The scope of a rule that is not global, when no usable name was proposed or hinted. */
const UNNAMED = 'scoped';
const MAX_LENGTH = 48;

export const isScopeName = (name: string): boolean => /^[a-z0-9][a-z0-9._-]{0,47}$/.test(name);

export function normalScope(name: string): string {
  const dashed = name.toLowerCase().replace(/[^a-z0-9._-]+/g, '-');
  const start = dashed.slice(Math.max(0, dashed.search(/[a-z0-9]/))).slice(0, MAX_LENGTH);
  return start.replace(/[-._]+$/, '');
}

/** Always a safe file name, whatever was stored. */
export const scopeOf = ({ scope }: RuleRecord): string =>
  scope && isScopeName(scope) ? scope : normalScope(scope ?? '') || GLOBAL;

export const recommendedScope = (hints: readonly string[]): string | null =>
  hints.map(normalScope).find((name) => name !== '' && name !== GLOBAL && name !== UNNAMED) ?? null;

/** RULE-6: undefined if the proposed name cannot be a scope. */
export function chooseScope(
  { scope, applicability }: Pick<RuleRecord, 'scope' | 'applicability'>,
  { recommended_scope, host_labels = [] }: Pick<RuleNotice, 'recommended_scope' | 'host_labels'>,
): string | undefined {
  if (applicability === GLOBAL) return GLOBAL;
  if (!scope) return recommended_scope ?? GLOBAL;
  const name = normalScope(scope);
  if (name === '' || /[/\\]|\.\./.test(scope)) return undefined;
  return host_labels.map(normalScope).includes(name) ? (recommended_scope ?? UNNAMED) : name;
}
