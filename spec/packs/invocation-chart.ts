import { setup } from 'xstate';
import type { Action } from '../../schemas/generated/index.js';
import { actions, cite, emit, guards, set, start } from '../kit/define.js';
import { all, any, apply, equals, exceeds, fieldsOf, holds, isTrue, not } from '../kit/expression.js';
import { type EventsOf, plainValues, type ValuesOf } from '../kit/signals.js';
import { landRank } from './calculations.js';
import { readinessGuards } from './gates.js';
import { type Ending, invocationSignals } from './signals.js';

/** The invoker is not here, so it cannot change the verdict. */
type Context = ValuesOf<typeof invocationSignals.settings> & {
  readonly confirmed: boolean;
  readonly writes: boolean;
  readonly outcome: Ending;
};
type Event =
  | EventsOf<typeof invocationSignals, 'resolved' | 'adapter.finished'>
  | { type: 'approval.granted' }
  | { type: 'approval.refused'; cause: string };

const { context, event } = fieldsOf<Context, Event>();

const refuse = (outcome: Ending): Action => set({ outcome });

export const invocation = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    ...readinessGuards,
    packUnknown: not(isTrue(event.installed)),
    commandUnknown: not(isTrue(event.known)),
    inputInvalid: not(isTrue(event.valid)),
    audienceTooWide: exceeds(apply(landRank, context.audience), apply(landRank, event.land)),
    awaitsConfirmation: all(
      any(isTrue(event.confirm), isTrue(event.destructive)),
      not(isTrue(context.confirmed)),
    ),
    writeInconclusive: all(isTrue(context.writes), isTrue(event.inconclusive)),
    nobodyToAsk: equals(event.cause, 'no-approver'),
  }),
  actions: actions({
    resolve: emit('resolve'),
    refuseUnknownPack: refuse('unknown-pack'),
    refuseChanged: refuse('changed'),
    refuseDisabled: refuse('disabled'),
    refuseUnknownCommand: refuse('unknown-command'),
    refuseInvalid: refuse('invalid-input'),
    refuseUngranted: refuse('no-grant'),
    refuseAudience: refuse('land-exceeded'),
    refuseUnbound: refuse('no-binding'),
    refuseNoProgram: refuse('no-program'),
    refuseNoSandbox: refuse('no-sandbox'),
    refuseUnasked: refuse('no-confirmer'),
    refuseUnconfirmed: refuse('not-confirmed'),
    startApproval: start('approval', { has_approver: context.has_approver }),
    noteConfirmed: set({ confirmed: true }),
    mintBinding: emit('mint-binding'),
    runAdapter: emit('run-adapter', { writable: holds(equals(event.access, 'write')) }),
    noteAccess: set({ writes: holds(equals(event.access, 'write')) }),
    warnOfEffect: emit('warn-of-effect'),
    noteOutcome: set({ outcome: event.outcome }),
    maskOutput: emit('mask-output'),
    writeAudit: emit('write-audit', { outcome: context.outcome }),
    deliver: emit('answer', { outcome: context.outcome }),
  }),
}).createMachine({
  id: 'invocation',
  description: 'The Execute loop: the gates that one command meets. Every way out writes one audit record.',
  context: {
    ...plainValues(invocationSignals.settings),
    confirmed: false,
    writes: false,
    outcome: 'adapter-failed',
  },
  meta: {
    fields: {
      confirmed: 'A person has said yes.',
      writes: 'The command that runs is a write.',
      outcome: 'How the request ends.',
    },
  },
  initial: 'resolving',
  states: {
    resolving: {
      description:
        'Nobody is asked about a call that a gate refuses, and after a yes every gate is met again.',
      entry: 'resolve',
      on: {
        resolved: [
          {
            guard: 'packUnknown',
            target: 'ended',
            actions: 'refuseUnknownPack',
            meta: cite('PACK-7', 'EXEC-18'),
          },
          { guard: 'filesChanged', target: 'ended', actions: 'refuseChanged', meta: cite('PACK-8') },
          { guard: 'disabled', target: 'ended', actions: 'refuseDisabled', meta: cite('PACK-7') },
          { guard: 'commandUnknown', target: 'ended', actions: 'refuseUnknownCommand', meta: cite('EXEC-1') },
          {
            guard: 'inputInvalid',
            target: 'ended',
            actions: 'refuseInvalid',
            meta: cite('EXEC-1', 'EXEC-2', 'EXEC-3'),
          },
          { guard: 'grantMissing', target: 'ended', actions: 'refuseUngranted', meta: cite('EXEC-4') },
          { guard: 'audienceTooWide', target: 'ended', actions: 'refuseAudience', meta: cite('EXEC-5') },
          { guard: 'bindingMissing', target: 'ended', actions: 'refuseUnbound', meta: cite('EXEC-9') },
          { guard: 'programMissing', target: 'ended', actions: 'refuseNoProgram', meta: cite('PACK-10') },
          { guard: 'sandboxMissing', target: 'ended', actions: 'refuseNoSandbox', meta: cite('EXEC-14') },
          { guard: 'awaitsConfirmation', target: 'confirming', meta: cite('EXEC-6', 'EXEC-7', 'EXEC-21') },
          {
            target: 'executing',
            actions: ['noteAccess', 'mintBinding', 'runAdapter'],
            meta: cite('EXEC-9', 'EXEC-12'),
          },
        ],
      },
    },
    confirming: {
      entry: 'startApproval',
      on: {
        'approval.granted': { target: 'resolving', actions: 'noteConfirmed', meta: cite('EXEC-8') },
        'approval.refused': [
          { guard: 'nobodyToAsk', target: 'ended', actions: 'refuseUnasked', meta: cite('EXEC-6') },
          { target: 'ended', actions: 'refuseUnconfirmed', meta: cite('EXEC-6') },
        ],
      },
    },
    executing: {
      on: {
        'adapter.finished': [
          {
            guard: 'writeInconclusive',
            target: 'ended',
            actions: ['noteOutcome', 'warnOfEffect', 'maskOutput'],
            meta: cite('EXEC-20'),
          },
          {
            target: 'ended',
            actions: ['noteOutcome', 'maskOutput'],
            meta: cite('EXEC-10', 'EXEC-15', 'EXEC-17'),
          },
        ],
      },
    },
    ended: { type: 'final', entry: ['writeAudit', 'deliver'] },
  },
});
