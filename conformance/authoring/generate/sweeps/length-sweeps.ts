// Tries what works once at the twelfth and the fortieth time, among many, and in every order.
import type { LoopFixture, ScriptedApproval, ScriptedTurn } from '../../../../schemas/generated/index.js';
import { PARAGRAPHS } from './awkward-values.js';
import { inTurn } from './combination-parts.js';
import { DONE, INSTRUCTIONS, sweep, upTo, WITH_INSTRUCTIONS } from './sweep-parts.js';

const TURNS = 55;
const steps = (count: number): ScriptedTurn[] => upTo(count).map((n) => ({ call: { step: { n } } }));
const ran = (count: number): object => ({ length: count });
const RATES = { input_usd_per_mtok: 3, cached_input_usd_per_mtok: 0.3, output_usd_per_mtok: 15 };

/** Every list of so many decisions. */
const ordersOf = (length: number): ('allow' | 'deny')[][] =>
  length === 0
    ? [[]]
    : ordersOf(length - 1).flatMap((order) => [
        [...order, 'allow' as const],
        [...order, 'deny' as const],
      ]);

/** The invariants tell which calls may run. */
function approvalOrder(order: readonly ScriptedApproval[]): LoopFixture {
  const tools = ['mail', 'deploy', 'erase'];
  const allowed = tools.filter((_, index) => order[index] === 'allow');
  return sweep(
    `approvals-${order.join('-')}`,
    `Each of three calls in a turn follows its own decision: ${order.join(', ')}`,
    ['APPROVAL-3', 'APPROVAL-2'],
    {
      given: {
        tools: Object.fromEntries(tools.map((tool) => [tool, { risk: 'high' }])),
        approver: Object.fromEntries(tools.map((tool, index) => [tool, order[index] ?? 'deny'])),
      },
      model: [{ call: tools.map((tool) => ({ [tool]: { target: 'same' } })) }, DONE],
      then: { asked: tools, ran: allowed },
    },
  );
}

/** Each order of four decisions stands in it once. */
const DECISIONS = [...'1111011001010000111'].map((bit) => (bit === '1' ? 'allow' : 'deny'));
const ALLOWED = DECISIONS.filter((decision) => decision === 'allow').length;

const oneToolManyDecisions = (name: string, title: string, model: ScriptedTurn[]): LoopFixture =>
  sweep(name, title, ['APPROVAL-3', 'APPROVAL-2'], {
    given: { tools: { step: { risk: 'high' } }, approver: { step: DECISIONS } },
    model: [...model, DONE],
    then: { asked: ran(DECISIONS.length), ran: ran(ALLOWED) },
  });

const MANY_TOOLS = [
  'read',
  'Read',
  'read_file',
  'readFile',
  'read__all',
  `l${'o'.repeat(36)}ng_a`,
  `l${'o'.repeat(36)}ng_b`,
  ...upTo(103).map((n) => `tool_${n}`),
];
const CALLED_TOOLS = ['tool_103', 'tool_1', 'tool_10', ...MANY_TOOLS.slice(0, 7)];

export const lengthSweeps: readonly LoopFixture[] = [
  sweep(
    'long-run',
    'A long run loses nothing, and completes only when the model has answered',
    ['LOOP-1', 'VALUE-1', 'VALUE-2', 'VALUE-3', 'VALUE-4', 'VALUE-5'],
    {
      given: { instructions: INSTRUCTIONS, tools: { page: { returns: PARAGRAPHS }, step: {}, unused: {} } },
      model: [
        {
          ...WITH_INSTRUCTIONS,
          say: 'First the page.',
          call: { page: { about: PARAGRAPHS } },
          reports_model: 'test-model-0613',
        },
        ...[...steps(TURNS), DONE].map((turn) => ({ ...turn, optional: true })),
      ],
      // A ceiling of the runtime's own is legal, if it says so.
      then: {
        one_of: [
          { stop: 'completed', ran: ran(TURNS + 1), requests: TURNS + 2 },
          { stop: { any_of: ['max-turns', 'failed'] }, requests: { at_least: 5 } },
        ],
      },
    },
  ),
  sweep('long-run-to-its-ceiling', 'A high ceiling on turns is the one that binds', ['BUDGET-1'], {
    given: { tools: { step: {} }, limits: { max_turns: TURNS } },
    model: steps(TURNS),
    then: { stop: 'max-turns', requests: TURNS },
  }),
  sweep('long-run-totals', 'Usage and cost add up over many turns of large counts', ['USAGE-3', 'USAGE-1'], {
    needs: ['loop.unreported-usage'],
    given: { tools: { step: {} }, prices: { 'test-model': RATES } },
    model: [...steps(8), DONE].map((turn, index) => ({
      ...turn,
      usage: {
        input: 9001 + index,
        cached: 1001 * (index % 3),
        output: 7001 * (index % 4),
        reasoning: 3000 * (index % 4),
      },
    })),
    then: {
      stop: 'completed',
      usage: { input_tokens: 81_045, output_tokens: 84_012, cached_input_tokens: 9009 },
      cost: { micro_usd: { at_least: 1 } },
    },
  }),
  sweep('long-run-with-a-cap', 'The cap on a reply is on every request', ['BUDGET-10', 'VALUE-3'], {
    given: { tools: { step: {} }, limits: { max_output_tokens_per_turn: 777 } },
    model: [...steps(8), DONE].map((turn) => ({ expect: { max_output_tokens: 777 }, ...turn })),
    then: { stop: 'completed' },
  }),
  sweep(
    'caps',
    'The cap on a reply is sent as it was given, whether it is below or above the usual defaults',
    ['BUDGET-10', 'VALUE-3'],
    inTurn(
      [16, 5000, 20_000].map((cap) => ({
        given: { limits: { max_output_tokens_per_turn: cap } },
        model: [{ expect: { max_output_tokens: cap }, ...DONE }],
        then: { stop: 'completed' },
      })),
    ),
  ),
  sweep(
    'many-calls',
    'Every one of many calls in a turn runs, and has its own result',
    ['LOOP-2', 'VALUE-5'],
    {
      given: { tools: { step: {} } },
      model: [{ call: upTo(70).map((n) => ({ step: { n } })) }, DONE],
      then: { ran: ran(70), stop: 'completed' },
    },
  ),
  sweep(
    'many-tools',
    'Every one of many tools is offered, and names that are alike are told apart',
    ['LOOP-2', 'VALUE-2'],
    {
      given: { tools: Object.fromEntries(MANY_TOOLS.map((name) => [name, {}])) },
      model: [{ call: CALLED_TOOLS.map((name) => ({ [name]: {} })) }, DONE],
      then: { ran: CALLED_TOOLS, stop: 'completed' },
    },
  ),
  sweep(
    'many-prompts',
    'A long conversation keeps every prompt and answer, also those that are equal',
    ['FOLLOW-1', 'VALUE-13'],
    {
      prompt: 'Remember the number 41.',
      model: [{ say: 'I will.' }],
      then: { stop: 'completed' },
      next: upTo(13).map((n) => ({
        prompt: n % 4 < 2 ? 'Go on.' : `Part ${n}, please.`,
        model: [
          { expect: { last: { kind: 'user' } }, say: n % 3 === 0 ? `That was part ${n}.` : 'Very well.' },
        ],
        then: { stop: 'completed' },
      })),
    },
  ),
  sweep(
    'every-transient-status',
    'Each transient status is retried, however many came before in the run',
    ['RETRY-1', 'VALUE-12'],
    {
      given: { tools: { step: {} } },
      model: [
        [502, 504],
        [529, 408],
      ]
        .flatMap((statuses, n): ScriptedTurn[] => [
          ...statuses.map((status) => ({ status })),
          { call: { step: { n } } },
        ])
        .concat(DONE),
      then: { stop: 'completed', ran: ran(2) },
    },
  ),
  sweep('every-final-status', 'No status that refuses a request for good is retried', ['RETRY-2'], {
    model: [{ status: 401 }],
    then: { stop: 'failed' },
    next: [402, 404, 413, 422].map((status) => ({
      fresh: true,
      model: [{ status }],
      then: { stop: 'failed' },
    })),
  }),
  ...ordersOf(3).map(approvalOrder),
  oneToolManyDecisions(
    'approvals-in-one-turn',
    'Each of many calls to one tool in a turn follows its own decision',
    [{ call: upTo(DECISIONS.length).map((n) => ({ step: { n } })) }],
  ),
  oneToolManyDecisions(
    'approvals-over-many-turns',
    'Each call follows its own decision, in every order over many turns',
    upTo(Math.ceil(DECISIONS.length / 3)).map((turn) => ({
      call: upTo(DECISIONS.length)
        .slice(3 * turn - 3, 3 * turn)
        .map((n) => ({ step: { n } })),
    })),
  ),
];
