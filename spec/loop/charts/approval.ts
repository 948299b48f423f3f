import { setup } from 'xstate';
import type { Action } from '../../../schemas/generated/index.js';
import { actions, cite, emit, guards, tell } from '../../kit/define.js';
import { equals, fieldsOf, isTrue } from '../../kit/expression.js';
import type { CallOutcome, EventOfType } from '../signals.js';

type Context = { readonly call: number; readonly has_approver: boolean };
type Event = EventOfType<'approval.answered' | 'approval.failed'>;

const { context, event } = fieldsOf<Context, Event>();

const announce = (approved: boolean | null): Action =>
  emit('announce-approval', { call: context.call, approved });
const refuse = (cause: CallOutcome): Action => tell('parent', 'approval.refused', { cause });

export const approval = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    someoneCanBeAsked: isTrue(context.has_approver),
    allowed: equals(event.decision, 'allow'),
    deferred: equals(event.decision, 'defer'),
  }),
  actions: actions({
    announceRequired: announce(null),
    announceGranted: announce(true),
    announceRefused: announce(false),
    askApprover: emit('ask-approver', { call: context.call }),
    reportGrant: tell('parent', 'approval.granted'),
    reportDeferral: tell('parent', 'approval.deferred'),
    reportDenial: refuse('denied'),
    reportNobody: refuse('no-approver'),
    reportFailure: refuse('approver-failed'),
  }),
}).createMachine({
  id: 'approval',
  description: 'One question to an approver. Only an explicit "allow" grants it.',
  context: { call: 0, has_approver: false },
  meta: {
    fields: {
      call: 'The position of the call among those of its turn.',
    },
    tells: {
      'approval.granted': 'The approver allowed it.',
      'approval.deferred': 'The approver will answer later.',
      'approval.refused': 'It was not allowed. The cause is a call outcome.',
    },
  },
  initial: 'required',
  states: {
    required: {
      entry: 'announceRequired',
      always: [
        { guard: 'someoneCanBeAsked', target: 'asking', meta: cite('APPROVAL-3') },
        { target: 'refused', actions: 'reportNobody', meta: cite('APPROVAL-1', 'APPROVAL-11') },
      ],
    },
    asking: {
      entry: 'askApprover',
      on: {
        'approval.answered': [
          { guard: 'allowed', target: 'granted', meta: cite('APPROVAL-3') },
          { guard: 'deferred', target: 'deferred', actions: 'reportDeferral', meta: cite('APPROVAL-7') },
          { target: 'refused', actions: 'reportDenial', meta: cite('APPROVAL-2') },
        ],
        'approval.failed': { target: 'refused', actions: 'reportFailure', meta: cite('APPROVAL-4') },
      },
    },
    deferred: {
      description: 'The answer will come later, perhaps to another process.',
      on: {
        'approval.answered': [
          { guard: 'allowed', target: 'granted', meta: cite('APPROVAL-8') },
          { target: 'refused', actions: 'reportDenial', meta: cite('APPROVAL-8') },
        ],
      },
    },
    granted: { type: 'final', entry: ['announceGranted', 'reportGrant'] },
    refused: { type: 'final', entry: 'announceRefused' },
  },
});
