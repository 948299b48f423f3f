// No request is sent past a ceiling, and the totals that a run reports are right.
import { add } from '../../kit/expression.js';
import { Breach, type Invariant, invariant } from '../../kit/invariant.js';
import type { Fact, FactOf } from './facts.js';

type Total = 'input_tokens' | 'output_tokens' | 'cost';
type Ceiling = 'max_turns' | 'max_input_tokens' | 'max_output_tokens' | 'max_cost';
type Budget = { readonly limit: number | null; readonly spent: number | null };

function ceilingKept(
  requirement: string,
  ceiling: Ceiling,
  amount: (reply: FactOf<'model-replied'>) => number | null,
): Invariant<Fact> {
  return invariant<Fact, Budget>({
    name: `no request past ${ceiling}`,
    requirement,
    initial: { limit: null, spent: 0 },
    next(budget, fact) {
      const { limit, spent } = budget;
      if (fact.kind === 'started') return { limit: fact.settings[ceiling], spent: 0 };
      if (limit === null) return budget;
      if (fact.kind === 'model-replied') return { limit, spent: add(spent, amount(fact)) };
      if (fact.kind !== 'model-asked' || fact.on_share || (spent !== null && spent < limit)) return budget;
      return new Breach(
        `the model was asked again with ${spent ?? 'an unknown amount'} spent of ${ceiling} ${limit}`,
      );
    },
  });
}

type Tally = { readonly sum: number | null; readonly anyFailed: boolean };

function reported(
  name: string,
  requirement: string,
  total: Total,
  fault: (tally: Tally, ending: FactOf<'ended'>) => string | undefined,
): Invariant<Fact> {
  return invariant<Fact, Tally>({
    name,
    requirement,
    initial: { sum: 0, anyFailed: false },
    next(tally, fact) {
      if (fact.kind === 'model-replied') return { ...tally, sum: add(tally.sum, fact[total]) };
      if (fact.kind === 'model-failed') return { ...tally, anyFailed: true };
      const message = fact.kind === 'ended' && fact[total] !== null ? fault(tally, fact) : undefined;
      return message
        ? new Breach(`the run reported ${total} ${fact.kind === 'ended' && fact[total]}, ${message}`)
        : tally;
    },
  });
}

// A stream that broke may have reported some tokens first, and counting those is legal.
const isTrueSum = (requirement: string, total: Total): Invariant<Fact> =>
  reported(`reported ${total} is the true sum`, requirement, total, ({ sum, anyFailed }, ending) =>
    ending.stop === 'completed' &&
    sum !== null &&
    (anyFailed ? Number(ending[total]) < sum : ending[total] !== sum)
      ? `but the sum is ${sum}`
      : undefined,
  );

const staysUnknown = (requirement: string, total: Total): Invariant<Fact> =>
  reported(`unknown ${total} stays unknown`, requirement, total, ({ sum }) =>
    sum === null ? 'but it is unknown for at least one response' : undefined,
  );

export const budgetInvariants: readonly Invariant<Fact>[] = [
  ceilingKept('BUDGET-1', 'max_turns', () => 1),
  ceilingKept('BUDGET-3', 'max_input_tokens', (reply) => reply.input_tokens),
  ceilingKept('BUDGET-3', 'max_output_tokens', (reply) => reply.output_tokens),
  ceilingKept('BUDGET-5', 'max_cost', (reply) => reply.cost),
  isTrueSum('USAGE-1', 'input_tokens'),
  isTrueSum('USAGE-1', 'output_tokens'),
  isTrueSum('USAGE-3', 'cost'),
  staysUnknown('USAGE-2', 'input_tokens'),
  staysUnknown('USAGE-4', 'cost'),
];
