import { setup } from 'xstate';
import { actions, cite, emit, guards, start, tell } from '../../kit/define.js';
import { all, atLeast, equals, exceeds, fieldsOf, isTrue } from '../../kit/expression.js';
import { MIN_FOLDABLE_BYTES } from '../functions/limits.js';
import type { EventOfType, ReplyFacts } from '../signals.js';

type Context = {
  readonly free_bytes: number;
  readonly spare_bytes: number;
  readonly window: number | null;
  readonly may_summarise: boolean;
  readonly turn: number;
};
type Event =
  EventOfType<'history.elided'> | ({ type: 'request.replied' } & ReplyFacts) | { type: 'request.failed' };

const { context, event } = fieldsOf<Context, Event>();

export const compaction = setup({
  types: { context: {} as Context, events: {} as Event },
  guards: guards({
    summaryIsWorthATurn: all(
      isTrue(context.may_summarise),
      exceeds(context.free_bytes, event.freed_bytes),
      atLeast(event.foldable_bytes, MIN_FOLDABLE_BYTES),
    ),
    summaryIsUsable: all(equals(event.finish, 'complete'), isTrue(event.has_text)),
  }),
  actions: actions({
    elideResults: emit('elide-results', {
      free_bytes: context.free_bytes,
      spare_bytes: context.spare_bytes,
      window: context.window,
    }),
    reportSummaryTurn: tell('parent', 'summary.started'),
    requestSummary: start('request', { purpose: 'summary', turn: context.turn, max_retries: 0 }),
    foldHistory: emit('fold-history'),
    warnOfFailure: emit('warn', { code: 'summary-failed' }),
    announceElision: emit('announce-compaction', { summary_turn: false }),
    announceSummary: emit('announce-compaction', { summary_turn: true }),
    reportDone: tell('parent', 'compaction.done'),
  }),
}).createMachine({
  id: 'compaction',
  description:
    'Shortens the conversation: first for nothing, by dropping old results, then by one summary turn.',
  context: { free_bytes: 0, spare_bytes: 0, window: null, may_summarise: false, turn: 1 },
  meta: {
    fields: {
      free_bytes: 'How much should be freed.',
      spare_bytes: 'How much of the newest results to keep.',
      window: 'The window that a request for a summary must fit, in tokens.',
      may_summarise: 'A summary turn is allowed.',
      turn: 'The number that such a turn would have.',
    },
    tells: {
      'summary.started': 'A summary turn has begun.',
      'compaction.done': 'The compaction is over, whether or not it freed anything.',
    },
  },
  initial: 'eliding',
  states: {
    eliding: {
      entry: 'elideResults',
      on: {
        'history.elided': [
          { guard: 'summaryIsWorthATurn', target: 'summarising', meta: cite('COMPACT-3', 'COMPACT-8') },
          { target: 'done', actions: 'announceElision', meta: cite('COMPACT-2') },
        ],
      },
    },
    summarising: {
      entry: ['reportSummaryTurn', 'requestSummary'],
      on: {
        'request.replied': [
          {
            guard: 'summaryIsUsable',
            target: 'done',
            actions: ['foldHistory', 'announceSummary'],
            meta: cite('COMPACT-3', 'COMPACT-7'),
          },
          { target: 'done', actions: ['warnOfFailure', 'announceSummary'], meta: cite('COMPACT-5') },
        ],
        'request.failed': {
          target: 'done',
          actions: ['warnOfFailure', 'announceSummary'],
          meta: cite('COMPACT-5'),
        },
      },
    },
    done: { type: 'final', entry: 'reportDone' },
  },
});
