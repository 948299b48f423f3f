import { setup } from 'xstate';
import type { Action, Condition } from '../../schemas/generated/index.js';
import { actions, cite, emit, guards, set } from '../kit/define.js';
import { all, any, atLeast, equals, fieldsOf, isOneOf, isTrue, not, plus } from '../kit/expression.js';
import { type EventsOf, plainValues } from '../kit/signals.js';
import { episodeSignals, type RepairRefusal } from './signals.js';

const MAX_ATTEMPTS = 3;

const INITIAL = { ...plainValues(episodeSignals.settings), status: null as string | null };
type Event = EventsOf<typeof episodeSignals>;

const { context, event } = fieldsOf<typeof INITIAL, Event>();

const refuse = (cause: RepairRefusal): Action => emit('refuse-move', { cause });
const cites = (resolution: string, status: string): Condition =>
  all(equals(event.resolution, resolution), equals(event.cited, status));

export const episode = setup({
  types: { context: {} as typeof INITIAL, events: {} as Event },
  guards: guards({
    nothingToDo: any(isTrue(context.observe_only), isTrue(context.paused), not(isTrue(context.has_notice))),
    hasCandidate: isTrue(context.has_candidate),
    alreadySaid: isTrue(event.covered),
    namesOwnCandidate: isTrue(event.own),
    wellFounded: any(
      cites('duplicate', 'active'),
      cites('already_covered', 'candidate'),
      isOneOf(event.resolution, 'no_proposal', 'unactionable'),
    ),
    lastAttempt: atLeast(plus(context.attempts, 1), MAX_ATTEMPTS),
  }),
  actions: actions({
    runAgent: emit('run-agent'),
    addCandidate: emit('add-candidate'),
    noteCandidate: set({ has_candidate: true }),
    suppressProposal: emit('suppress-proposal'),
    refuseForCandidate: refuse('has-candidate'),
    refuseAcknowledgement: refuse('not-own-candidate'),
    refuseCitation: refuse('wrong-citation'),
    noteAdded: set({ status: 'candidate_added' }),
    noteResolution: set({ status: event.resolution }),
    noteFailure: set({ status: event.status }),
    closeNotices: emit('close-notices', { resolution: context.status }),
    setNoticesAside: emit('close-notices', { resolution: 'set_aside' }),
    countAttempt: emit('count-attempt'),
    end: emit('end-episode', { status: context.status }),
  }),
}).createMachine({
  id: 'episode',
  description: 'One attempt by the repair agent at a notice, and at those that are linked to it.',
  context: INITIAL,
  meta: {
    fields: {
      status: 'How the episode ends. Null if none ran.',
    },
  },
  initial: 'due',
  states: {
    due: {
      always: [
        { guard: 'nothingToDo', target: 'idle', meta: cite('REPAIR-2', 'NOTICE-6', 'NOTICE-8') },
        { target: 'working', meta: cite('REPAIR-2') },
      ],
    },
    working: {
      entry: 'runAgent',
      on: {
        'rule.proposed': [
          { guard: 'hasCandidate', actions: 'refuseForCandidate', meta: cite('REPAIR-3') },
          { guard: 'alreadySaid', actions: 'suppressProposal', meta: cite('REPAIR-4') },
          { actions: ['addCandidate', 'noteCandidate'], meta: cite('REPAIR-3') },
        ],
        'notice.acknowledged': [
          { guard: 'namesOwnCandidate', target: 'resolved', actions: 'noteAdded', meta: cite('REPAIR-5') },
          { actions: 'refuseAcknowledgement', meta: cite('REPAIR-5') },
        ],
        'notice.resolved': [
          { guard: 'hasCandidate', actions: 'refuseForCandidate', meta: cite('REPAIR-5') },
          { guard: 'wellFounded', target: 'resolved', actions: 'noteResolution', meta: cite('REPAIR-5') },
          { actions: 'refuseCitation', meta: cite('REPAIR-5') },
        ],
        'agent.ended': [
          { guard: 'lastAttempt', target: 'abandoned', actions: 'noteFailure', meta: cite('REPAIR-7') },
          { target: 'postponed', actions: 'noteFailure', meta: cite('REPAIR-6', 'REPAIR-7') },
        ],
      },
    },
    resolved: { type: 'final', entry: ['closeNotices', 'end'] },
    postponed: { type: 'final', entry: ['countAttempt', 'end'] },
    abandoned: { type: 'final', entry: ['setNoticesAside', 'end'] },
    idle: { type: 'final', entry: 'end' },
  },
});
