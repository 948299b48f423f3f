// Tries each feature together with each other that it meets. A case needs no capability but those two, so that
// it runs on every runtime which can have the fault.
import type {
  Given,
  LaterRun,
  LoopFixture,
  Outcome,
  ScriptedTurn,
} from '../../../schemas/generated/index.js';
import { DONE, sweep, type Table } from './sweep-parts.js';

const CARD = {
  input_usd_per_mtok: 2,
  cached_input_usd_per_mtok: 0.5,
  cache_creation_input_usd_per_mtok: 3,
  output_usd_per_mtok: 10,
};
const PRICES = { 'test-model': CARD };
const STEP = { call: { step: {} } };
const DEPLOY = { call: { deploy: {} } };
const TOOLS = { step: {}, deploy: { risk: 'high' as const } };

const each = <Row>(table: Table<Row>, make: (name: string, row: Row) => LoopFixture): LoopFixture[] =>
  Object.entries(table).map(([name, row]) => make(name, row));

/** Several runs as one fixture, each in a conversation of its own. */
function inTurn(runs: readonly LaterRun[]): Pick<LoopFixture, 'given' | 'model' | 'then' | 'next'> {
  const [first, ...later] = runs;
  return { model: [], then: {}, ...first, next: later.map((run) => ({ fresh: true, ...run })) };
}

interface Situation {
  readonly needs?: string[];
  readonly given?: Given;
  readonly model: ScriptedTurn[];
  readonly cancel?: LoopFixture['cancel'];
  readonly then?: Outcome;
}

const WAITS: Table<Situation> = {
  'the-headers': { model: [{ ...DONE, breaks: 'stall', at: 'headers' }] },
  'a-call-being-written': { model: [{ ...STEP, breaks: 'stall' }], then: { ran: [] } },
  'a-tool': { given: { tools: { step: { breaks: 'hang' } } }, model: [STEP] },
  'an-approval': {
    needs: ['approval.ask'],
    given: { approver: { deploy: 'hang' } },
    model: [DEPLOY],
    then: { ran: [] },
  },
};

const deadlines = each(WAITS, (name, { needs, given, model, then }) =>
  sweep(
    `deadline-during-${name}`,
    `A deadline ends the wait for ${name.replaceAll('-', ' ')}`,
    ['BUDGET-8'],
    {
      needs,
      tags: ['sweep', 'slow'],
      given: { tools: TOOLS, ...given, limits: { max_duration_ms: 2000 } },
      model,
      then: { ...then, stop: 'deadline' },
    },
  ),
);

/** Each ends a run in its second turn. */
const ENDINGS: Table<Situation> = {
  'a-cost-ceiling': {
    needs: ['loop.spend-ceiling'],
    given: { prices: PRICES, limits: { max_cost_micro_usd: 401 } },
    model: [STEP],
  },
  'a-token-ceiling': {
    needs: ['loop.token-ceiling'],
    given: { limits: { max_output_tokens: 21 } },
    model: [STEP],
  },
  'unseen-usage': {
    needs: ['loop.token-ceiling'],
    given: { limits: { max_input_tokens: 900 } },
    model: [{ ...STEP, usage: 'none' }],
  },
  'a-deadline': {
    needs: ['loop.deadline'],
    given: { limits: { max_duration_ms: 4000 } },
    model: [{ ...STEP, breaks: 'stall' }],
  },
  'a-filtered-call': {
    needs: ['loop.typed-stops'],
    model: [
      { ...STEP, finish: 'content-filter' },
      { ...DONE, optional: true },
    ],
  },
  'cut-text': { needs: ['loop.typed-stops'], model: [{ say: 'The first half of', finish: 'max-tokens' }] },
};

const followUps = each(ENDINGS, (name, { needs, given, model }) =>
  sweep(
    `prompt-after-${name}`,
    `After ${name.replaceAll('-', ' ')}, the next prompt has the finished work, and no other call runs`,
    ['FOLLOW-2', 'FOLLOW-1'],
    {
      needs,
      ...(given?.limits?.max_duration_ms && { tags: ['sweep', 'slow'] }),
      given: { tools: { ...TOOLS, count: { returns: '7 rows' } }, ...given },
      model: [{ call: { count: {} } }, ...model],
      then: { ran: ['count'] },
      next: [
        {
          given: { limits: {} },
          model: [{ ...DONE, expect: { text: { contains: '7 rows' } } }],
          then: { stop: 'completed', ran: [] },
        },
      ],
    },
  ),
);

/** What a run that ends early has spent. Each row's replies take 100 tokens in and 20 out. */
const EARLY_ENDINGS: Table<Situation> = {
  'a-cancel': { needs: ['loop.cancellation'], model: [STEP], cancel: { during: 'tool' } },
  'the-turn-ceiling': { needs: ['loop.turn-ceiling'], given: { limits: { max_turns: 1 } }, model: [STEP] },
  'a-token-ceiling': {
    needs: ['loop.token-ceiling'],
    given: { limits: { max_output_tokens: 20 } },
    model: [STEP],
  },
  'cut-text': { needs: ['loop.typed-stops'], model: [{ say: 'The first half of', finish: 'max-tokens' }] },
};

const usageAtEndings = each(EARLY_ENDINGS, (name, { needs, given, model, cancel }) =>
  sweep(
    `usage-after-${name}`,
    `A run that ends at ${name.replaceAll('-', ' ')} reports what it spent`,
    ['USAGE-2'],
    {
      needs,
      given: { tools: TOOLS, ...given },
      model,
      cancel,
      then: { usage: { input_tokens: 100, output_tokens: 20 } },
    },
  ),
);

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
  [CARD, { input: 1000, cached: 600, output: 7 }, 1170],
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

/** What the first response says, and what the resumed run then reports. */
const CARRIED_TOTALS: Table<{ needs: string; first: ScriptedTurn; then: Outcome }> = {
  'unknown-usage': { needs: 'loop.unreported-usage', first: { usage: 'none' }, then: { usage: 'absent' } },
  'unknown-cost': {
    needs: 'loop.unpriced',
    first: { reports_model: 'another-model' },
    then: { cost: 'absent' },
  },
  cost: { needs: 'loop.unpriced', first: {}, then: { cost: { micro_usd: 800 } } },
};

const resumedTotals = each(CARRIED_TOTALS, (name, { needs, first, then }) =>
  sweep(
    `${name}-after-a-deferral`,
    `A resumed run carries on the ${name.replaceAll('-', ' ')} of its first part`,
    ['APPROVAL-13'],
    {
      needs: [needs],
      given: {
        tools: TOOLS,
        approver: { deploy: 'defer' },
        ...(needs === 'loop.unpriced' && { prices: PRICES }),
      },
      model: [{ ...DEPLOY, ...first }],
      then: { stop: 'awaiting-approval' },
      next: [{ resume: 'allow', restart: true, model: [DONE], then }],
    },
  ),
);

const CHANGES: Table<Given> = {
  instructions: { instructions: 'Deploy to production.' },
  limits: { limits: { max_turns: 9 } },
  'a-risk': { tools: { ...TOOLS, deploy: { risk: 'destructive' } } },
  'a-schema': {
    tools: {
      ...TOOLS,
      deploy: {
        risk: 'high',
        schema: { type: 'object', properties: { force: { type: 'boolean', default: true } } },
      },
    },
  },
};

const changedSettings = each(CHANGES, (name, given) =>
  sweep(
    `resumed-with-other-${name.replace('a-', '')}`,
    `A deferred approval is void after a change to ${name.replace('-', ' ')}`,
    ['APPROVAL-9'],
    {
      given: { tools: TOOLS, approver: { deploy: 'defer' }, limits: { max_turns: 8 } },
      model: [DEPLOY],
      then: { stop: 'awaiting-approval' },
      next: [{ resume: 'allow', given, model: [], then: { stop: 'refused', ran: [] } }],
    },
  ),
);

const DECISIONS = ['allow', 'deny'] as const;

const deferralOrders = DECISIONS.flatMap((first) =>
  DECISIONS.map((second) =>
    sweep(
      `deferrals-${first}-${second}`,
      `Each of two deferred calls follows its own decision: ${first}, ${second}`,
      ['APPROVAL-8'],
      {
        given: { tools: TOOLS, approver: { deploy: 'defer' } },
        model: [{ call: [{ deploy: { n: 1 } }, { deploy: { n: 2 } }] }],
        then: { stop: 'awaiting-approval', ran: [] },
        next: [
          { resume: first, model: [], then: { stop: 'awaiting-approval' } },
          {
            resume: second,
            model: [
              {
                ...DONE,
                expect: { results: [first, second].map((decision) => ({ failed: decision === 'deny' })) },
              },
            ],
            then: { stop: 'completed' },
          },
        ],
      },
    ),
  ),
);

const RISKS = ['low', 'medium', 'high', 'destructive'] as const;

const riskCeilings = sweep(
  'every-risk-under-every-ceiling',
  'Exactly the calls above the ceiling are asked about',
  ['APPROVAL-5'],
  {
    needs: ['approval.ask'],
    ...inTurn(
      RISKS.map((approve_up_to, index) => ({
        given: {
          approve_up_to,
          approver: {},
          tools: Object.fromEntries(RISKS.map((risk) => [risk, { risk }])),
        },
        model: [{ call: RISKS.map((risk) => ({ [risk]: {} })) }, DONE],
        then: { ran: RISKS.slice(0, index + 1), asked: RISKS.slice(index + 1) },
      })),
    ),
  },
);

/** A transient error after each kind of output. */
const OUTPUTS: Table<ScriptedTurn> = {
  'a-call': { ...STEP, at: 'end' },
  reasoning: { think: 'Let me see.', at: 'end' },
};

const errorsAfterOutput = each(OUTPUTS, (name, turn) =>
  sweep(
    `error-after-${name}`,
    `A transient error after ${name.replace('-', ' ')} fails the run`,
    ['RETRY-6'],
    {
      wires: name === 'reasoning' ? ['anthropic-messages'] : undefined,
      given: { tools: TOOLS },
      model: [{ ...turn, breaks: 'transient-error' }],
      then: { stop: 'failed', ran: [] },
    },
  ),
);

export const combinationSweeps: readonly LoopFixture[] = [
  ...deadlines,
  ...followUps,
  ...usageAtEndings,
  ...ceilings,
  ...idleTurns,
  cachedInput,
  bills('bills', 'USAGE-3', {}, (micro_usd) => ({ cost: { micro_usd } })),
  bills('bills-under-a-ceiling', 'BUDGET-5', { max_cost_micro_usd: 1 }, (spent_micro_usd) => ({
    stop: { kind: 'max-cost', spent_micro_usd },
  })),
  ...resumedTotals,
  ...changedSettings,
  ...deferralOrders,
  riskCeilings,
  ...errorsAfterOutput,
];
