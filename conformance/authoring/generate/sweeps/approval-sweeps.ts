// Deferred approvals and risk ceilings, together with the other features that they meet.
import type { Given, LoopFixture, Outcome, ScriptedTurn } from '../../../../schemas/generated/index.js';
import { DEPLOY, each, inTurn, PRICES, type Situation, TOOLS } from './combination-parts.js';
import { DONE, sweep, type Table } from './sweep-parts.js';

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
  'a-description': { tools: { ...TOOLS, deploy: { risk: 'high', description: 'Deploys to production.' } } },
  'a-neighbour': { tools: { ...TOOLS, step: { description: 'Takes two steps.' } } },
  tools: { tools: { ...TOOLS, erase: {} } },
  'a-risk': { tools: { ...TOOLS, deploy: { risk: 'low' } } },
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
      needs: given.limits && ['loop.turn-ceiling'],
      given: { tools: TOOLS, approver: { deploy: 'defer' }, limits: given.limits && { max_turns: 8 } },
      model: [DEPLOY],
      then: { stop: 'awaiting-approval' },
      next: [{ resume: 'allow', given, model: [], then: { stop: 'refused', ran: [] } }],
    },
  ),
);

/** What a resumed run meets, which must end it as it would end any other. */
const AFTER_RESUMING: Table<Situation & { requirement: string }> = {
  deadline: {
    requirement: 'BUDGET-8',
    given: { limits: { max_duration_ms: 4000 } },
    model: [{ ...DONE, breaks: 'stall' }],
    then: { stop: 'deadline' },
  },
  cancel: {
    requirement: 'CANCEL-2',
    model: [{ ...DONE, optional: true }],
    cancel: { during: 'tool' },
    then: { stop: 'cancelled' },
  },
  retry: {
    requirement: 'RETRY-1',
    model: [{ status: 500 }, DONE],
    then: { stop: 'completed', ran: ['deploy'] },
  },
};

const resumedRuns = each(AFTER_RESUMING, (name, { requirement, given, model, cancel, then = {} }) =>
  sweep(`${name}-after-a-deferral`, `A ${name} works in a resumed run as in any other`, [requirement], {
    needs: ['approval.deferred'],
    ...(given?.limits && { tags: ['sweep', 'slow'] }),
    given: { tools: TOOLS, approver: { deploy: 'defer' }, ...given },
    model: [DEPLOY],
    then: { stop: 'awaiting-approval' },
    next: [{ resume: 'allow', model, cancel, then }],
  }),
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

export const approvalSweeps: readonly LoopFixture[] = [
  ...resumedTotals,
  ...changedSettings,
  ...resumedRuns,
  ...deferralOrders,
  riskCeilings,
];
