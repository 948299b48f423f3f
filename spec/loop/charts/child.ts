import { setup } from 'xstate';
import { actions, cite, emit, guards, tell } from '../../kit/define.js';
import { apply, equals, fieldsOf } from '../../kit/expression.js';
import { smallestCeiling } from '../functions/calculations.js';
import { type EventOfType, NO_BOUNDS, type Share } from '../signals.js';

type Context = { readonly call: number; readonly share: Share };
type Event = EventOfType<'child.asked' | 'child.spent' | 'child.finished'>;

const { context, event } = fieldsOf<Context, Event>();

export const child = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({ nothingLeft: equals(apply(smallestCeiling, context.share), 0) }),
  actions: actions({
    runChild: emit('run-child', { call: context.call, share: context.share }),
    reportTurn: tell('loop', 'child.asked'),
    reportSpend: tell('loop', 'child.spent', {
      input_tokens: event.input_tokens,
      output_tokens: event.output_tokens,
      cached_input_tokens: event.cached_input_tokens,
      cache_creation_input_tokens: event.cache_creation_input_tokens,
      cost: event.cost,
    }),
    reportNothingLeft: tell('parent', 'child.unfunded'),
    reportEnding: tell('parent', 'tool.finished', { failed: false }),
  }),
}).createMachine({
  id: 'child',
  description:
    'One delegate, as its parent sees it. The child itself is a run of the `loop` chart, with its share as its ceilings.',
  context: { call: 0, share: NO_BOUNDS },
  meta: {
    fields: { call: 'The position of the call among those of its turn.', share: 'What a child may spend.' },
    tells: { 'child.unfunded': 'The share has a ceiling of zero, so no child starts.' },
  },
  initial: 'funding',
  states: {
    funding: {
      always: [
        { guard: 'nothingLeft', target: 'unfunded', meta: cite('DELEGATE-7') },
        { target: 'running', meta: cite('DELEGATE-1', 'DELEGATE-5') },
      ],
    },
    running: {
      description: 'What the child spends counts at once, so that an interruption loses none of it.',
      entry: 'runChild',
      on: {
        'child.asked': { actions: 'reportTurn', meta: cite('DELEGATE-6') },
        'child.spent': { actions: 'reportSpend', meta: cite('DELEGATE-6') },
        'child.finished': { target: 'ended', meta: cite('DELEGATE-2', 'DELEGATE-10') },
      },
    },
    unfunded: { type: 'final', entry: 'reportNothingLeft' },
    ended: { type: 'final', entry: 'reportEnding' },
  },
});
