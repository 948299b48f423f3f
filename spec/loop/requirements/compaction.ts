import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const compaction: Chapter = {
  name: 'compaction',
  title: 'Compaction',
  summary: 'Keeping a long run inside the window without breaking its history.',
  charts: ['compaction'],
  capabilities: {
    'loop.compaction': 'Shortens the conversation as it nears the window.',
  },
  requirements: [
    ...numbered('COMPACT', '1.0', {
      1: {
        capability: 'loop.compaction',
        statement:
          'The conversation is compacted before a turn exactly when the last reported prompt, cached tokens counted once, or a quarter of its bytes, reaches 80% of the window, and each compaction has one `compacted` event.',
        reason: 'Later is an overflow, and sooner loses context for nothing.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], functions: ['occupancy', 'fullAt'] },
      },
      2: {
        capability: 'loop.compaction',
        statement:
          'The oldest results lose their payload first, marked with the word `elided`, and the newest is always kept.',
        reason: 'That costs no turn.',
        severity: 'policy',
        enforcedBy: { charts: ['compaction'], functions: ['elideResults'] },
      },
      3: {
        capability: 'loop.compaction',
        statement:
          'If that is not enough and 8 KiB or more can be folded, one turn without tools summarises the old history, and the first prompt and newest turn are kept.',
        reason: 'The task and its latest state must survive word for word.',
        severity: 'policy',
        enforcedBy: { charts: ['compaction'], functions: ['foldHistory'] },
      },
      4: {
        capability: 'loop.compaction',
        statement: 'A summary turn counts against every ceiling and in the usage.',
        reason: 'It is paid for like any other.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      5: {
        capability: 'loop.compaction',
        statement:
          'A summary that fails, is empty, cut or refused is not retried and replaces nothing, and the run goes on with the warning `summary-failed`.',
        reason: 'A failed summary must not erase the history.',
        severity: 'policy',
        enforcedBy: { charts: ['compaction'] },
      },
      6: {
        capability: 'loop.compaction',
        statement: 'A count from before a compaction never causes another.',
        reason: 'It describes a conversation that is gone.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      7: {
        capability: 'loop.compaction',
        statement:
          "Compaction never parts a call from its result or its reasoning, and the next request does not end with the model's own words.",
        reason: 'The provider would refuse it.',
        severity: 'policy',
        enforcedBy: { charts: ['compaction'], functions: ['foldEnd'] },
      },
      8: {
        capability: 'loop.compaction',
        statement:
          'With no window declared, results are elided from 192 KiB down to 96 KiB, and no summary is made.',
        reason: 'A conversation must not grow without bound, nor turns be spent on a guess.',
        severity: 'policy',
        enforcedBy: { charts: ['compaction'] },
      },
    }),
  ],
};
