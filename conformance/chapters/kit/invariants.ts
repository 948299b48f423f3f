import { requirementOf } from '../../../spec/catalogue.js';
import { firstBreach, type Invariant } from '../../../spec/kit/invariant.js';
import type { Stage } from './case-context.js';
import type { Finding } from './driver.js';

/** Holds a trace to those invariants whose capability the runtime declares. */
export function breaches<Fact>(
  invariants: readonly Invariant<Fact>[],
  trace: readonly Fact[],
  stage: Pick<Stage, 'declares'>,
): Finding[] {
  return invariants.flatMap((invariant) => {
    const { requirement } = invariant;
    const breach = stage.declares(requirementOf(requirement).capability) && firstBreach(invariant, trace);
    return breach ? [{ requirement, message: breach.message, ofInvariant: true }] : [];
  });
}
