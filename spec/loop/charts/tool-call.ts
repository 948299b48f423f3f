import { setup } from 'xstate';
import type { Action, Condition, Expression, Risk } from '../../../schemas/generated/index.js';
import { actions, cite, emit, guards, mapValues, set, start, tell } from '../../kit/define.js';
import { all, apply, atLeast, exceeds, fieldsOf, holds, isTrue, not } from '../../kit/expression.js';
import { riskRank } from '../functions/calculations.js';
import { MAX_ARGUMENT_BYTES, MAX_RESULT_BYTES } from '../functions/limits.js';
import { CALL_FACTS, type CallFacts, type CallOutcome, type EventOfType, type Share } from '../signals.js';

type Context = Omit<CallFacts, 'mutates' | 'child_risk'> & {
  readonly share: Share | null;
  readonly call: number;
  readonly is_answer: boolean;
  readonly beside_answer: boolean;
  readonly has_approver: boolean;
  readonly approve_up_to: Risk;
  readonly answered: boolean;
};
type Event =
  | EventOfType<'scope.checked' | 'tool.finished'>
  | { type: 'approval.refused'; cause: CallOutcome }
  | {
      type:
        | 'approval.granted'
        | 'approval.deferred'
        | 'hooks.proceeded'
        | 'hooks.blocked'
        | 'hooks.failed'
        | 'child.unfunded'
        | 'halt';
    };

const { context, event } = fieldsOf<Context, Event>();

export const riskExceeds = (risk: Expression, ceiling: Expression): Condition =>
  exceeds(apply(riskRank, risk), apply(riskRank, ceiling));

const result = (outcome: CallOutcome): Action => emit('record-result', { call: context.call, outcome });

export const toolCall = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    besideAnswer: isTrue(context.beside_answer),
    unpublished: not(isTrue(context.published)),
    routed: isTrue(context.routed),
    delegates: isTrue(context.delegates),
    argumentsOversized: exceeds(context.argument_bytes, MAX_ARGUMENT_BYTES),
    argumentsMalformed: not(isTrue(context.well_formed)),
    argumentsInvalid: not(isTrue(context.valid)),
    hasScope: isTrue(context.scoped),
    inScope: isTrue(event.allowed),
    needsApproval: riskExceeds(context.risk, context.approve_up_to),
    hasBeforeHooks: atLeast(context.before_hooks, 1),
    hasAfterHooks: atLeast(context.after_hooks, 1),
  }),
  actions: actions({
    refuseBesideAnswer: result('beside-answer'),
    refuseUnpublished: result('unpublished'),
    refuseOversized: result('oversized'),
    refuseMalformed: result('malformed'),
    refuseInvalid: result('invalid'),
    checkScope: emit('check-scope', { call: context.call }),
    refuseOutOfScope: result('out-of-scope'),
    refuseUnapproved: emit('record-result', { call: context.call, outcome: event.cause }),
    refuseBlocked: result('blocked'),
    refuseUnscreened: result('hook-failed'),
    recordSkipped: result('skipped'),
    recordInterrupted: result('interrupted'),
    recordOutput: result('ran'),
    warnUnpublished: emit('warn', { code: 'unpublished-tool' }),
    warnRouted: emit('warn', { code: 'unpublished-tool-routed' }),
    refuseUnfunded: result('unfunded'),
    startChild: start('child', { call: context.call, share: context.share }),
    startApproval: start('approval', { call: context.call, has_approver: context.has_approver }),
    reportDeferral: tell('loop', 'call.deferred'),
    startBeforeHooks: start('hooks', {
      point: 'before-call',
      count: context.before_hooks,
      call: context.call,
    }),
    runTool: emit('run-tool', { call: context.call }),
    noteAnswer: set({ answered: holds(all(isTrue(context.is_answer), not(isTrue(event.failed)))) }),
    limitResult: emit('limit-result', { call: context.call, max_bytes: MAX_RESULT_BYTES }),
    startAfterHooks: start('hooks', { point: 'after-call', count: context.after_hooks, call: context.call }),
    reportClosed: tell('parent', 'call.closed', { answered: context.answered }),
  }),
}).createMachine({
  id: 'tool-call',
  description: 'The gates that one call meets, in order. Every way out records exactly one result.',
  context: {
    call: 0,
    is_answer: false,
    beside_answer: false,
    has_approver: false,
    approve_up_to: 'low',
    share: null,
    published: false,
    routed: false,
    delegates: false,
    argument_bytes: 0,
    well_formed: false,
    valid: false,
    risk: null,
    scoped: false,
    before_hooks: 0,
    after_hooks: 0,
    answered: false,
  },
  meta: {
    fields: {
      ...mapValues(CALL_FACTS, ({ meaning }) => meaning),
      call: 'The position of the call among those of its turn.',
      is_answer: "It is the reply's first call to `answer`.",
      beside_answer: 'Another call of the reply is that one.',
      share: 'What it may spend, if it starts a child.',
      answered: 'It gave a valid structured answer.',
    },
    tells: {
      'call.deferred': "The call's approval was deferred, so the run must be suspended.",
      'call.closed': 'The call has its result.',
    },
  },
  initial: 'resolving',
  states: {
    resolving: {
      description: 'Behind the verbs, every gate judges the tool that the call means.',
      always: [
        { guard: 'routed', target: 'admitting', actions: 'warnRouted', meta: cite('VERB-4') },
        { target: 'admitting', meta: cite('LOOP-2', 'VERB-3') },
      ],
    },
    admitting: {
      always: [
        { guard: 'besideAnswer', target: 'closed', actions: 'refuseBesideAnswer', meta: cite('ANSWER-4') },
        {
          guard: 'unpublished',
          target: 'closed',
          actions: ['warnUnpublished', 'refuseUnpublished'],
          meta: cite('GATE-1'),
        },
        { guard: 'argumentsOversized', target: 'closed', actions: 'refuseOversized', meta: cite('GATE-2') },
        {
          guard: 'argumentsMalformed',
          target: 'closed',
          actions: 'refuseMalformed',
          meta: cite('LOOP-3', 'GATE-3'),
        },
        {
          guard: 'argumentsInvalid',
          target: 'closed',
          actions: 'refuseInvalid',
          meta: cite('GATE-4', 'ANSWER-2'),
        },
        { guard: 'hasScope', target: 'scoping', meta: cite('SCOPE-1') },
        { target: 'admitted', meta: cite('LOOP-2') },
      ],
    },
    scoping: {
      description: 'Before approval, so that nobody is asked about a call that would be refused.',
      entry: 'checkScope',
      on: {
        'scope.checked': [
          { guard: 'inScope', target: 'admitted', meta: cite('SCOPE-1') },
          { target: 'closed', actions: 'refuseOutOfScope', meta: cite('SCOPE-1') },
        ],
        halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1') },
      },
    },
    admitted: {
      always: [
        { guard: 'needsApproval', target: 'approving', meta: cite('APPROVAL-3', 'APPROVAL-6') },
        { target: 'cleared', meta: cite('LOOP-2', 'APPROVAL-5') },
      ],
    },
    approving: {
      entry: 'startApproval',
      on: {
        'approval.granted': { target: 'cleared', meta: cite('APPROVAL-3') },
        'approval.refused': { target: 'closed', actions: 'refuseUnapproved', meta: cite('APPROVAL-2') },
        'approval.deferred': { actions: 'reportDeferral', meta: cite('APPROVAL-7') },
        halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1', 'APPROVAL-10') },
      },
    },
    cleared: {
      always: [
        { guard: 'hasBeforeHooks', target: 'screening', meta: cite('HOOK-2') },
        { target: 'running', meta: cite('LOOP-2') },
      ],
    },
    screening: {
      entry: 'startBeforeHooks',
      on: {
        'hooks.proceeded': { target: 'running', meta: cite('HOOK-2', 'HOOK-12') },
        'hooks.blocked': { target: 'closed', actions: 'refuseBlocked', meta: cite('HOOK-3') },
        'hooks.failed': { target: 'closed', actions: 'refuseUnscreened', meta: cite('HOOK-4') },
        halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1') },
      },
    },
    running: {
      initial: 'dispatching',
      states: {
        dispatching: {
          always: [
            { guard: 'delegates', target: 'child', meta: cite('DELEGATE-1') },
            { target: 'tool', meta: cite('LOOP-2') },
          ],
        },
        tool: { entry: 'runTool' },
        child: { entry: 'startChild' },
      },
      on: {
        'child.unfunded': { target: 'closed', actions: 'refuseUnfunded', meta: cite('DELEGATE-7') },
        'tool.finished': {
          target: 'finished',
          actions: ['noteAnswer', 'limitResult'],
          meta: cite('LOOP-8', 'GATE-5'),
        },
        halt: { target: 'closed', actions: 'recordInterrupted', meta: cite('FOLLOW-3') },
      },
    },
    finished: {
      always: [
        { guard: 'hasAfterHooks', target: 'reviewing', meta: cite('HOOK-5') },
        { target: 'closed', actions: 'recordOutput', meta: cite('LOOP-4') },
      ],
    },
    reviewing: {
      entry: 'startAfterHooks',
      on: {
        'hooks.proceeded': {
          target: 'closed',
          actions: ['limitResult', 'recordOutput'],
          meta: cite('HOOK-5', 'GATE-5'),
        },
        halt: { target: 'closed', actions: ['limitResult', 'recordOutput'], meta: cite('FOLLOW-3') },
      },
    },
    closed: { type: 'final', entry: 'reportClosed' },
  },
});
