// Requirements that a user's fixture defines for itself, beside those of the spec.
import type { FixtureHeader } from '../../schemas/generated/index.js';
import type { Problem } from '../../schemas/load/explain.js';
import { requirementOf, requirements } from '../../spec/catalogue.js';
import type { Requirement } from '../../spec/kit/requirement.js';

const prefixOf = (id: string): string => id.replace(/-\d+$/, '');

/** The fixture's own requirement of that id, or else the spec's. */
export function requirementIn({ defines = {}, capability }: FixtureHeader, id: string): Requirement {
  const statement = defines[id];
  if (statement === undefined) return requirementOf(id);
  return { id, statement, capability, level: 'MUST', reason: '', since: '1.0', severity: 'wrong-result' };
}

/** A prefix of the spec's would collide with a requirement that a later version adds. */
export function definitionProblems({ defines = {} }: FixtureHeader): Problem[] {
  const own = Object.keys(defines);
  const taken = new Set(own.length > 0 ? [...requirements.keys()].map(prefixOf) : []);
  return own
    .filter((id) => taken.has(prefixOf(id)))
    .map((id) => ({
      path: ['defines', id],
      code: 'taken-prefix',
      cause: `the spec has requirements that start with ${prefixOf(id)}`,
      remedy: "Use a prefix of your own, such as your application's name.",
    }));
}
