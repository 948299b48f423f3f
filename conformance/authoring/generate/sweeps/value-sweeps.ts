// Sends each awkward value down each path that a value travels.
import type { Given, LoopFixture, ScriptedTurn, Text } from '../../../../schemas/generated/index.js';
import {
  CONTROL_CHARACTERS,
  FALSY_TEXTS,
  LARGE_ARGUMENT,
  LARGE_PROMPT,
  LARGE_TEXT,
  LONG_TEXTS,
  OBJECTS,
  PARAGRAPHS,
  RICH_SCHEMA,
  SCHEMA_WITH_REFERENCES,
  SHORT_TEXTS,
  WRAPPER_LIKE,
} from './awkward-values.js';
import { inTurn } from './combination-parts.js';
import {
  DONE,
  INSTRUCTIONS,
  inArguments,
  ranFor,
  sweep,
  type Table,
  toolsFor,
  turnsFor,
  WITH_INSTRUCTIONS,
} from './sweep-parts.js';

const TEXTS: Table<Text> = { ...SHORT_TEXTS, ...LONG_TEXTS };
const PLAIN_TEXTS: Table<string> = { ...SHORT_TEXTS, paragraphs: PARAGRAPHS };
const ALL_SHORT_TEXTS = `Start. ${Object.values(SHORT_TEXTS).join('\n')} End.`;
/** Short enough that no runtime has reason to compact a conversation that holds it several times. */
const MIXED = `${ALL_SHORT_TEXTS} ${PARAGRAPHS}`;
const ANSWERED = { stop: 'completed', output: { length: { at_least: 1 } } };
const CALLS: Table<Record<string, unknown>> = { ...OBJECTS, control: { text: CONTROL_CHARACTERS } };
const FALSY: Table<string> = Object.fromEntries(
  FALSY_TEXTS.map((text, index) => [`falsy-${index + 1}`, text]),
);
const CALLED = ['LOOP-2', 'VALUE-4', 'VALUE-5'];

const promptAndAnswer = (name: string, prompt: Text, say: Text): LoopFixture =>
  sweep(
    `prompt-and-answer-${name}`,
    `A prompt and an answer arrive whole: ${name}`,
    ['VALUE-1', 'VALUE-6', 'VALUE-7'],
    {
      prompt,
      // A command line's last line end cannot be told from the one that it prints after the answer.
      model: [{ say: typeof say === 'string' ? say.replace(/\n$/, '\n ') : say }],
      then: { ...ANSWERED, charge: { output: 'VALUE-6' } },
    },
  );

const instructions = (name: string, text: Text): LoopFixture =>
  sweep(`instructions-${name}`, `Instructions arrive whole: ${name}`, ['VALUE-1', 'VALUE-7'], {
    given: { instructions: text },
    model: [{ ...WITH_INSTRUCTIONS, ...DONE }],
    then: { stop: 'completed' },
  });

/** The first result is short, and shows what the runtime puts around a result that it has not cut. */
const toolRounds = (name: string, texts: Table<Text>): LoopFixture =>
  sweep(`arguments-and-results-${name}`, `Arguments and results arrive whole, and stay: ${name}`, CALLED, {
    given: {
      tools: { first: { returns: 'Ready.' }, ...toolsFor(texts, (returns) => ({ returns })), last: {} },
    },
    model: [{ call: { first: {} } }, ...turnsFor(texts, inArguments), { call: { last: {} } }, DONE],
    then: { ran: ['first', ...ranFor(texts), 'last'], stop: 'completed' },
  });

const approvals = (name: string, calls: Table<Record<string, unknown>>): LoopFixture =>
  sweep(
    `approver-sees-${name}`,
    `The approver sees the whole of each call: ${name}`,
    ['APPROVAL-3', 'VALUE-9'],
    {
      given: {
        tools: toolsFor(calls, () => ({ risk: 'high', returns: 'Sent.' })),
        approver: Object.fromEntries(ranFor(calls).map((tool) => [tool, 'allow'])),
      },
      model: [...turnsFor(calls, (input) => input), DONE],
      then: { asked: ranFor(calls), ran: ranFor(calls) },
    },
  );

const textCalls = (texts: Table<Text>): Table<Record<string, unknown>> =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, inArguments(text)]));

const errors = (name: string, texts: Table<Text>): LoopFixture =>
  sweep(`errors-${name}`, `A tool's error arrives whole, and stays: ${name}`, ['GATE-3', 'VALUE-11'], {
    given: { tools: { first: { fails: 'No.' }, ...toolsFor(texts, (fails) => ({ fails })) } },
    // Some runtimes give up after a few failures in a row.
    model: [{ call: ['first', ...ranFor(texts)].map((tool) => ({ [tool]: {} })) }, DONE],
    then: { stop: 'completed' },
  });

/** A round that holds every short hazard in each place, for the paths that store a conversation or send it again. */
const MIXED_TOOLS = {
  save: { returns: MIXED, description: ALL_SHORT_TEXTS },
  deploy: { risk: 'high' },
} as const;
const MIXED_ROUND: ScriptedTurn = { say: ALL_SHORT_TEXTS, call: { save: { text: MIXED, ...OBJECTS.falsy } } };
const { save } = MIXED_TOOLS;

const samplings = (name: string, wires: LoopFixture['wires'], settings: Given['sampling'][]): LoopFixture =>
  sweep(`sampling-${name}`, `Sampling settings arrive as they were given: ${name}`, ['VALUE-15'], {
    wires,
    ...inTurn(
      settings.map((sampling) => ({ given: { sampling }, model: [DONE], then: { stop: 'completed' } })),
    ),
  });

export const valueSweeps: readonly LoopFixture[] = [
  ...Object.entries(TEXTS).map(([name, text]) => promptAndAnswer(name, text, text)),
  promptAndAnswer('falsy', '0', '0'),
  promptAndAnswer('very-large', LARGE_PROMPT, LARGE_TEXT),
  instructions('mixed', `  \tThe house rules. ${ALL_SHORT_TEXTS}\n\n`),
  instructions('very-large', {
    start: 'The house rules.\n',
    repeat: 'Take good care.\n',
    times: 7000,
    end: 'That is all.',
  }),

  sweep('descriptions-and-schemas', 'Descriptions and schemas arrive whole, on every request', ['VALUE-2'], {
    given: {
      tools: {
        ...toolsFor(PLAIN_TEXTS, (description) => ({ description })),
        plan: { schema: RICH_SCHEMA },
        move: { schema: SCHEMA_WITH_REFERENCES },
      },
    },
    model: [{ call: { padded: {} } }, { call: { markup: {} } }, DONE],
    then: { stop: 'completed' },
  }),
  sweep('constraints', "A schema's constraints arrive, on every request", ['VALUE-20'], {
    given: { tools: { plan: { schema: RICH_SCHEMA }, step: {} } },
    model: [{ call: { step: {} } }, DONE],
    then: { stop: 'completed' },
  }),
  sweep('arguments-under-a-schema', 'Arguments that fit a schema are not converted', ['LOOP-3'], {
    given: { tools: { plan: { schema: RICH_SCHEMA } } },
    model: [
      {
        call: {
          plan: {
            mode: '',
            level: 0,
            count: 0,
            dry_run: false,
            owner: null,
            title: '42',
            when: '2026-01-02T03:04:05+01:00',
          },
        },
      },
      DONE,
    ],
    then: { ran: ['plan'] },
  }),

  samplings('edges', undefined, [{ temperature: 1 }, { temperature: 0.015 }, { top_p: 1 }, { top_p: 0.015 }]),
  // Messages takes no temperature above 1.
  samplings(
    'above-one',
    ['openai-responses', 'openai-chat', 'gemini'],
    [{ temperature: 1.3 }, { temperature: 2 }],
  ),

  toolRounds('short', SHORT_TEXTS),
  toolRounds('falsy', FALSY),
  ...Object.entries(LONG_TEXTS).map(([name, text]) => toolRounds(name, { [name]: text })),
  sweep('arguments-and-results-objects', 'Objects arrive whole as arguments and as results', CALLED, {
    given: {
      tools: { ...toolsFor(OBJECTS, (returns_json) => ({ returns_json })), control: { returns: 'Saved.' } },
    },
    model: [...turnsFor(CALLS, (input) => input), DONE],
    then: { ran: ranFor(CALLS), stop: 'completed' },
  }),
  sweep(
    'arguments-and-results-like-wrappers',
    'An object is not taken for a wrapper around one field',
    CALLED,
    {
      given: { tools: toolsFor(WRAPPER_LIKE, (returns_json) => ({ returns_json })) },
      model: [...turnsFor(WRAPPER_LIKE, (input) => input), DONE],
      then: { ran: ranFor(WRAPPER_LIKE), stop: 'completed' },
    },
  ),
  sweep('result-very-large', 'A very large result arrives whole, or says that it was cut', ['VALUE-5'], {
    given: { tools: { first: { returns: 'Ready.' }, dump: { returns: LARGE_TEXT } } },
    model: [{ call: { first: {} } }, { call: { dump: {} } }, DONE],
    then: { ran: ['first', 'dump'] },
  }),
  sweep(
    'arguments-very-large',
    'Very large arguments reach the tool whole, or the call does not run',
    ['LOOP-3'],
    {
      given: { tools: { save: { returns: 'Saved.' } } },
      model: [{ call: { save: { text: LARGE_ARGUMENT } } }, { ...DONE, optional: true }],
      then: { ran: { length: { at_most: 1 } } },
    },
  ),
  sweep('text-beside-calls', 'What the model says beside its calls stays whole', ['VALUE-4'], {
    given: { tools: toolsFor(PLAIN_TEXTS, () => ({})) },
    model: [
      ...turnsFor(PLAIN_TEXTS).map((turn, index) => ({ say: Object.values(PLAIN_TEXTS)[index], ...turn })),
      DONE,
    ],
    then: { stop: 'completed', output: { contains: 'Done.' } },
  }),
  sweep(
    'reasoning',
    'The reasoning of every turn stays whole, and out of the answer',
    ['VALUE-14', 'VALUE-6'],
    {
      wires: ['openai-responses', 'anthropic-messages'],
      given: { tools: toolsFor(PLAIN_TEXTS, () => ({})) },
      model: [
        ...turnsFor(PLAIN_TEXTS).map((turn, index) => ({
          think: [Object.values(PLAIN_TEXTS)[index] ?? '', `Step ${index + 1}.`],
          ...turn,
        })),
        { think: 'Nobody is to read this.', ...DONE },
      ],
      then: { stop: 'completed' },
    },
  ),

  errors('short', { ...SHORT_TEXTS, falsy: '0' }),
  errors('long', { long: LONG_TEXTS.long }),
  sweep('errors-objects', "A tool's error arrives whole when it is an object", ['GATE-3', 'VALUE-11'], {
    given: { tools: { fetch: { fails_json: { code: 'quota', retry_in: 30, ...OBJECTS.falsy } } } },
    model: [{ call: { fetch: {} } }, DONE],
    then: { stop: 'completed' },
  }),
  approvals('short', { ...textCalls(SHORT_TEXTS), ...CALLS }),
  approvals('long', textCalls(LONG_TEXTS)),
  sweep('denial-reasons', "A denial's reason is not changed on its way to the model", ['VALUE-10'], {
    given: {
      tools: toolsFor(PLAIN_TEXTS, () => ({ risk: 'high' })),
      approver: Object.fromEntries(
        ranFor(PLAIN_TEXTS).map((tool, index) => [tool, { deny: Object.values(PLAIN_TEXTS)[index] ?? '' }]),
      ),
    },
    model: [...turnsFor(PLAIN_TEXTS), DONE].map((turn, index) =>
      index > 0 ? { ...turn, optional: true } : turn,
    ),
    then: { ran: [] },
  }),

  sweep(
    'retries',
    'Each retry is the request that failed, on the first turn and on later ones',
    ['RETRY-1', 'VALUE-12'],
    {
      given: { instructions: INSTRUCTIONS, tools: { save } },
      prompt: MIXED,
      model: [
        { ...WITH_INSTRUCTIONS, status: 500 },
        MIXED_ROUND,
        { status: 429 },
        { status: 503 },
        { call: { save: {} } },
        { breaks: 'reset', at: 'headers' },
        DONE,
      ],
      then: { stop: 'completed', ran: ['save', 'save'] },
    },
  ),
  sweep(
    'later-prompts',
    'Later prompts arrive whole, after all that came before',
    ['FOLLOW-1', 'VALUE-13', 'VALUE-1'],
    {
      given: { instructions: INSTRUCTIONS, tools: { save } },
      prompt: MIXED,
      model: [{ ...WITH_INSTRUCTIONS, ...MIXED_ROUND }, { say: MIXED }],
      then: { stop: 'completed' },
      next: [
        { prompt: `Again. ${MIXED}`, model: [{ call: { save: {} } }, DONE], then: { stop: 'completed' } },
        { prompt: '0', model: [DONE], then: { stop: 'completed' } },
      ],
    },
  ),
  sweep('another-wire', 'A conversation is whole on another wire', ['FOLLOW-4', 'VALUE-13'], {
    needs: ['loop.follow-up'],
    given: { tools: { save } },
    prompt: MIXED,
    model: [MIXED_ROUND, { say: MIXED }],
    then: { stop: 'completed' },
    next: [{ switch_wire: true, model: [DONE], then: { stop: 'completed' } }],
  }),
  sweep(
    'resumption',
    'A run that is resumed in another process has lost nothing',
    ['APPROVAL-8', 'VALUE-1', 'VALUE-5'],
    {
      given: { instructions: INSTRUCTIONS, tools: MIXED_TOOLS, approver: { deploy: 'defer' } },
      prompt: MIXED,
      model: [MIXED_ROUND, { call: { deploy: { text: MIXED, ...OBJECTS.falsy, ...OBJECTS.numbers } } }],
      then: { stop: 'awaiting-approval', ran: ['save'] },
      next: [
        {
          resume: 'allow',
          restart: true,
          model: [{ call: { deploy: {} } }],
          then: { stop: 'awaiting-approval', ran: ['deploy'] },
        },
        { resume: { deny: MIXED }, model: [DONE], then: { stop: 'completed', ran: [] } },
      ],
    },
  ),
];
