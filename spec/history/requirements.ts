import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';

export const history: Chapter = {
  name: 'history',
  title: 'History',
  summary:
    'The conversation that a run leaves behind. Pure functions decide its ids, the order of its results, what compaction keeps and how a crash is closed.',
  charts: [],
  capabilities: {
    'loop.follow-up': 'A conversation takes a further prompt after any ending.',
    'loop.wire-switch': 'A conversation can go on with another provider.',
  },
  requirements: [
    ...numbered('FOLLOW', '1.0', {
      1: {
        capability: 'loop.follow-up',
        statement:
          'A further prompt is sent after the earlier prompts, calls, results and answers, each exactly once.',
        reason: 'That is what makes it the same conversation.',
        severity: 'policy',
        enforcedBy: { functions: ['turns'] },
      },
      2: {
        capability: 'loop.follow-up',
        statement: 'After any ending, a further prompt makes a request that the provider accepts.',
        reason: 'Otherwise one cancel or ceiling ruins the conversation for good.',
        severity: 'policy',
        enforcedBy: { charts: ['loop', 'batch'] },
      },
      3: {
        capability: 'loop.follow-up',
        statement:
          'After an interruption, a call that finished keeps its output, and one that had started is not reported as never run.',
        reason: 'Misled about effects, the model repeats or forgets them.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'], functions: ['outcomeAfterCrash', 'resultOf'] },
      },
      4: {
        capability: 'loop.wire-switch',
        statement:
          "On another wire a conversation keeps its text, calls and results, under legal ids and without the first wire's reasoning.",
        reason: 'Fallbacks and model switches must not wedge it.',
        severity: 'policy',
        enforcedBy: { functions: ['turns', 'callIdFor'] },
      },
    }),
  ],
};
