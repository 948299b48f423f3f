import { setup } from 'xstate';
import { actions, cite, emit, guards, passedOn, set, tell } from '../../kit/define.js';
import {
  all,
  any,
  apply,
  atLeast,
  equals,
  fieldsOf,
  isOneOf,
  isTrue,
  not,
  plus,
} from '../../kit/expression.js';
import { backOffMs } from '../functions/calculations.js';
import { type EventOfType, type Purpose, REPLY_FACTS, SPEND } from '../signals.js';

type Context = {
  readonly purpose: Purpose;
  readonly turn: number;
  readonly force_answer: boolean;
  readonly retries: number;
  readonly max_retries: number;
  readonly back_off_ms: number;
};
type Event = EventOfType<'model.replied' | 'model.failed' | 'wait.elapsed'>;

const { context, event } = fieldsOf<Context, Event>();

const TRANSIENT_CODES = [
  'server_error',
  'server_is_overloaded',
  'rate_limit_exceeded',
  'overloaded_error',
  'api_error',
  'rate_limit_error',
  'timeout_error',
];

export const request = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    retriesSpent: atLeast(context.retries, context.max_retries),
    providerAsksForRetry: equals(event.should_retry, 'true'),
    providerForbidsRetry: equals(event.should_retry, 'false'),
    failureIsTransient: any(
      equals(event.source, 'connection'),
      isOneOf(event.status, 408, 429),
      atLeast(event.status, 500),
      all(
        equals(event.source, 'stream'),
        isOneOf(event.code, ...TRANSIENT_CODES),
        not(isTrue(event.after_output)),
      ),
    ),
  }),
  actions: actions({
    requestModel: emit('request-model', {
      purpose: context.purpose,
      turn: context.turn,
      attempt: plus(context.retries, 1),
      force_answer: context.force_answer,
    }),
    backOff: emit('wait', {
      ms: apply(backOffMs, context.back_off_ms, context.retries, event.retry_after_ms),
    }),
    countRetry: set({ retries: plus(context.retries, 1) }),
    reportSpend: tell('loop', 'turn.spent', passedOn(SPEND)),
    reportReply: tell('parent', 'request.replied', {
      ...passedOn(REPLY_FACTS),
      input_tokens: event.input_tokens,
    }),
    reportFailure: tell('parent', 'request.failed', { code: event.code }),
  }),
}).createMachine({
  id: 'request',
  description: 'One turn of the model, with its retries.',
  context: { purpose: 'turn', turn: 1, force_answer: false, retries: 0, max_retries: 0, back_off_ms: 0 },
  meta: {
    fields: {
      purpose: 'Whether it asks for a turn or a summary.',
      turn: 'The turn, from 1.',
      force_answer: 'The model must call `answer`.',
      retries: 'The retries so far.',
    },
    tells: {
      'turn.spent': 'A response has used these tokens, at this cost.',
      'request.replied': 'The request got a whole response.',
      'request.failed': 'The request failed, and is not tried again.',
    },
  },
  initial: 'sending',
  states: {
    sending: {
      entry: 'requestModel',
      on: {
        'model.replied': { target: 'replied', meta: cite('LOOP-1', 'USAGE-1') },
        'model.failed': [
          { guard: 'retriesSpent', target: 'failed', meta: cite('RETRY-3') },
          {
            guard: 'providerAsksForRetry',
            target: 'waiting',
            actions: ['backOff', 'countRetry'],
            meta: cite('RETRY-20'),
          },
          { guard: 'providerForbidsRetry', target: 'failed', meta: cite('RETRY-20') },
          {
            guard: 'failureIsTransient',
            target: 'waiting',
            actions: ['backOff', 'countRetry'],
            meta: cite('RETRY-1', 'RETRY-4', 'RETRY-5', 'RETRY-7'),
          },
          { target: 'failed', meta: cite('RETRY-2', 'RETRY-6') },
        ],
      },
    },
    waiting: { on: { 'wait.elapsed': { target: 'sending', meta: cite('RETRY-1') } } },
    replied: { type: 'final', entry: ['reportSpend', 'reportReply'] },
    failed: { type: 'final', entry: 'reportFailure' },
  },
});
