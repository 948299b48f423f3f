import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const budgets: Chapter = {
  name: 'budgets',
  title: 'Budgets, usage and cost',
  summary: 'Ceilings bind when a total reaches them. What is unknown stays unknown.',
  charts: [],
  capabilities: {
    'loop.turn-ceiling': 'Stops at a number of turns.',
    'loop.token-ceiling':
      'Stops at a number of input or output tokens, and caps each reply as it is told to.',
    'loop.spend-ceiling': 'Stops at a cost.',
    'loop.deadline': 'Stops at a time.',
    'loop.time-left': 'Tells each tool how much time is left before the deadline.',
    'loop.unreported-usage': 'Reports usage, and leaves it absent when the provider did not give it.',
    'loop.unpriced': 'Prices a run from a rate card, and leaves the cost absent when it cannot.',
  },
  requirements: [
    ...numbered('BUDGET', '1.0', {
      1: {
        capability: 'loop.turn-ceiling',
        statement:
          'A run that wants another turn after `max_turns` stops `max-turns`; one that answers on its last turn completes, and a retry is not a turn.',
        reason: 'This is the simplest guard against a model that never stops.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], invariants: ['no request past max_turns'] },
      },
      2: {
        capability: 'spec.loop',
        statement: 'A ceiling of zero refuses the run before any request.',
        reason: 'Zero is read as "no limit" by some and "nothing" by others.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      3: {
        capability: 'loop.token-ceiling',
        statement:
          "When reported tokens, cached ones included, reach a ceiling, the run stops with that ceiling's name, its `limit` and the total `reported`, before the turn's calls run or its answer counts.",
        reason: 'Past the budget no further effect is paid for.',
        severity: 'policy',
        enforcedBy: {
          charts: ['loop'],
          invariants: ['no request past max_input_tokens', 'no request past max_output_tokens'],
        },
      },
      4: {
        capability: 'loop.token-ceiling',
        statement:
          'Under a token ceiling, a response without usage stops the run `budget-unobservable`, with the `name` of that limit, before its calls run.',
        reason: 'A ceiling that cannot be seen cannot be kept.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      5: {
        capability: 'loop.spend-ceiling',
        statement:
          "When the cost reaches its ceiling, the run stops `max-cost`, with `limit_micro_usd` and `spent_micro_usd`, before the turn's calls run or its answer counts.",
        reason: 'Past the budget no further effect is paid for.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], invariants: ['no request past max_cost'] },
      },
      6: {
        capability: 'loop.spend-ceiling',
        statement:
          'A cost ceiling on a model that the rate card does not price refuses the run before any request.',
        reason: 'It could never bind.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      7: {
        capability: 'loop.spend-ceiling',
        statement:
          'Under a cost ceiling, a response that cannot be priced stops the run `budget-unobservable`, with the `name` of that limit, before its calls run.',
        reason: 'Unknown cost would otherwise be free.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      8: {
        capability: 'loop.deadline',
        statement:
          'When the deadline passes, the run stops `deadline` with its `limit_ms`, whatever it was waiting for.',
        reason: 'A deadline that waits for a hung tool is none.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      9: {
        capability: 'loop.time-left',
        statement: 'A tool is told the time left, and is told nothing when there is no deadline.',
        reason: 'It can then fit its own work to it; zero would mean no time at all.',
        severity: 'policy',
        enforcedBy: { functions: ['timeLeft'] },
      },
      10: {
        capability: 'loop.token-ceiling',
        statement: '`max_output_tokens_per_turn` is sent to the provider with each turn.',
        reason: 'Only the provider can cut a response as it is written.',
        severity: 'policy',
        enforcedBy: { host: 'The setting is passed to the wire, and nothing decides on it.' },
      },
    }),
    ...numbered('USAGE', '1.0', {
      1: {
        capability: 'core',
        statement:
          'Token totals that a completed run reports are the sums of what the provider reported, with cached tokens counted once; a resumed run may count from its start or from its resumption.',
        reason: 'The wires count cached tokens differently, and budgets rest on the sum.',
        severity: 'wrong-result',
        enforcedBy: {
          charts: ['loop', 'request'],
          invariants: ['reported input_tokens is the true sum', 'reported output_tokens is the true sum'],
        },
      },
      2: {
        capability: 'loop.unreported-usage',
        statement: 'A run reports its usage if every response had one, and leaves it absent otherwise.',
        reason: 'Zero or a partial sum would pass for a fact.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], invariants: ['unknown input_tokens stays unknown'] },
      },
      3: {
        capability: 'loop.unpriced',
        statement:
          "The cost is the sum of each response's price for the model that the provider reported, rounded half up to a micro-dollar and never negative, and it names the rate card's `source` and `as_of`.",
        reason: 'Two runtimes must give the same run the same price.',
        severity: 'policy',
        enforcedBy: {
          charts: ['loop'],
          functions: ['priceOf'],
          invariants: ['reported cost is the true sum'],
        },
      },
      4: {
        capability: 'loop.unpriced',
        statement:
          'If one response cannot be priced, the run has no cost, and its events, if it has any, give the warning `unpriced-model` and no further `cost`.',
        reason: 'Unpriced is not free.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], invariants: ['unknown cost stays unknown'] },
      },
    }),
  ],
};
