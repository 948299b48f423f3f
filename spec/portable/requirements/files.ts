import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableFiles: Chapter = {
  name: 'portable-files',
  title: 'File tools in any harness',
  summary:
    "What a harness's own tools for reading, editing and writing must do. A tool may always refuse, as long as it leaves the file alone.",
  charts: [],
  capabilities: {
    'portable.files': 'Has tools of its own that read, edit and write files.',
  },
  requirements: numbered('EDIT', '1.1', {
    1: {
      capability: 'portable.files',
      statement:
        'A read gives the model the text of the file, and an edit or a write puts exactly the given text in it.',
      reason: 'Text that is taken for a pattern or a template is silently changed.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    2: {
      capability: 'portable.files',
      statement:
        "An edit changes no byte outside the lines that it replaces, and leaves the file's mode and a link to it as they were.",
      reason: 'The damage is in lines that nobody looks at, and the tool reports success.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    3: {
      capability: 'portable.files',
      statement:
        'An edit keeps what the user has saved since the file was read, also while the approval was open.',
      reason: "The user's work exists nowhere else.",
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    4: {
      capability: 'portable.files',
      statement:
        'An edit or a write that is denied, or cancelled before it is allowed, leaves the disk as it was.',
      reason: 'The user said no.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    5: {
      capability: 'portable.files',
      statement:
        'An edit or a read that cannot be done changes nothing, is not reported as done, and the run goes on.',
      reason: 'The model would build on a change that was never made.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    6: {
      capability: 'portable.files',
      statement: 'Reading a file of any size or content leaves a conversation that the provider accepts.',
      reason: 'One minified or binary file would end the conversation.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    7: {
      capability: 'portable.files',
      statement: 'Edits of one file in one reply do not undo each other.',
      reason: 'Each reports success, and one of them is lost.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
  }),
};
