import { setup } from 'xstate';
import type { Risk } from '../../../schemas/generated/index.js';
import { actions, cite, emit, guards, set, tell } from '../../kit/define.js';
import { all, any, apply, atLeast, fieldsOf, isTrue, not, plus } from '../../kit/expression.js';
import { shareOf, smallestCeiling } from '../functions/calculations.js';
import type { EventOfType, Share } from '../signals.js';
import { riskExceeds } from './tool-call.js';

type Allowance = { readonly left: Share | null; readonly child_turns: number; readonly max_children: number };
type Context = Allowance & {
  readonly first: number;
  readonly calls: number;
  /** How many calls from `first` on may run together. */
  readonly size: number;
  readonly has_hooks: boolean;
  readonly approve_up_to: Risk;
};
type Event = EventOfType<'call.inspected'> | ({ type: 'budget.left' } & Allowance);

const { context, event } = fieldsOf<Context, Event>();

const candidate = plus(context.first, context.size);
const equalShare = apply(shareOf, context.left, context.size, context.child_turns);

export const delegation = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    childIsHarmless: all(
      isTrue(event.delegates),
      not(isTrue(event.mutates)),
      not(riskExceeds(event.child_risk, context.approve_up_to)),
      not(isTrue(context.has_hooks)),
    ),
    groupIsComplete: any(atLeast(context.size, context.max_children), atLeast(candidate, context.calls)),
    enoughToShare: all(atLeast(context.size, 2), atLeast(apply(smallestCeiling, equalShare), 1)),
  }),
  actions: actions({
    askWhatIsLeft: tell('loop', 'budget.wanted'),
    noteWhatIsLeft: set({
      left: event.left,
      child_turns: event.child_turns,
      max_children: event.max_children,
    }),
    inspectCandidate: emit('inspect-call', { call: candidate }),
    countChild: set({ size: plus(context.size, 1) }),
    planTogether: tell('parent', 'delegation.planned', { size: context.size, share: equalShare }),
    planAlone: tell('parent', 'delegation.planned', {
      size: 1,
      share: apply(shareOf, context.left, 1, context.child_turns),
    }),
  }),
}).createMachine({
  id: 'delegation',
  description: 'Decides how many neighbouring delegates run together, and what each may spend.',
  context: {
    first: 0,
    calls: 1,
    size: 0,
    has_hooks: false,
    approve_up_to: 'low',
    left: null,
    child_turns: 1,
    max_children: 1,
  },
  meta: {
    fields: {
      first: 'The position of the first delegate of the group.',
      calls: 'How many calls the reply makes.',
      size: 'How many calls from `first` on may run together.',
      left: 'What the run may still spend.',
    },
    tells: {
      'budget.wanted': 'Asks what the run may still spend.',
      'delegation.planned': 'So many delegates start now, each with this share.',
    },
  },
  initial: 'asking',
  states: {
    asking: {
      entry: 'askWhatIsLeft',
      on: { 'budget.left': { target: 'inspecting', actions: 'noteWhatIsLeft', meta: cite('DELEGATE-5') } },
    },
    inspecting: {
      entry: 'inspectCandidate',
      on: {
        'call.inspected': [
          { guard: 'childIsHarmless', target: 'gathering', actions: 'countChild', meta: cite('DELEGATE-11') },
          { target: 'dividing', meta: cite('DELEGATE-12') },
        ],
      },
    },
    gathering: {
      always: [
        { guard: 'groupIsComplete', target: 'dividing', meta: cite('DELEGATE-11') },
        { target: 'inspecting', meta: cite('DELEGATE-11') },
      ],
    },
    dividing: {
      always: [
        { guard: 'enoughToShare', target: 'together', meta: cite('DELEGATE-13') },
        { target: 'alone', meta: cite('DELEGATE-5', 'DELEGATE-12', 'DELEGATE-13') },
      ],
    },
    together: { type: 'final', entry: 'planTogether' },
    alone: { type: 'final', entry: 'planAlone' },
  },
});
