import { setup } from 'xstate';
import type { Action } from '../../schemas/generated/index.js';
import { actions, cite, emit, guards, set } from '../kit/define.js';
import { any, atLeast, fieldsOf, isTrue, not, plus } from '../kit/expression.js';
import { type EventsOf, plainValues } from '../kit/signals.js';
import { ruleSignals } from './signals.js';

const MAX_REPLAY_ATTEMPTS = 3;

const INITIAL = { ...plainValues(ruleSignals.settings), reason: 'trial_in_progress' };
type Event = EventsOf<typeof ruleSignals>;

const { context, event } = fieldsOf<typeof INITIAL, Event>();

const record = (status: string): Action =>
  emit('record-standing', { status, reason: context.reason, replay_attempts: context.replay_attempts });

export const rule = setup({
  types: { context: {} as typeof INITIAL, events: {} as Event },
  guards: guards({
    onlyObserving: isTrue(context.observe_only),
    noReplayLeft: any(not(isTrue(context.can_replay)), atLeast(context.replay_attempts, MAX_REPLAY_ATTEMPTS)),
    outOfTime: isTrue(context.out_of_time),
    madeSomethingWorse: isTrue(event.regressed),
    mendedAFailure: isTrue(event.improved),
    failureWasJudged: isTrue(event.conclusive),
    tooFewSessions: not(atLeast(event.sessions, context.trial_sessions)),
    didBetter: any(isTrue(event.spotless), isTrue(event.beats_baseline)),
  }),
  actions: actions({
    replayCases: emit('replay-cases'),
    tallyTrial: emit('tally-trial'),
    noteBudget: set({ reason: 'round_budget_exhausted' }),
    noteUndecided: set({ reason: event.reason, replay_attempts: plus(context.replay_attempts, 1) }),
    noteRegression: set({ reason: 'replay_regressed' }),
    noteGain: set({ reason: 'replay_improved' }),
    noteNoGain: set({ reason: 'replay_no_gain' }),
    noteTrialPassed: set({ reason: 'trial_passed' }),
    noteTrialFailed: set({ reason: 'trial_failed' }),
    promote: record('active'),
    retire: record('retired'),
    keepCandidate: record('candidate'),
    leave: emit('leave-rule'),
  }),
}).createMachine({
  id: 'rule',
  description: 'A candidate in one round of validation. Nothing else makes a rule active or retired.',
  context: INITIAL,
  meta: {
    fields: {
      reason: 'Why the rule gets its status.',
    },
  },
  initial: 'candidate',
  states: {
    candidate: {
      always: [
        { guard: 'onlyObserving', target: 'untouched', meta: cite('NOTICE-8') },
        { guard: 'noReplayLeft', target: 'trial', meta: cite('VERDICT-4') },
        { guard: 'outOfTime', target: 'trial', actions: 'noteBudget', meta: cite('VERDICT-7') },
        { target: 'replaying', meta: cite('VERDICT-2') },
      ],
    },
    replaying: {
      entry: 'replayCases',
      on: {
        replayed: [
          {
            guard: 'madeSomethingWorse',
            target: 'retired',
            actions: 'noteRegression',
            meta: cite('VERDICT-3'),
          },
          {
            guard: 'mendedAFailure',
            target: 'active',
            actions: 'noteGain',
            meta: cite('VERDICT-1', 'VERDICT-2'),
          },
          { guard: 'failureWasJudged', target: 'retired', actions: 'noteNoGain', meta: cite('VERDICT-3') },
          { target: 'trial', actions: 'noteUndecided', meta: cite('VERDICT-4') },
        ],
      },
    },
    trial: {
      entry: 'tallyTrial',
      on: {
        tallied: [
          { guard: 'tooFewSessions', target: 'pending', meta: cite('VERDICT-5') },
          {
            guard: 'didBetter',
            target: 'active',
            actions: 'noteTrialPassed',
            meta: cite('VERDICT-1', 'VERDICT-6'),
          },
          { target: 'retired', actions: 'noteTrialFailed', meta: cite('VERDICT-6') },
        ],
      },
    },
    active: { type: 'final', entry: 'promote' },
    retired: { type: 'final', entry: 'retire' },
    pending: { description: 'Still a candidate, for the next round.', type: 'final', entry: 'keepCandidate' },
    untouched: { type: 'final', entry: 'leave' },
  },
});
