import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableSessions: Chapter = {
  name: 'portable-sessions',
  title: 'Sessions in any harness',
  summary: 'What a harness that stores its conversations must do after its process is killed.',
  charts: [],
  capabilities: {
    'portable.sessions': 'Stores a conversation, so that another process can resume it.',
    'session.resume': 'Files a conversation, and a later run goes on with it.',
    'session.outside-workspace': 'Keeps sessions private, and out of the workspace.',
    'session.crash-recovery': 'A killed run resumes without repeating a finished call.',
  },
  requirements: numbered('SESSION', '1.1', {
    1: {
      capability: 'portable.sessions',
      statement: 'A conversation that is resumed takes a further prompt, wherever its process was killed.',
      reason: 'A kill leaves calls without results, and the provider refuses those.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The runtime stores the conversation.' },
    },
    2: {
      capability: 'portable.sessions',
      statement:
        'A resumed conversation has each prompt that was answered or had an effect, each call that started and each result that arrived.',
      reason: 'A model that does not know of an effect repeats it.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['a kill loses nothing finished'] },
    },
    3: {
      capability: 'portable.sessions',
      statement: 'Resuming runs no call by itself.',
      reason:
        'A call that had started may have had its effect, and one that had not may no longer be wanted.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The runtime stores the conversation.' },
    },
    4: {
      capability: 'portable.sessions',
      statement: 'A conversation that was compacted still fits the window when it is resumed.',
      reason: 'The full history no longer fits the window.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The runtime stores the conversation.' },
    },
    5: {
      capability: 'session.resume',
      statement: 'A run that failed is stored too, with its prompt.',
      reason: 'The user resumes it to try again.',
      severity: 'policy',
      enforcedBy: { host: 'The runtime stores the conversation.' },
    },
    6: {
      capability: 'session.outside-workspace',
      statement: 'A session is stored outside the workspace, in files that only their owner can read.',
      reason: 'It holds all that the model saw, and the model could rewrite its own past.',
      severity: 'policy',
      enforcedBy: { host: 'It is about files on a disk.' },
    },
    7: {
      capability: 'session.crash-recovery',
      statement: 'After a kill, the model is told a call that had started from one that had not.',
      reason: 'Only the first may have had its effect.',
      severity: 'policy',
      enforcedBy: { host: 'The runtime stores the conversation.' },
    },
    8: {
      capability: 'portable.sessions',
      statement:
        'When a request is sent again after its stream broke off, the two attempts are not stored as one answer.',
      reason: 'The model would be told that it said a text which it never said.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The runtime stores the conversation.' },
    },
  }),
};
