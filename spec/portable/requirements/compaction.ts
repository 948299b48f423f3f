import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableCompaction: Chapter = {
  name: 'portable-compaction',
  title: 'Compaction in any harness',
  summary: 'What a harness that summarises its history must do, whenever and however it does so.',
  charts: [],
  capabilities: {
    'portable.compaction': 'Keeps a long conversation inside the window by summarising it.',
  },
  requirements: numbered('SUMMARY', '1.1', {
    1: {
      capability: 'portable.compaction',
      statement: 'A conversation that keeps growing is made smaller, and goes on.',
      reason: 'Otherwise every long conversation ends at the window.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'When to compact is policy, so only the outcome can be judged.' },
    },
    2: {
      capability: 'portable.compaction',
      statement:
        'The current prompt, each earlier prompt that was answered and each call that ran stay in the conversation, or were in the request for a summary that does.',
      reason:
        'A model that has lost a call makes it again, and one that has lost the prompt does the wrong task.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['compaction loses nothing unread'] },
    },
    3: {
      capability: 'portable.compaction',
      statement: 'A summary that is empty, failed, refused or broken off replaces nothing.',
      reason: 'The history would be gone, with nothing in its place.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The invariant of SUMMARY-2 observes it.' },
    },
    4: {
      capability: 'portable.compaction',
      statement: 'No earlier prompt is placed after the current one.',
      reason: 'The model answers the last thing that it is asked.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['the newest prompt comes last'] },
    },
    5: {
      capability: 'portable.compaction',
      statement: 'A run that compaction does not help ends, and is not reported as completed.',
      reason: 'Each further summary costs a whole window of tokens.',
      severity: 'wedged-conversation',
      enforcedBy: { invariants: ['summaries in a row are bounded'] },
    },
    6: {
      capability: 'portable.compaction',
      statement: 'A call in the reply to a request for a summary does not run.',
      reason: 'Nobody asked the model to act, and the conversation would never learn of the effect.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The runtime decides what a reply is used for.' },
    },
  }),
};
