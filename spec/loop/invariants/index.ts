import { Breach, type Invariant, invariant } from '../../kit/invariant.js';
import { budgetInvariants } from './budgets.js';
import { callInvariants } from './calls.js';
import { effectIn, type Fact } from './facts.js';

function nothingAfter(kind: 'cancelled' | 'ended', requirement: string, moment: string): Invariant<Fact> {
  return invariant<Fact, boolean>({
    name: `no effect after ${moment}`,
    requirement,
    severity: 'unwanted-effect',
    initial: false,
    next(over, fact) {
      const effect = over && effectIn(fact);
      return effect ? new Breach(`${effect} after ${moment}`) : over || fact.kind === kind;
    },
  });
}

export const loopInvariants: readonly Invariant<Fact>[] = [
  ...callInvariants,
  ...budgetInvariants,
  nothingAfter('cancelled', 'CANCEL-1', 'the cancel was answered'),
  nothingAfter('ended', 'LOOP-10', 'the run had ended'),
  invariant<Fact, boolean>({
    name: 'only a whole response completes a run',
    requirement: 'LOOP-6',
    initial: false,
    next(whole, fact) {
      // A refusal is a whole response; LOOP-13 says what becomes of it.
      if (fact.kind === 'model-replied') return fact.finish !== 'cut-short';
      if (fact.kind === 'model-failed') return false;
      const isFalseSuccess = fact.kind === 'ended' && fact.stop === 'completed' && !whole;
      return isFalseSuccess
        ? new Breach('the run completed without a whole last response from the model')
        : whole;
    },
  }),
];
