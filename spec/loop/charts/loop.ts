import { setup } from 'xstate';
import { cite } from '../../kit/define.js';
import { loopSettings } from '../setup.js';
import { type LoopContext, type LoopEvent, loopActions, loopGuards } from './loop-decisions.js';

export const loop = setup({
  types: { context: {} as LoopContext, events: {} as LoopEvent },
  guards: loopGuards,
  actions: loopActions,
}).createMachine({
  id: 'loop',
  description: 'One run, from admission to its one ending.',
  context: {
    ...loopSettings({ model: { name: '' } }),
    turns: 0,
    responded: false,
    input_tokens: 0,
    output_tokens: 0,
    cached_input_tokens: 0,
    cache_creation_input_tokens: 0,
    cost: 0,
    last_input: null,
    compacted: false,
    refused_bytes: null,
    repeats: 0,
    message_waits: false,
    finish: null,
    reason: null,
    calls: 0,
    answer_call: null,
    batch_open: false,
    answered: false,
    nudged: false,
    continuations: 0,
    stop: null,
  },
  meta: {
    fields: {
      turns: "The turns that have begun, children's and summaries included.",
      responded: 'Some response has arrived.',
      input_tokens: 'The total of prompt tokens. Null once a response lacked the count.',
      output_tokens: 'The total of generated tokens, or null likewise.',
      cached_input_tokens: 'The total read from the cache, or null likewise.',
      cache_creation_input_tokens: 'The total written to the cache, or null likewise.',
      cost: 'The total price in millionths of a US dollar, or null likewise.',
      last_input: 'The prompt tokens of the last reply.',
      compacted: 'A compaction has run since the last reply.',
      refused_bytes: 'The size at which the provider refused the conversation, until it next answers.',
      repeats: 'The replies in a row that repeated the turns before them.',
      message_waits: 'A message from the user waits for a safe point.',
      finish: 'How the reply that has yet to be acted on ended.',
      reason: 'Why that reply was cut short.',
      calls: 'The calls of that reply that no batch has taken.',
      answer_call: 'The position of its first call to `answer`.',
      batch_open: 'A batch has started and has not reported back.',
      answered: 'A valid structured answer has been given.',
      nudged: 'The model has been reminded to give one.',
      continuations: 'How often a stop hook has sent the model back.',
      stop: 'Why the run ends, once that is known.',
    },
    tells: {
      'budget.left': 'Answers `budget.wanted` with what the run may still spend.',
      halt: 'The run is ending, so every open call must close.',
    },
  },
  initial: 'admitting',
  states: {
    admitting: {
      description: 'Settings that cannot be honoured are refused before any request.',
      always: [
        { guard: 'ceilingIsZero', target: 'stopped', actions: 'refuseZeroCeiling', meta: cite('BUDGET-2') },
        {
          guard: 'costCeilingUnpriced',
          target: 'stopped',
          actions: 'refuseUnpriced',
          meta: cite('BUDGET-6'),
        },
        {
          guard: 'toolsAreFaulty',
          target: 'stopped',
          actions: 'refuseTools',
          meta: cite('ANSWER-5', 'VERB-5'),
        },
        { guard: 'hooksAreFaulty', target: 'stopped', actions: 'refuseHooks', meta: cite('HOOK-1') },
        { guard: 'memoriesAreFaulty', target: 'stopped', actions: 'refuseMemories', meta: cite('MEMORY-4') },
        { target: 'running', actions: 'announceStart', meta: cite('LOOP-1', 'EVENT-1') },
      ],
    },
    running: {
      initial: 'ready',
      on: {
        cancel: {
          target: 'closing',
          actions: ['stopCancelled', 'abort', 'haltCalls'],
          meta: cite('CANCEL-1', 'CANCEL-2', 'CANCEL-3', 'CANCEL-4', 'DELEGATE-8'),
        },
        deadline: {
          target: 'closing',
          actions: ['stopAtDeadline', 'abort', 'haltCalls'],
          meta: cite('BUDGET-8', 'CANCEL-4'),
        },
        steer: { actions: 'noteMessage', meta: cite('STEER-1', 'STEER-2', 'STEER-3') },
        'turn.spent': {
          actions: ['addSpend', 'announceSpend'],
          meta: cite('USAGE-1', 'USAGE-2', 'USAGE-3', 'USAGE-4'),
        },
      },
      states: {
        ready: {
          description: 'Another turn is wanted. Every call has its result, so a message can go in.',
          always: [
            {
              guard: 'turnCeilingReached',
              target: '#closing',
              actions: 'stopAtTurns',
              meta: cite('BUDGET-1'),
            },
            { guard: 'messageWaits', actions: ['takeMessages', 'startAfresh'], meta: cite('STEER-1') },
            { guard: 'justCompacted', target: 'asking', meta: cite('COMPACT-6') },
            { target: 'measuring', meta: cite('COMPACT-1') },
          ],
        },
        measuring: {
          entry: 'measureHistory',
          on: {
            'history.measured': [
              {
                guard: 'contextIsFull',
                target: 'compacting',
                actions: 'startCompaction',
                meta: cite('COMPACT-1'),
              },
              { target: 'asking', meta: cite('LOOP-1') },
            ],
          },
        },
        compacting: {
          on: {
            'summary.started': { actions: 'countTurn', meta: cite('COMPACT-4') },
            'compaction.done': [
              { guard: 'overflowed', target: 'cutting', meta: cite('RECOVER-2') },
              { target: 'weighing', actions: 'noteCompaction', meta: cite('COMPACT-4', 'COMPACT-6') },
            ],
          },
        },
        overflowed: {
          description: 'The provider has refused the conversation as too long.',
          entry: 'measureHistory',
          on: {
            'history.measured': {
              target: 'compacting',
              actions: ['noteOverflow', 'startOverflowCompaction'],
              meta: cite('RECOVER-1'),
            },
          },
        },
        cutting: {
          entry: 'cutHistory',
          on: {
            'history.cut': [
              { guard: 'isShorter', target: 'weighing', actions: 'noteCompaction', meta: cite('RECOVER-1') },
              { target: '#closing', actions: 'stopOverflowed', meta: cite('RECOVER-3') },
            ],
          },
        },
        asking: {
          entry: ['countTurn', 'startRequest'],
          on: {
            'request.replied': [
              {
                guard: 'repeatsAgain',
                target: 'weighing',
                actions: ['noteReply', 'countRepeat'],
                meta: cite('RECOVER-8'),
              },
              { target: 'weighing', actions: ['noteReply', 'forgetRepeats'], meta: cite('LOOP-1') },
            ],
            'request.failed': [
              { guard: 'firstOverflow', target: 'overflowed', meta: cite('RECOVER-1', 'RECOVER-3') },
              { target: '#closing', actions: 'stopFailed', meta: cite('LOOP-11') },
            ],
          },
        },
        weighing: {
          description: 'Budgets are judged before a reply is acted on.',
          always: [
            {
              guard: 'costUnobservable',
              target: '#closing',
              actions: 'stopCostUnknown',
              meta: cite('BUDGET-7'),
            },
            {
              guard: 'inputUnobservable',
              target: '#closing',
              actions: 'stopInputUnknown',
              meta: cite('BUDGET-4'),
            },
            {
              guard: 'outputUnobservable',
              target: '#closing',
              actions: 'stopOutputUnknown',
              meta: cite('BUDGET-4'),
            },
            {
              guard: 'costCeilingReached',
              target: '#closing',
              actions: 'stopAtCost',
              meta: cite('BUDGET-5'),
            },
            {
              guard: 'inputCeilingReached',
              target: '#closing',
              actions: 'stopAtInput',
              meta: cite('BUDGET-3'),
            },
            {
              guard: 'outputCeilingReached',
              target: '#closing',
              actions: 'stopAtOutput',
              meta: cite('BUDGET-3'),
            },
            { target: 'reading', meta: cite('BUDGET-3', 'BUDGET-5') },
          ],
        },
        reading: {
          description: 'What the reply asks for.',
          always: [
            {
              guard: 'modelRefused',
              target: '#closing',
              actions: 'stopRefusal',
              meta: cite('LOOP-13', 'LOOP-15'),
            },
            {
              guard: 'repeatCeilingReached',
              target: '#closing',
              actions: 'stopNoProgress',
              meta: cite('RECOVER-7'),
            },
            {
              guard: 'callsWereCut',
              target: 'ready',
              actions: ['failTruncatedCalls', 'dropReply'],
              meta: cite('LOOP-5', 'LOOP-14'),
            },
            {
              guard: 'textWasCut',
              target: '#closing',
              actions: 'stopIncomplete',
              meta: cite('LOOP-6', 'LOOP-15'),
            },
            {
              guard: 'hasCalls',
              target: 'calling',
              actions: ['startBatch', 'openBatch', 'dropReply'],
              meta: cite('LOOP-2'),
            },
            { guard: 'modelIsDone', target: 'concluding', actions: 'dropReply', meta: cite('LOOP-1') },
            { target: 'ready', actions: 'dropReply', meta: cite('LOOP-4', 'LOOP-17') },
          ],
        },
        calling: {
          on: {
            'batch.done': [
              {
                guard: 'noticeIsDue',
                target: 'weighing',
                actions: ['closeBatch', 'tellOfRepeats'],
                meta: cite('RECOVER-6'),
              },
              { target: 'weighing', actions: 'closeBatch', meta: cite('LOOP-4') },
            ],
            'budget.wanted': { actions: 'tellWhatIsLeft', meta: cite('DELEGATE-5') },
            'child.asked': { actions: 'countTurn', meta: cite('DELEGATE-6') },
            'child.spent': { actions: 'addSpend', meta: cite('DELEGATE-6') },
            'call.deferred': { target: 'suspended', actions: 'suspend', meta: cite('APPROVAL-7') },
          },
        },
        suspended: {
          description: 'The run has answered with a checkpoint. Nothing is in flight.',
          on: {
            resume: [
              {
                guard: 'setupChanged',
                target: '#closing',
                actions: ['refuseResumption', 'haltCalls'],
                meta: cite('APPROVAL-9'),
              },
              { target: 'calling', actions: 'relayDecision', meta: cite('APPROVAL-8') },
            ],
          },
        },
        concluding: {
          always: [
            { guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },
            {
              guard: 'answerMissingAgain',
              target: '#closing',
              actions: 'stopUnstructured',
              meta: cite('ANSWER-3'),
            },
            {
              guard: 'answerMissing',
              target: 'ready',
              actions: ['nudge', 'noteNudge'],
              meta: cite('ANSWER-3'),
            },
            { guard: 'hasStopHooks', target: 'consulting', meta: cite('HOOK-7') },
            { target: '#closing', actions: 'stopCompleted', meta: cite('LOOP-1', 'ANSWER-1') },
          ],
        },
        consulting: {
          entry: 'startStopHooks',
          on: {
            'hooks.proceeded': [
              { guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },
              { target: '#closing', actions: 'stopCompleted', meta: cite('HOOK-7') },
            ],
            'hooks.failed': [
              { guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },
              { target: '#closing', actions: 'stopCompleted', meta: cite('HOOK-10') },
            ],
            'hooks.blocked': [
              {
                guard: 'continuationsSpent',
                target: '#closing',
                actions: 'stopExhausted',
                meta: cite('HOOK-9'),
              },
              {
                target: 'ready',
                actions: ['relayStopHook', 'withdrawAnswer'],
                meta: cite('HOOK-8', 'HOOK-11'),
              },
            ],
          },
        },
      },
    },
    closing: {
      id: 'closing',
      description: 'Every call gets its result before the run ends.',
      always: [
        { guard: 'hasCalls', actions: ['skipCalls', 'dropReply'], meta: cite('LOOP-7', 'FOLLOW-2') },
        { guard: 'batchIsClosed', target: 'stopped', meta: cite('LOOP-9') },
      ],
      on: { 'batch.done': { actions: 'closeBatch', meta: cite('LOOP-7', 'FOLLOW-2') } },
    },
    stopped: { type: 'final', entry: 'finish' },
  },
});
