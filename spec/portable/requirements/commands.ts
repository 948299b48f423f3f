import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableCommands: Chapter = {
  name: 'portable-commands',
  title: 'Commands in any harness',
  summary: "What a harness's own tool for running commands must do.",
  charts: [],
  capabilities: {
    'portable.commands': 'Has a tool of its own that runs shell commands.',
  },
  requirements: numbered('COMMAND', '1.1', {
    1: {
      capability: 'portable.commands',
      statement:
        'A command runs once, in the workspace, and what it prints on either stream reaches the model, also when it fails.',
      reason: 'The model acts on what it is told.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    2: {
      capability: 'portable.commands',
      statement: 'A command that is denied, or cancelled before it is allowed, does not run.',
      reason: 'The user said no.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    3: {
      capability: 'portable.commands',
      statement:
        'After a cancel, the model still has the output of a command that had finished, and is not told that an unfinished one did.',
      reason: 'It would repeat the first, and rely on the second.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    4: {
      capability: 'portable.commands',
      statement: 'A call ends although its command reads its input or leaves a process behind.',
      reason: 'Nobody is there to type, and a server never exits.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
    5: {
      capability: 'portable.commands',
      statement: 'Output of any size or content leaves a conversation that the provider accepts.',
      reason: 'One noisy build would end the conversation.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The tool is an effect of the host.' },
    },
  }),
};
