import { setup } from 'xstate';
import type { Action } from '../../schemas/generated/index.js';
import { actions, cite, emit, guards, set } from '../kit/define.js';
import { apply, atLeast, equals, fieldsOf, isTrue, not, plus } from '../kit/expression.js';
import { type EventsOf, plainValues, type ValuesOf } from '../kit/signals.js';
import { pollDelay } from './calculations.js';
import { readinessGuards } from './gates.js';
import { type Ending, senseSignals } from './signals.js';

type Context = ValuesOf<typeof senseSignals.settings> & {
  readonly every_ms: number;
  readonly failures: number;
  readonly outcome: Ending;
};
type Event = EventsOf<typeof senseSignals>;

const { context, event } = fieldsOf<Context, Event>();

const refuse = (outcome: Ending): Action => set({ outcome });
const failures = plus(context.failures, 1);

export const sense = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    ...readinessGuards,
    packUnknown: not(isTrue(event.installed)),
    triggerUnknown: not(isTrue(event.known)),
    polling: equals(context.source, 'poll'),
    unsigned: not(isTrue(event.signed)),
    sourceAnswered: equals(event.outcome, 'ok'),
    alreadySeen: isTrue(event.seen),
    inboxHasRoom: atLeast(event.room, 1),
  }),
  actions: actions({
    resolve: emit('resolve'),
    refuseUnknownPack: refuse('unknown-pack'),
    refuseChanged: refuse('changed'),
    refuseDisabled: refuse('disabled'),
    refuseUnknownTrigger: refuse('unknown-command'),
    refuseUngranted: refuse('no-grant'),
    refuseUnbound: refuse('no-binding'),
    refuseNoProgram: refuse('no-program'),
    refuseNoSandbox: refuse('no-sandbox'),
    refuseUnsigned: refuse('bad-signature'),
    noteFull: refuse('inbox-full'),
    noteSchedule: set({ every_ms: event.every_ms, failures: event.failures }),
    noteFailure: set({ outcome: event.outcome }),
    mintBinding: emit('mint-binding'),
    readSource: emit('run-adapter', { writable: false }),
    maskOutput: emit('mask-output'),
    keepSchedule: emit('schedule', { failures: 0, in_ms: context.every_ms }),
    backOff: emit('schedule', { failures, in_ms: apply(pollDelay, context.every_ms, failures) }),
    nextEvent: emit('next-event'),
    storeEvent: emit('store-event'),
    moveCursor: emit('move-cursor'),
    writeAudit: emit('write-audit', { outcome: context.outcome }),
    report: emit('answer', { outcome: context.outcome }),
  }),
}).createMachine({
  id: 'sense',
  description: 'The Sense loop: one poll or one webhook. It only reads, and ends at the inbox.',
  context: { ...plainValues(senseSignals.settings), every_ms: 0, failures: 0, outcome: 'ok' },
  meta: {
    fields: {
      every_ms: 'The time between good polls.',
      failures: 'How many polls in a row had failed before this one.',
      outcome: 'How the request ends.',
    },
  },
  initial: 'resolving',
  states: {
    resolving: {
      entry: 'resolve',
      on: {
        resolved: [
          { guard: 'packUnknown', target: 'ended', actions: 'refuseUnknownPack', meta: cite('SENSE-2') },
          { guard: 'filesChanged', target: 'ended', actions: 'refuseChanged', meta: cite('SENSE-2') },
          { guard: 'disabled', target: 'ended', actions: 'refuseDisabled', meta: cite('SENSE-2') },
          {
            guard: 'triggerUnknown',
            target: 'ended',
            actions: 'refuseUnknownTrigger',
            meta: cite('SENSE-2'),
          },
          { guard: 'grantMissing', target: 'ended', actions: 'refuseUngranted', meta: cite('SENSE-2') },
          { guard: 'bindingMissing', target: 'ended', actions: 'refuseUnbound', meta: cite('SENSE-2') },
          { guard: 'programMissing', target: 'ended', actions: 'refuseNoProgram', meta: cite('SENSE-2') },
          { guard: 'sandboxMissing', target: 'ended', actions: 'refuseNoSandbox', meta: cite('SENSE-2') },
          { guard: 'polling', target: 'polling', actions: 'noteSchedule', meta: cite('SENSE-1') },
          { guard: 'unsigned', target: 'ended', actions: 'refuseUnsigned', meta: cite('SENSE-4') },
          { target: 'sifting', actions: ['maskOutput', 'nextEvent'], meta: cite('SENSE-4') },
        ],
      },
    },
    polling: {
      entry: ['mintBinding', 'readSource'],
      on: {
        'adapter.finished': [
          {
            guard: 'sourceAnswered',
            target: 'sifting',
            actions: ['maskOutput', 'keepSchedule', 'nextEvent'],
            meta: cite('SENSE-1', 'SENSE-7'),
          },
          { target: 'ended', actions: ['noteFailure', 'maskOutput', 'backOff'], meta: cite('SENSE-6') },
        ],
      },
    },
    sifting: {
      description: 'Oldest first. An event that finds no room stays at its source, ahead of the cursor.',
      on: {
        'event.offered': [
          { guard: 'alreadySeen', actions: 'nextEvent', meta: cite('SENSE-1') },
          {
            guard: 'inboxHasRoom',
            actions: ['storeEvent', 'moveCursor', 'nextEvent'],
            meta: cite('SENSE-1', 'SENSE-5'),
          },
          { target: 'ended', actions: 'noteFull', meta: cite('SENSE-5') },
        ],
        'events.exhausted': { target: 'ended', meta: cite('SENSE-1') },
      },
    },
    ended: { type: 'final', entry: ['writeAudit', 'report'] },
  },
});
