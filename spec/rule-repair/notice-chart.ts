import { setup } from 'xstate';
import { actions, cite, emit, guards } from '../kit/define.js';
import { all, atLeast, equals, fieldsOf, isTrue, not, plus } from '../kit/expression.js';
import { plainValues } from '../kit/signals.js';
import { noticeSignals } from './signals.js';

const INITIAL = plainValues(noticeSignals.settings);

const { context } = fieldsOf<typeof INITIAL, never>();

export const notice = setup({
  types: { context: {} as typeof INITIAL },
  guards: guards({
    nothingMeasured: not(isTrue(context.measured)),
    onlyObserving: isTrue(context.observe_only),
    alerting: isTrue(context.alerting),
    answersAlert: isTrue(context.answers_alert),
    saysSomethingNew: isTrue(context.novel),
    cooledDown: all(not(equals(context.cooldown, 0)), atLeast(context.suppressed, context.cooldown)),
    breakerTripped: isTrue(context.tripped),
    windowFull: atLeast(context.recent_notices, context.breaker_notices),
    breached: isTrue(context.breached),
  }),
  actions: actions({
    countEvidence: emit('count-evidence'),
    recover: emit('recover'),
    countSuppressed: emit('remember-alert', { suppressed: plus(context.suppressed, 1) }),
    rememberAlert: emit('remember-alert', { suppressed: 0 }),
    journalBreach: emit('journal-notice', { severity: 'breach' }),
    journalTrend: emit('journal-notice', { severity: 'trend' }),
    postBreach: emit('post-notice', { severity: 'breach' }),
    postTrend: emit('post-notice', { severity: 'trend' }),
    callPerson: emit('post-notice', { severity: 'needs_human' }),
    captureCase: emit('capture-case'),
    tripBreaker: emit('trip-breaker'),
  }),
}).createMachine({
  id: 'notice',
  description: 'The report of one turn, and whether it becomes a notice.',
  context: INITIAL,
  initial: 'reported',
  states: {
    reported: {
      always: [
        { guard: 'nothingMeasured', target: 'quiet', meta: cite('NOTICE-2') },
        { guard: 'onlyObserving', target: 'measured', meta: cite('NOTICE-8') },
        { target: 'measured', actions: 'countEvidence', meta: cite('VERDICT-5') },
      ],
    },
    measured: {
      always: [
        { guard: 'alerting', target: 'alerting', meta: cite('NOTICE-1') },
        { guard: 'answersAlert', target: 'recovered', meta: cite('NOTICE-5') },
        { target: 'quiet', meta: cite('NOTICE-1') },
      ],
    },
    alerting: {
      always: [
        { guard: 'saysSomethingNew', target: 'raised', meta: cite('NOTICE-4') },
        { guard: 'cooledDown', target: 'raised', meta: cite('NOTICE-4') },
        { target: 'quiet', actions: 'countSuppressed', meta: cite('NOTICE-4') },
      ],
    },
    raised: {
      entry: 'rememberAlert',
      always: [
        { guard: 'onlyObserving', target: 'observed', meta: cite('NOTICE-8') },
        { guard: 'breakerTripped', target: 'quiet', meta: cite('NOTICE-6') },
        {
          guard: 'windowFull',
          target: 'noticed',
          actions: ['callPerson', 'tripBreaker'],
          meta: cite('NOTICE-6'),
        },
        {
          guard: 'breached',
          target: 'noticed',
          actions: ['postBreach', 'captureCase'],
          meta: cite('NOTICE-1'),
        },
        { target: 'noticed', actions: 'postTrend', meta: cite('NOTICE-3') },
      ],
    },
    observed: {
      always: [
        { guard: 'breached', target: 'noticed', actions: 'journalBreach', meta: cite('NOTICE-8') },
        { target: 'noticed', actions: 'journalTrend', meta: cite('NOTICE-8') },
      ],
    },
    noticed: { type: 'final' },
    quiet: { type: 'final' },
    recovered: { type: 'final', entry: 'recover' },
  },
});
