import { setup } from 'xstate';
import type { HookPoint } from '../../../schemas/generated/index.js';
import { actions, cite, emit, guards, set, tell } from '../../kit/define.js';
import { all, atLeast, equals, fieldsOf, plus } from '../../kit/expression.js';
import type { EventOfType } from '../signals.js';

type Context = {
  readonly point: HookPoint;
  readonly count: number;
  readonly hook: number;
  readonly call: number | null;
};
type Event = EventOfType<'hook.answered'>;

const { context, event } = fieldsOf<Context, Event>();

const afterCall = equals(context.point, 'after-call');

export const hooks = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    failedAfterCall: all(afterCall, equals(event.decision, 'failed')),
    afterCall,
    proceeds: equals(event.decision, 'proceed'),
    blocks: equals(event.decision, 'block'),
    allHaveRun: atLeast(context.hook, context.count),
  }),
  actions: actions({
    callHook: emit('call-hook', { point: context.point, hook: context.hook, call: context.call }),
    countHook: set({ hook: plus(context.hook, 1) }),
    addNote: emit('add-note', { call: context.call }),
    warnOfFailure: emit('warn', { code: 'hook-failed' }),
    reportProceeded: tell('parent', 'hooks.proceeded'),
    reportBlocked: tell('parent', 'hooks.blocked'),
    reportFailed: tell('parent', 'hooks.failed'),
  }),
}).createMachine({
  id: 'hooks',
  description:
    'The hooks at one point, in order. The first that does not proceed decides, except after a call.',
  context: { point: 'stop', count: 1, hook: 0, call: null },
  meta: {
    fields: {
      point: 'The point whose hooks are called.',
      count: 'How many hooks apply.',
      hook: 'The position of the hook to call next.',
      call: 'The position of the call that they concern. Null at the stop point.',
    },
    tells: {
      'hooks.proceeded': 'Every hook has run, and none stopped the work.',
      'hooks.blocked': 'A hook blocked it.',
      'hooks.failed': 'A hook gave no decision.',
    },
  },
  initial: 'calling',
  states: {
    calling: {
      entry: 'callHook',
      on: {
        'hook.answered': [
          {
            guard: 'failedAfterCall',
            target: 'advancing',
            actions: ['warnOfFailure', 'addNote'],
            meta: cite('HOOK-6'),
          },
          { guard: 'afterCall', target: 'advancing', actions: 'addNote', meta: cite('HOOK-5', 'HOOK-6') },
          { guard: 'proceeds', target: 'advancing', meta: cite('HOOK-13') },
          { guard: 'blocks', target: 'blocked', meta: cite('HOOK-3', 'HOOK-8', 'HOOK-13') },
          { target: 'failed', actions: 'warnOfFailure', meta: cite('HOOK-4', 'HOOK-10') },
        ],
      },
    },
    advancing: {
      entry: 'countHook',
      always: [
        { guard: 'allHaveRun', target: 'proceeded', meta: cite('HOOK-13') },
        { target: 'calling', meta: cite('HOOK-13') },
      ],
    },
    proceeded: { type: 'final', entry: 'reportProceeded' },
    blocked: { type: 'final', entry: 'reportBlocked' },
    failed: { type: 'final', entry: 'reportFailed' },
  },
});
