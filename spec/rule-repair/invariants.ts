import { Breach, type Invariant, invariant } from '../kit/invariant.js';

/** The trace of one task call, report, episode or round. */
export type RuleFact =
  | { readonly kind: 'began'; readonly by_task: boolean; readonly observe_only: boolean }
  /** A replay or a finished trial has shown that the candidate helps. */
  | { readonly kind: 'vouched' }
  | { readonly kind: 'added' | 'promoted' | 'changed' };

const isChange = ({ kind }: RuleFact): boolean => kind !== 'began' && kind !== 'vouched';

function changesNothing(
  name: string,
  requirement: string,
  field: 'by_task' | 'observe_only',
  message: string,
): Invariant<RuleFact> {
  return invariant<RuleFact, boolean>({
    name,
    requirement,
    severity: 'unwanted-effect',
    initial: false,
    next(applies, fact) {
      if (fact.kind === 'began') return fact[field];
      return applies && isChange(fact) ? new Breach(message) : applies;
    },
  });
}

export const ruleInvariants: readonly Invariant<RuleFact>[] = [
  invariant<RuleFact, boolean>({
    name: 'no rule is active without a verdict',
    requirement: 'VERDICT-1',
    initial: false,
    next: (vouched, { kind }) =>
      kind === 'promoted' && !vouched
        ? new Breach('a rule became active, and no replay or trial had spoken for it')
        : kind === 'vouched' || (vouched && kind !== 'promoted'),
  }),
  invariant<RuleFact, boolean>({
    name: 'an episode adds at most one candidate',
    requirement: 'REPAIR-3',
    initial: false,
    next: (added, { kind }) =>
      added && kind === 'added' ? new Breach('one episode added a second rule') : added || kind === 'added',
  }),
  changesNothing(
    'the task agent changes nothing',
    'RULE-2',
    'by_task',
    'a call by the task agent changed a rule',
  ),
  changesNothing(
    'observing changes no rule',
    'NOTICE-8',
    'observe_only',
    'a rule changed under observe_only',
  ),
];
