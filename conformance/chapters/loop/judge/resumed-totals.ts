import type { Fact } from '../../../../spec/loop/invariants/facts.js';
import type { RunRecord } from '../case/observation.js';
import { factsOf } from './facts.js';

/**
 * The facts of a run and its resumptions. A reported total that counts only the last resumption becomes unknown, so
 * that the invariants accept it: counting the earlier parts too is only this spec's policy (APPROVAL-13).
 */
export function factsWithResumedTotals(parts: readonly RunRecord[]): Fact[] {
  const facts = factsOf(parts);
  if (parts.length === 1) return facts;
  const replies = factsOf(parts.slice(-1)).filter((fact) => fact.kind === 'model-replied');
  return facts.map((fact) => {
    if (fact.kind !== 'ended') return fact;
    const judged = (total: 'input_tokens' | 'output_tokens' | 'cost'): number | null =>
      fact[total] === replies.reduce((sum, reply) => sum + (reply[total] ?? Number.NaN), 0)
        ? null
        : fact[total];
    return {
      ...fact,
      input_tokens: judged('input_tokens'),
      output_tokens: judged('output_tokens'),
      cost: judged('cost'),
    };
  });
}
