// Every feature that a runtime declares, together: in a first prompt, in a later one and in a resumed run.
import type {
  Cancellation,
  Given,
  LaterRun,
  LoopFixture,
  Outcome,
  ScriptedTurn,
} from '../../../../schemas/generated/index.js';
import { each, PRICES } from './combination-parts.js';
import { INSTRUCTIONS, sweep, type Table } from './sweep-parts.js';

const FOLLOW_UP = 'loop.follow-up';
const DEFERRED = 'approval.deferred';
const HOUR = 3_600_000;

/** Each setting that a runtime declares is on, and too generous to end a run. */
const GIVEN: Given = {
  instructions: INSTRUCTIONS,
  tools: { step: {}, write: { mutates: true } },
  if_declared: {
    'loop.feedback': { tools: { fetch: { fails: 'The host is down.' }, probe: { fails: 'No route.' } } },
    'approval.ask': {
      tools: { mail: { risk: 'medium' }, erase: { risk: 'destructive' }, publish: { risk: 'high' } },
      approver: { mail: { deny: 'Not to customers.' }, erase: 'deny', publish: 'allow' },
    },
    [DEFERRED]: { tools: { deploy: { risk: 'high' } }, approver: { deploy: 'defer' } },
    'loop.retry': { timing: { max_retries: 2 } },
    'loop.sampling': { sampling: { temperature: 0, top_p: 0.5 } },
    'loop.turn-ceiling': { limits: { max_turns: 90 } },
    'loop.token-ceiling': { limits: { max_input_tokens: 90_000, max_output_tokens_per_turn: 2777 } },
    'loop.unpriced': { prices: PRICES },
    'loop.deadline': { limits: { max_duration_ms: HOUR } },
  },
};

const TOLD_THE_TIME: Outcome = {
  if_declared: {
    'loop.time-left': {
      if_declared: {
        'loop.deadline': {
          calls: { every: { time_left_ms: { at_least: HOUR / 2, at_most: HOUR } } },
          charge: { calls: 'BUDGET-9' },
        },
      },
    },
  },
};

const WORKED = { failed: false };
const FAILED = { failed: true };
const step = (n: string): { step: { n: string } } => ({ step: { n } });

/** Something out of the ordinary after which a run goes on, and what the next request must hold. */
interface Incident {
  readonly needs: string[];
  readonly turns: ScriptedTurn[];
  readonly expect: ScriptedTurn['expect'];
}

/** `at` makes the values of each occurrence its own. */
const incidentsAt = (at: string): Incident[] => [
  {
    needs: [],
    turns: [{ say: `Three at once, ${at}.`, call: [step(`${at} b`), { write: { at } }, step(`${at} a`)] }],
    expect: { results: [WORKED, WORKED, WORKED] },
  },
  {
    needs: ['loop.reasoning-replay'],
    turns: [{ think: [`Thinking, ${at}.`, `Still, ${at}.`], call: step(`${at} thought`) }],
    expect: { results: [WORKED] },
  },
  {
    needs: ['loop.feedback'],
    turns: [{ call: [{ fetch: { at } }, step(`${at} between`), { probe: { at } }] }],
    expect: { results: [FAILED, { ...WORKED, lacks: 'is down' }, { ...FAILED, lacks: 'is down' }] },
  },
  {
    needs: ['approval.ask'],
    turns: [{ call: [{ publish: { at } }, { mail: { at } }, { erase: { at } }, step(`${at} after`)] }],
    expect: { results: [WORKED, FAILED, { ...FAILED, lacks: 'customers' }, WORKED] },
  },
  { needs: ['loop.retry'], turns: [{ status: 503 }, { status: 429 }], expect: { results: [WORKED] } },
  {
    needs: ['loop.typed-stops'],
    turns: [{ call: [{ write: { at, cut: 1 } }, { write: { at, cut: 2 } }], finish: 'max-tokens' }],
    expect: { results: [FAILED, FAILED] },
  },
  {
    needs: ['loop.retry', 'loop.stream-retry'],
    turns: [{ say: `Never mind, ${at}.`, call: { write: { at, lost: true } }, breaks: 'reset' }],
    expect: { text: { lacks: 'Never mind' } },
  },
];

/** An ordinary call follows each incident, so that no runtime gives up for a series of failures. */
function turnsOf(at: string, incidents: readonly Incident[]): ScriptedTurn[] {
  const afterAStep = { results: [WORKED] };
  return [
    { call: step(at), usage: { input: 300, cached: 200 } },
    ...incidents.flatMap(({ needs, turns: [first, ...others], expect }, index) =>
      [{ expect: afterAStep, ...first }, ...others, { expect, call: step(`${at} ${index + 1}`) }].map(
        (turn) => (needs.length > 0 ? { if_declared: needs, ...turn } : turn),
      ),
    ),
  ];
}

const answer = (at: string): ScriptedTurn => ({ say: `Finished, ${at}.` });
const answered = (at: string): Outcome => ({
  stop: 'completed',
  output: { contains: `Finished, ${at}.` },
  ...TOLD_THE_TIME,
});
const deferral = (at: string): ScriptedTurn => ({
  call: [step(`${at} before`), { deploy: { at } }, step(`${at} behind`)],
});
const WAITING: Outcome = { stop: 'awaiting-approval' };

/** Each incident comes before and after each other one, over the two parts. */
const forwards = (at: string): ScriptedTurn[] => turnsOf(at, incidentsAt(at));
const backwards = (at: string): ScriptedTurn[] => turnsOf(at, incidentsAt(at).reverse());
const CITED = ['VALUE-5', 'VALUE-4', 'BUDGET-9'];

const inOneRun = sweep(
  'everything-in-one-run',
  'Each incident leaves the next as it would be alone',
  ['LOOP-2', ...CITED],
  {
    given: GIVEN,
    model: [...forwards('first'), ...backwards('second'), answer('one')].map((turn, index) =>
      index > 4 ? { ...turn, optional: true } : turn,
    ),
    // A ceiling of the runtime's own is legal, if it says so.
    then: {
      one_of: [
        { stop: 'completed', output: { contains: 'Finished' } },
        { stop: { any_of: ['max-turns', 'failed'] } },
      ],
      if_declared: { ...TOLD_THE_TIME.if_declared, 'loop.turn-ceiling': { stop: 'completed' } },
    },
  },
);

const overTwoPrompts = sweep(
  'everything-in-two-prompts',
  'Each incident is handled in a later prompt as in the first, and all of it stays',
  ['FOLLOW-1', 'VALUE-13', ...CITED],
  {
    given: GIVEN,
    model: [...backwards('first'), answer('one')],
    then: answered('one'),
    next: [
      { model: [...forwards('second'), answer('two')], then: answered('two') },
      { model: [answer('three')], then: { stop: 'completed' } },
      {
        if_declared: [DEFERRED, 'approval.ask'],
        model: [deferral('third')],
        then: WAITING,
      },
      {
        if_declared: [DEFERRED, 'approval.ask'],
        resume: 'allow',
        model: [answer('four')],
        then: answered('four'),
      },
      {
        if_declared: [DEFERRED, 'approval.ask'],
        model: [answer('five')],
        then: { stop: 'completed', ran: [] },
      },
    ],
  },
);

const aroundDeferrals = sweep(
  'everything-around-deferrals',
  'Each incident is handled in a resumed run as in any other, and all of it stays',
  ['APPROVAL-8', 'EVENT-4', ...CITED],
  {
    given: GIVEN,
    model: [...forwards('first'), deferral('first')],
    then: WAITING,
    next: [
      {
        resume: 'allow',
        restart: true,
        model: [
          { expect: { results: [WORKED, WORKED, WORKED] }, call: step('resumed') },
          ...backwards('second'),
          deferral('second'),
        ],
        then: { ...WAITING, ...TOLD_THE_TIME },
      },
      {
        resume: 'deny',
        model: [
          { expect: { results: [WORKED, { ...FAILED, lacks: 'customers' }, WORKED] }, ...answer('one') },
        ],
        then: answered('one'),
      },
    ],
  },
);

/** How a run ends at its third reply, when each reply takes 100 tokens in and 20 out and costs 400. */
interface Ending {
  readonly requirement: string;
  readonly needs?: string[];
  readonly given?: Given['if_declared'];
  readonly turns: ScriptedTurn[];
  readonly cancel?: Cancellation;
  readonly stop: unknown;
  /** How many replies the run has paid for, if that is certain. */
  readonly paid?: number;
  /** What the next prompt's request must hold. */
  readonly later?: ScriptedTurn['expect'];
}

const WRITES: ScriptedTurn = { call: [{ write: { n: 1 } }, { write: { n: 2 } }, { write: { n: 3 } }] };
const NEVER_RAN = ['did not run', 'not run', 'never ran', 'not executed'];
const ceiling = (requirement: string, capability: string, stop: string, given: Given): Ending => ({
  requirement,
  given: { [capability]: given },
  turns: [WRITES],
  stop,
  paid: 3,
});

const ENDINGS: Table<Ending> = {
  'a-refused-request': { requirement: 'LOOP-11', turns: [{ status: 400 }], stop: 'failed', paid: 2 },
  'the-last-retry': { requirement: 'RETRY-3', turns: [{ status: 500, times: 3 }], stop: 'failed', paid: 2 },
  'a-cancel-in-a-reply': {
    requirement: 'CANCEL-2',
    turns: [WRITES],
    cancel: { during: 'model', nth: 3 },
    stop: 'cancelled',
  },
  'a-cancel-in-a-tool': {
    requirement: 'CANCEL-2',
    turns: [WRITES],
    cancel: { during: 'tool', of: 'write' },
    stop: 'cancelled',
    paid: 3,
    // The call that was held had started, whichever of the three it was.
    later: { results: { not: { every: { any_of: NEVER_RAN.map((contains) => ({ contains })) } } } },
  },
  'a-cancel-in-an-approval': {
    requirement: 'CANCEL-2',
    needs: ['approval.ask'],
    turns: [{ call: { publish: {} } }],
    cancel: { during: 'approval', of: 'publish' },
    stop: 'cancelled',
    paid: 3,
  },
  'cut-text': {
    requirement: 'LOOP-15',
    turns: [{ say: 'The first half of', finish: 'max-tokens' }],
    stop: 'provider-incomplete',
    paid: 3,
  },
  'a-refusal': {
    requirement: 'LOOP-15',
    turns: [{ say: 'I cannot help.', finish: 'refusal' }],
    stop: 'provider-incomplete',
    paid: 3,
  },
  'the-turn-ceiling': ceiling('BUDGET-1', 'loop.turn-ceiling', 'max-turns', { limits: { max_turns: 3 } }),
  'a-token-ceiling': ceiling('BUDGET-3', 'loop.token-ceiling', 'max-output-tokens', {
    limits: { max_output_tokens: 60 },
  }),
  'a-cost-ceiling': ceiling('BUDGET-5', 'loop.spend-ceiling', 'max-cost', {
    prices: PRICES,
    limits: { max_cost_micro_usd: 1200 },
  }),
};

const endings = each(ENDINGS, (name, { requirement, needs, given, turns, cancel, stop, paid, later }) => {
  const then = (isResumed: boolean): Outcome => ({
    stop,
    ...(paid && {
      if_declared: {
        'loop.unpriced': { cost: { micro_usd: 400 * paid }, charge: { cost: 'USAGE-3' } },
        // Some libraries have no total for a run that threw.
        'loop.unreported-usage': {
          usage: { any_of: ['absent', { input_tokens: 100 * paid, output_tokens: 20 * paid }] },
          charge: { usage: isResumed ? 'APPROVAL-13' : 'USAGE-2' },
        },
      },
    }),
  });
  const ended = (at: string): LaterRun => ({
    model: [{ say: `Starting, ${at}.`, call: step(at) }, { call: step(`${at} again`) }, ...turns],
    cancel,
    then: then(false),
  });
  const goesOn = (if_declared: string[]): LaterRun => ({
    if_declared,
    model: [{ expect: later, ...answer('at last') }],
    then: { stop: 'completed', ran: [] },
  });
  const resumable = [DEFERRED, 'approval.ask'];
  return sweep(
    `everywhere-${name}`,
    `A run ends alike at ${name.replaceAll('-', ' ')} in a first prompt, a later one and a resumed run, and its work stays`,
    [...new Set([requirement, 'VALUE-13', 'USAGE-2', 'USAGE-3', 'APPROVAL-13'])],
    {
      needs,
      given: { ...GIVEN, if_declared: { ...GIVEN.if_declared, ...given } },
      ...ended('first'),
      next: [
        { if_declared: [FOLLOW_UP], ...ended('second') },
        goesOn([FOLLOW_UP]),
        {
          if_declared: resumable,
          fresh: true,
          model: [{ call: step('third') }, { call: { deploy: {} } }],
          then: WAITING,
        },
        {
          if_declared: resumable,
          resume: 'allow',
          model: turns,
          cancel: cancel && { ...cancel, nth: 1 },
          then: then(true),
        },
        goesOn([...resumable, FOLLOW_UP]),
      ],
    },
  );
});

export const conversationSweeps: readonly LoopFixture[] = [
  inOneRun,
  overTwoPrompts,
  aroundDeferrals,
  ...endings,
];
