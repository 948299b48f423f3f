import { requirementOf } from '../../../spec/catalogue.js';
import { firstBreach, type Invariant } from '../../../spec/kit/invariant.js';
import type { CaseContext } from './case-context.js';
import type { Finding } from './driver.js';

/** Checks a trace against those invariants whose capability the runtime declares. */
export function breaches<Fact>(
  invariants: readonly Invariant<Fact>[],
  trace: readonly Fact[],
  caseContext: Pick<CaseContext, 'declares'>,
): Finding[] {
  return invariants.flatMap((invariant) => {
    const { requirement, severity } = invariant;
    const breach =
      caseContext.declares(requirementOf(requirement).capability) && firstBreach(invariant, trace);
    return breach ? [{ requirement, message: breach.message, check: invariant.name, severity }] : [];
  });
}
