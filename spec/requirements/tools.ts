import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';

export const tools: Chapter = {
  name: 'tools',
  title: 'Tool calls',
  summary: 'The gates that a call meets, and which calls run together.',
  charts: ['tool-call', 'batch'],
  capabilities: {
    'loop.feedback': 'A call that cannot run is answered with a failed result, and the run goes on.',
    'loop.gates': 'Arguments and results are held to their schema and size.',
    'loop.batching': 'Harmless calls run together, and others alone.',
  },
  requirements: [
    ...numbered('GATE', '1.0', {
      1: {
        capability: 'loop.feedback',
        statement: 'A call to a tool that was not offered gets a failed result, and the run goes on.',
        reason: 'The model can correct itself, and the work so far is kept.',
      },
      2: {
        capability: 'loop.gates',
        statement: 'A call with over 64 KiB of arguments does not run, and is replayed without them.',
        reason: 'They would fill the window on every later turn.',
      },
      3: {
        capability: 'loop.feedback',
        statement:
          'A call whose arguments are not a JSON object, or whose tool fails, gets a failed result, and the run goes on.',
        reason: 'The model can correct itself.',
      },
      4: {
        capability: 'loop.gates',
        statement:
          "A call whose arguments break the tool's schema, or hold a field that it does not declare, does not run, and the model is told what is wrong.",
        reason: 'A tool would ignore the field and do something else than was meant.',
      },
      5: {
        capability: 'loop.gates',
        statement: 'A result of over 256 KiB, notes included, is cut to that size and says so.',
        reason: 'One huge result would wedge the conversation.',
      },
    }),
    ...numbered('BATCH', '1.0', {
      1: {
        capability: 'loop.batching',
        statement:
          'Neighbouring calls that change nothing and need no approval run together, at most eight at once.',
        reason: "Reads are most of a run's calls.",
      },
      2: {
        capability: 'loop.batching',
        statement: "Any other call, and every call of a run with hooks, runs alone and in the model's order.",
        reason: 'Its effect, approval or hook may depend on the calls before it.',
      },
      3: {
        capability: 'loop.batching',
        statement: 'Results reach the model in the order of the calls, whatever order they finished in.',
        reason: 'The same run then makes the same request.',
      },
    }),
  ],
};
