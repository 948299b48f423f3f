import { setup } from 'xstate';
import type { Risk } from '../../../schemas/generated/index.js';
import { actions, cite, emit, guards, set, start, tell } from '../../kit/define.js';
import {
  all,
  any,
  atLeast,
  equals,
  fieldsOf,
  holds,
  isSet,
  isTrue,
  not,
  plus,
} from '../../kit/expression.js';
import { MAX_CALLS_AT_ONCE } from '../functions/limits.js';
import type { EventOfType, Share } from '../signals.js';
import { riskExceeds } from './tool-call.js';

type Context = {
  readonly calls: number;
  readonly next: number;
  readonly open: number;
  readonly answer_call: number | null;
  readonly answered: boolean;
  readonly has_hooks: boolean;
  readonly has_approver: boolean;
  readonly approve_up_to: Risk;
  /** Where the group of delegates that is being started ends, and what each of them may spend. */
  readonly group_end: number;
  readonly share: Share | null;
};
type Event =
  | EventOfType<'call.inspected'>
  | { type: 'call.closed'; answered: boolean }
  | { type: 'delegation.planned'; size: number; share: Share }
  | { type: 'halt' };

const { context, event } = fieldsOf<Context, Event>();

const noneLeft = atLeast(context.next, context.calls);
const noneOpen = equals(context.open, 0);
const isAnswer = equals(context.next, context.answer_call);

export const batch = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    noneLeft,
    noneOpen,
    allClosed: all(noneLeft, noneOpen),
    hasRoom: not(atLeast(context.open, MAX_CALLS_AT_ONCE)),
    delegateIsNext: all(isTrue(event.delegates), noneOpen),
    groupHasStarted: atLeast(context.next, context.group_end),
    mayRunAlongside: all(
      not(isTrue(event.delegates)),
      not(isTrue(event.mutates)),
      not(riskExceeds(event.risk, context.approve_up_to)),
      not(isTrue(context.has_hooks)),
    ),
  }),
  actions: actions({
    inspectCall: emit('inspect-call', { call: context.next }),
    startCall: start(
      'tool-call',
      {
        call: context.next,
        is_answer: holds(isAnswer),
        beside_answer: holds(all(isSet(context.answer_call), not(isAnswer))),
        has_approver: context.has_approver,
        approve_up_to: context.approve_up_to,
        share: context.share,
        published: event.published,
        routed: event.routed,
        delegates: event.delegates,
        argument_bytes: event.argument_bytes,
        well_formed: event.well_formed,
        valid: event.valid,
        risk: event.risk,
        scoped: event.scoped,
        before_hooks: event.before_hooks,
        after_hooks: event.after_hooks,
      },
      context.next,
    ),
    startDelegation: start('delegation', {
      first: context.next,
      calls: context.calls,
      has_hooks: context.has_hooks,
      approve_up_to: context.approve_up_to,
    }),
    notePlan: set({ group_end: plus(context.next, event.size), share: event.share }),
    countOpened: set({ next: plus(context.next, 1), open: plus(context.open, 1) }),
    countClosed: set({
      open: plus(context.open, -1),
      answered: holds(any(isTrue(context.answered), isTrue(event.answered))),
    }),
    skipRest: emit('skip-calls', { from: context.next, outcome: 'skipped' }),
    giveUpRest: set({ next: context.calls }),
    reportDone: tell('parent', 'batch.done', { answered: context.answered }),
  }),
}).createMachine({
  id: 'batch',
  description: "Takes one reply's calls in the model's order, and decides which may run together.",
  context: {
    calls: 0,
    next: 0,
    open: 0,
    answer_call: null,
    answered: false,
    has_hooks: false,
    has_approver: false,
    approve_up_to: 'low',
    group_end: 0,
    share: null,
  },
  meta: {
    fields: {
      calls: 'How many calls the reply makes.',
      next: 'The position of the first call that has not started.',
      open: 'How many calls have started and have no result yet.',
      answer_call: 'The position of the first call to `answer`.',
      answered: 'One of the calls gave a valid structured answer.',
      group_end: 'The position after the group of delegates that is being started.',
      share: 'What each delegate of that group may spend.',
    },
    tells: {
      'batch.done': 'Every call of the reply has its result.',
    },
  },
  initial: 'inspecting',
  on: {
    'call.closed': { actions: 'countClosed', meta: cite('LOOP-7') },
    halt: { target: '.draining', actions: ['skipRest', 'giveUpRest'], meta: cite('CANCEL-1', 'FOLLOW-2') },
  },
  states: {
    inspecting: {
      entry: 'inspectCall',
      on: {
        'call.inspected': [
          { guard: 'delegateIsNext', target: 'planning', meta: cite('DELEGATE-12') },
          {
            guard: 'mayRunAlongside',
            target: 'filling',
            actions: ['startCall', 'countOpened'],
            meta: cite('BATCH-1'),
          },
          {
            guard: 'noneOpen',
            target: 'draining',
            actions: ['startCall', 'countOpened'],
            meta: cite('BATCH-2'),
          },
          { target: 'draining', meta: cite('BATCH-2') },
        ],
      },
    },
    planning: {
      entry: 'startDelegation',
      on: {
        'delegation.planned': {
          target: 'delegating',
          actions: 'notePlan',
          meta: cite('DELEGATE-11', 'DELEGATE-13'),
        },
      },
    },
    delegating: {
      entry: 'inspectCall',
      on: {
        'call.inspected': {
          target: 'grouping',
          actions: ['startCall', 'countOpened'],
          meta: cite('DELEGATE-1'),
        },
      },
    },
    grouping: {
      always: [
        { guard: 'groupHasStarted', target: 'draining', meta: cite('DELEGATE-12') },
        { target: 'delegating', meta: cite('DELEGATE-11') },
      ],
    },
    filling: {
      description: 'Only harmless calls are open, so another may join them.',
      always: [
        { guard: 'noneLeft', target: 'draining', meta: cite('LOOP-4') },
        { guard: 'hasRoom', target: 'inspecting', meta: cite('BATCH-1') },
      ],
    },
    draining: {
      description: 'Nothing starts until every open call has closed.',
      always: [
        { guard: 'allClosed', target: 'done', meta: cite('LOOP-7') },
        { guard: 'noneOpen', target: 'inspecting', meta: cite('BATCH-2') },
      ],
    },
    done: { type: 'final', entry: 'reportDone' },
  },
});
