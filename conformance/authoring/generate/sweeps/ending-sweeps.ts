// Each way in which a run ends early, with what must hold then and afterwards.
import type { LoopFixture, ScriptedTurn } from '../../../../schemas/generated/index.js';
import { DEPLOY, each, PRICES, type Situation, STEP, TOOLS } from './combination-parts.js';
import { DONE, sweep, type Table } from './sweep-parts.js';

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

const costAtEndings = each(
  { ...EARLY_ENDINGS, 'a-failure': { model: [STEP, { status: 400 }] } },
  (name, { needs, given, model, cancel }: Situation) =>
    sweep(
      `cost-after-${name}`,
      `A run that ends at ${name.replaceAll('-', ' ')} reports what it cost`,
      ['USAGE-3'],
      {
        needs,
        given: { tools: TOOLS, prices: PRICES, ...given },
        model,
        cancel,
        then: { cost: { micro_usd: 400 } },
      },
    ),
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

export const endingSweeps: readonly LoopFixture[] = [
  ...deadlines,
  ...followUps,
  ...usageAtEndings,
  ...costAtEndings,
  ...errorsAfterOutput,
];
