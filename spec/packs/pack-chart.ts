import { setup } from 'xstate';
import type { Action, PackCode } from '../../schemas/generated/index.js';
import { actions, cite, emit, guards, set } from '../kit/define.js';
import { all, equals, fieldsOf, isTrue, not } from '../kit/expression.js';
import { type EventsOf, plainValues } from '../kit/signals.js';
import { readinessGuards } from './gates.js';
import { type Ending, type PackFacts, packSignals } from './signals.js';

type Event = EventsOf<typeof packSignals>;

type Context = PackFacts & { readonly reason: PackCode };

const { context } = fieldsOf<Context, Event>();

const audit = (outcome: Ending): Action => emit('write-audit', { outcome });
const because = (reason: PackCode): Action => set({ reason });

export const pack = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    ...readinessGuards,
    onlyAsking: equals(context.request, 'status'),
    unauthorised: not(isTrue(context.authorised)),
    offered: equals(context.request, 'install'),
    absent: not(isTrue(context.present)),
    askingAfterAbsent: all(equals(context.request, 'status'), not(isTrue(context.present))),
    unacceptable: not(isTrue(context.acceptable)),
    widensReads: isTrue(context.widens_read),
    widensWrites: isTrue(context.widens_write),
    widensTriggers: isTrue(context.widens_sense),
    removing: equals(context.request, 'remove'),
  }),
  actions: actions({
    dropRead: emit('drop-grant', { grant: 'read' }),
    dropWrite: emit('drop-grant', { grant: 'write' }),
    dropSense: emit('drop-grant', { grant: 'sense' }),
    saveChange: emit('save-change'),
    assess: emit('assess'),
    auditChange: audit('ok'),
    auditUnauthorised: audit('no-grant'),
    auditUnknown: audit('unknown-pack'),
    auditUnclean: audit('invalid-pack'),
    auditUnfit: audit('invalid-input'),
    refuseUnauthorised: because('no-grant'),
    refuseUnknown: because('unknown-pack'),
    refuseUnclean: because('invalid-pack'),
    refuseUnfit: because('invalid-input'),
    reportDone: emit('answer', { outcome: 'ok', reason: null }),
    reportUnavailable: emit('answer', { outcome: 'ok', reason: context.reason }),
    reportRefusal: emit('answer', { outcome: context.reason, reason: null }),
    noteChanged: because('changed'),
    reportDisabled: emit('answer', { outcome: 'ok', reason: 'disabled' }),
    noteNoGrant: because('no-grant'),
    noteNoBinding: because('no-binding'),
    noteNoProgram: because('no-program'),
    noteNoSandbox: because('no-sandbox'),
  }),
}).createMachine({
  id: 'pack',
  description:
    'One request about a pack, and the state that it leaves the pack in. A refusal changes nothing.',
  context: { ...plainValues(packSignals.settings), reason: 'cancelled' },
  meta: {
    fields: {
      reason: 'Why the request is refused, or the pack unavailable.',
    },
  },
  initial: 'requested',
  states: {
    requested: {
      always: [
        { guard: 'askingAfterAbsent', target: 'refused', actions: 'refuseUnknown', meta: cite('PACK-7') },
        { guard: 'onlyAsking', target: 'installed', meta: cite('PACK-10') },
        { guard: 'offered', target: 'discovered', meta: cite('PACK-4') },
        {
          guard: 'absent',
          target: 'refused',
          actions: ['auditUnknown', 'refuseUnknown'],
          meta: cite('PACK-7'),
        },
        {
          guard: 'unauthorised',
          target: 'refused',
          actions: ['auditUnauthorised', 'refuseUnauthorised'],
          meta: cite('PACK-9'),
        },
        {
          guard: 'unacceptable',
          target: 'refused',
          actions: ['auditUnfit', 'refuseUnfit'],
          meta: cite('PACK-13'),
        },
        { target: 'saving', meta: cite('PACK-7', 'PACK-9') },
      ],
    },
    discovered: {
      always: [
        {
          guard: 'unacceptable',
          target: 'refused',
          actions: ['auditUnclean', 'refuseUnclean'],
          meta: cite('PACK-1', 'PACK-6'),
        },
        {
          guard: 'unauthorised',
          target: 'refused',
          actions: ['auditUnauthorised', 'refuseUnauthorised'],
          meta: cite('PACK-9'),
        },
        { target: 'linted', meta: cite('PACK-4') },
      ],
    },
    linted: {
      always: [
        { guard: 'widensReads', target: 'readsCompared', actions: 'dropRead', meta: cite('PACK-5') },
        { target: 'readsCompared', meta: cite('PACK-5') },
      ],
    },
    readsCompared: {
      always: [
        { guard: 'widensWrites', target: 'writesCompared', actions: 'dropWrite', meta: cite('PACK-5') },
        { target: 'writesCompared', meta: cite('PACK-5') },
      ],
    },
    writesCompared: {
      always: [
        { guard: 'widensTriggers', target: 'saving', actions: 'dropSense', meta: cite('PACK-5') },
        { target: 'saving', meta: cite('PACK-5') },
      ],
    },
    saving: {
      description: 'An install copies the files and pins their digest.',
      entry: 'saveChange',
      on: {
        'change.saved': [
          { guard: 'removing', target: 'removed', actions: 'auditChange', meta: cite('PACK-7') },
          { target: 'installed', actions: 'auditChange', meta: cite('PACK-4', 'PACK-12') },
        ],
      },
    },
    installed: {
      entry: 'assess',
      on: {
        assessed: [
          { guard: 'filesChanged', target: 'unavailable', actions: 'noteChanged', meta: cite('PACK-8') },
          { guard: 'disabled', target: 'disabled', meta: cite('PACK-7') },
          { guard: 'grantMissing', target: 'unavailable', actions: 'noteNoGrant', meta: cite('PACK-10') },
          {
            guard: 'bindingMissing',
            target: 'unavailable',
            actions: 'noteNoBinding',
            meta: cite('PACK-10'),
          },
          {
            guard: 'programMissing',
            target: 'unavailable',
            actions: 'noteNoProgram',
            meta: cite('PACK-10'),
          },
          {
            guard: 'sandboxMissing',
            target: 'unavailable',
            actions: 'noteNoSandbox',
            meta: cite('PACK-10'),
          },
          { target: 'available', meta: cite('PACK-10') },
        ],
      },
    },
    available: { type: 'final', entry: 'reportDone' },
    unavailable: { type: 'final', entry: 'reportUnavailable' },
    disabled: { type: 'final', entry: 'reportDisabled' },
    removed: { type: 'final', entry: 'reportDone' },
    refused: { type: 'final', entry: 'reportRefusal' },
  },
});
