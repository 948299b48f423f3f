// Each ceiling and price, together with the other features that it meets.
import type { Given, LoopFixture, Outcome, ScriptedTurn } from '../../../../schemas/generated/index.js';
import { CARD, DEPLOY, each, inTurn, PRICES, type Situation, STEP, TOOLS } from './combination-parts.js';
import { DONE, sweep, type Table } from './sweep-parts.js';

/** A response of 100 tokens in and 20 out costs 400 on the card. */
const CEILINGS = {
  'input-tokens': { requirement: 'BUDGET-3', limit: 'max_input_tokens', turn: 100, stop: 'max-input-tokens' },
  'output-tokens': {
    requirement: 'BUDGET-3',
    limit: 'max_output_tokens',
    turn: 20,
    stop: 'max-output-tokens',
  },
  cost: { requirement: 'BUDGET-5', limit: 'max_cost_micro_usd', turn: 400, stop: 'max-cost' },
};

const TURN_CEILING = { requirement: 'BUDGET-1', limit: 'max_turns', turn: 1, stop: 'max-turns' };

const ceilings = Object.entries(CEILINGS).flatMap(([name, { requirement, limit, turn, stop }]) => {
  const words = name.replaceAll('-', ' ');
  const upTo = (amount: number): Given => ({
    tools: TOOLS,
    limits: { [limit]: amount },
    ...(name === 'cost' && { prices: PRICES }),
  });
  return [
    sweep(
      `ceiling-of-${name}`,
      `The ceiling of ${words} is for the sum of all turns, to the unit`,
      [requirement],
      inTurn([
        { given: upTo(3 * turn + 1), model: [STEP, STEP, DONE], then: { stop: 'completed' } },
        { given: upTo(3 * turn), model: [STEP, STEP, STEP], then: { stop, ran: ['step', 'step'] } },
        { given: upTo(turn), model: [DONE], then: { stop } },
        {
          given: upTo(9 * turn),
          model: [STEP, { ...STEP, usage: 'none' }],
          then: { stop: 'budget-unobservable', ran: ['step'] },
        },
      ]),
    ),
    sweep(
      `ceiling-of-${name}-after-a-deferral`,
      `What was spent before a deferral counts towards the ceiling of ${words}`,
      [requirement, 'APPROVAL-8'],
      {
        needs: ['approval.deferred'],
        given: { ...upTo(2 * turn), approver: { deploy: 'defer' } },
        model: [DEPLOY],
        then: { stop: 'awaiting-approval' },
        next: [{ resume: 'allow', model: [STEP], then: { stop, ran: ['deploy'] } }],
      },
    ),
    sweep(
      `ceiling-of-${name}-for-each-prompt`,
      `Each prompt has the whole ceiling of ${words}`,
      [requirement],
      {
        needs: ['loop.follow-up'],
        given: upTo(turn + 1),
        model: [DONE],
        then: { stop: 'completed' },
        next: [{ model: [DONE], then: { stop: 'completed' } }],
      },
    ),
  ];
});

/** With several ceilings set, each in turn is the only one that is reached. */
function ceilingsTogether(
  name: string,
  needs: string[],
  rows: readonly (typeof TURN_CEILING)[],
): LoopFixture {
  const runs = rows.map((reached) => ({
    given: {
      tools: TOOLS,
      prices: needs.includes('loop.spend-ceiling') ? PRICES : undefined,
      limits: Object.fromEntries(rows.map((row) => [row.limit, row.turn * (row === reached ? 2 : 9)])),
    },
    model: [STEP, STEP],
    then: { stop: reached.stop },
  }));
  return sweep(`ceilings-of-${name}`, 'Each ceiling holds, whichever others are set', ['BUDGET-3'], {
    needs,
    ...inTurn(runs),
  });
}

const TOKEN_CEILINGS = [CEILINGS['input-tokens'], CEILINGS['output-tokens']];

/** Turns that run nothing, and so take another way through a loop. */
const IDLE_TURNS: Table<Situation> = {
  truncated: { needs: ['loop.typed-stops'], model: [{ ...STEP, finish: 'max-tokens' }] },
  denied: { needs: ['approval.ask'], given: { approver: { deploy: 'deny' } }, model: [DEPLOY] },
  'wrongly-named': { needs: ['loop.feedback'], model: [{ call: { missing: {} } }] },
};

const idleTurns = Object.entries({ ...CEILINGS, turns: TURN_CEILING }).flatMap(
  ([ceiling, { requirement, limit, turn, stop }]) =>
    each(IDLE_TURNS, (name, { needs, given, model }) =>
      sweep(
        `ceiling-of-${ceiling}-counts-${name}-calls`,
        `A turn whose call is ${name.replace('-', ' ')} counts towards the ceiling of ${ceiling.replace('-', ' ')}`,
        [requirement],
        {
          needs,
          given: {
            tools: TOOLS,
            ...given,
            limits: { [limit]: 2 * turn },
            ...(ceiling === 'cost' && { prices: PRICES }),
          },
          model: [...model, ...model],
          then: { stop, ran: [] },
        },
      ),
    ),
);

/** A runtime without typed stops may end at such a turn, or run its call. It may not go past the ceiling. */
const cutTurns = Object.entries({ ...CEILINGS, turns: TURN_CEILING }).map(
  ([name, { requirement, limit, turn }]) =>
    sweep(
      `ceiling-of-${name}-after-cut-turns`,
      `No request follows the ceiling of ${name.replace('-', ' ')}, although each reply stopped at the token limit`,
      [requirement],
      {
        given: { tools: TOOLS, limits: { [limit]: 2 * turn }, ...(name === 'cost' && { prices: PRICES }) },
        model: [
          { ...STEP, finish: 'max-tokens' },
          { ...STEP, finish: 'max-tokens', optional: true },
        ],
        then: { requests: { at_most: 2 } },
      },
    ),
);

const reasoningOutput = sweep(
  'ceiling-counts-reasoning',
  'Tokens of reasoning count once towards the output ceiling',
  ['BUDGET-3'],
  inTurn(
    [1000, 1001].map((max_output_tokens) => ({
      given: { limits: { max_output_tokens } },
      model: [{ ...DONE, usage: { output: 1000, reasoning: 750 } }],
      then: { stop: max_output_tokens === 1000 ? 'max-output-tokens' : 'completed' },
    })),
  ),
);

const cachedInput = sweep(
  'ceiling-counts-the-cache',
  'Tokens read from a cache and written to one count once towards the input ceiling',
  ['BUDGET-3'],
  inTurn(
    [1000, 1001].map((max_input_tokens) => ({
      given: { limits: { max_input_tokens } },
      model: [{ ...DONE, usage: { input: 1000, cached: 600, cache_write: 300 } }],
      then: { stop: max_input_tokens === 1000 ? 'max-input-tokens' : 'completed' },
    })),
  ),
);

/** The card, the response's tokens, and what they cost. */
const BILLS: readonly [Partial<typeof CARD>, ScriptedTurn['usage'], number][] = [
  [CARD, { input: 1000, cached: 600, output: 7, reasoning: 4 }, 1170],
  [CARD, { input: 1000, cached: 600, cache_write: 300, output: 7 }, 1470],
  [
    { ...CARD, cached_input_usd_per_mtok: 0, output_usd_per_mtok: 0 },
    { input: 1000, cached: 600, output: 7 },
    800,
  ],
  [{ ...CARD, input_usd_per_mtok: 0 }, { input: 1000, output: 7 }, 70],
  [{ ...CARD, input_usd_per_mtok: 0.075, output_usd_per_mtok: 0.3 }, { input: 90_000, output: 1002 }, 7051],
  [
    { input_usd_per_mtok: 2, cached_input_usd_per_mtok: 0.5, output_usd_per_mtok: 10 },
    { input: 10, output: 1 },
    30,
  ],
];

function bills(
  name: string,
  requirement: string,
  limits: Given['limits'],
  then: (cost: number) => Outcome,
): LoopFixture {
  const runs = BILLS.map(([card, usage, cost]) => ({
    given: {
      prices: { 'test-model': { ...CARD, cache_creation_input_usd_per_mtok: undefined, ...card } },
      limits,
    },
    model: [{ ...DONE, usage }],
    then: then(cost),
  }));
  return sweep(
    name,
    'Each kind of token is charged once at its own rate, also a rate of zero',
    [requirement],
    {
      // Gemini reports no tokens written to a cache.
      wires: ['openai-responses', 'anthropic-messages', 'openai-chat'],
      ...inTurn(runs),
    },
  );
}

/** Names that a careless lookup finds on a card which prices only `test-model`. */
const NEARLY_PRICED = [
  'test-model-mini',
  'test-model-2026-01-01',
  'test',
  'other/test-model',
  'TEST-MODEL',
  'constructor',
];

const nearlyPriced = sweep(
  'models-that-are-nearly-priced',
  "A model has no price for having a name like a priced one's",
  ['USAGE-4'],
  inTurn(
    NEARLY_PRICED.map((reports_model) => ({
      given: { prices: PRICES },
      model: [{ ...DONE, reports_model }],
      then: { stop: 'completed', cost: 'absent' },
    })),
  ),
);

export const budgetSweeps: readonly LoopFixture[] = [
  ...ceilings,
  ...idleTurns,
  ceilingsTogether('both-kinds-of-token', [], TOKEN_CEILINGS),
  ceilingsTogether('tokens-and-cost', ['loop.spend-ceiling'], [...TOKEN_CEILINGS, CEILINGS.cost]),
  ceilingsTogether('tokens-and-turns', ['loop.turn-ceiling'], [...TOKEN_CEILINGS, TURN_CEILING]),
  ...cutTurns,
  cachedInput,
  reasoningOutput,
  nearlyPriced,
  bills('bills', 'USAGE-3', {}, (micro_usd) => ({ cost: { micro_usd } })),
  bills('bills-under-a-ceiling', 'BUDGET-5', { max_cost_micro_usd: 1 }, (spent_micro_usd) => ({
    stop: { kind: 'max-cost', spent_micro_usd },
  })),
];
