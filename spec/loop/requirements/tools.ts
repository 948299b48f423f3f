import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const tools: Chapter = {
  name: 'tools',
  title: 'Tool calls',
  summary: 'The gates that a call meets, and which calls run together.',
  charts: ['tool-call', 'batch'],
  capabilities: {
    'loop.feedback':
      'A call to an unknown tool, or to one that fails, gets a failed result, and the run goes on.',
    'loop.argument-feedback':
      'A call whose arguments are not a JSON object gets a failed result, and the run goes on.',
    'loop.gates': 'Arguments and results are checked against their schema and size limit.',
    'loop.batching': 'Harmless calls run together, and others alone.',
    'tools.verbs': 'Any number of tools can be offered behind three verbs: search, describe and invoke.',
  },
  requirements: [
    ...numbered('GATE', '1.0', {
      1: {
        capability: 'loop.feedback',
        statement:
          'A call to a tool that was not offered gets a failed result, and the run goes on; under `spec.loop` the host gets the warning `unpublished-tool`.',
        reason: 'The model can correct itself, and the work so far is kept.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'], invariants: ['a tool that was not offered never runs'] },
      },
      2: {
        capability: 'loop.gates',
        statement: 'A call with over 64 KiB of arguments does not run, and is replayed without them.',
        reason: 'They would fill the window on every later turn.',
        severity: 'policy',
        enforcedBy: {
          charts: ['tool-call'],
          invariants: ['an oversized call never runs'],
          functions: ['replayedArguments'],
        },
      },
      3: {
        capability: 'loop.feedback',
        statement:
          "A call whose tool fails gets the tool's message, and the run goes on; one whose arguments are not a JSON object never runs, and under `loop.argument-feedback` gets a failed result.",
        reason: 'The model can correct itself.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'], invariants: ['a call with broken arguments never runs'] },
      },
      4: {
        capability: 'loop.gates',
        statement:
          "A call whose arguments break the tool's schema, or hold a field that it does not declare, does not run, and its failed result names the field.",
        reason: 'A tool would ignore the field and do something else than was meant.',
        severity: 'policy',
        enforcedBy: {
          charts: ['tool-call'],
          functions: ['inspectCall'],
          invariants: ['an invalid call never runs'],
        },
      },
      5: {
        capability: 'loop.gates',
        statement:
          'A result of over 256 KiB, notes included, is cut to at most that size and at least 200,000 bytes, between characters, with a mark of any wording.',
        reason: 'One huge result would wedge the conversation.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'], functions: ['cutText'] },
      },
    }),
    ...numbered('GATE', '1.1', {
      6: {
        capability: 'loop.argument-feedback',
        statement:
          'A call whose arguments are encoded twice, or hold a string in place of a number, either runs or gets a failed result, and the run goes on.',
        reason: 'Small models and gateways often write arguments so, and their meaning is plain.',
        severity: 'policy',
        enforcedBy: { functions: ['replayedArguments'] },
      },
    }),
    ...numbered('BATCH', '1.0', {
      1: {
        capability: 'loop.batching',
        statement:
          'Neighbouring calls that change nothing and need no approval run together, at most eight at once.',
        reason: "Reads are most of a run's calls.",
        severity: 'policy',
        enforcedBy: { charts: ['batch'] },
      },
      2: {
        capability: 'loop.batching',
        statement: "Any other call, and every call of a run with hooks, runs alone and in the model's order.",
        reason: 'Its effect, approval or hook may depend on the calls before it.',
        severity: 'policy',
        enforcedBy: { charts: ['batch'] },
      },
      3: {
        capability: 'loop.batching',
        statement: 'Results reach the model in the order of the calls, whatever order they finished in.',
        reason: 'The same run then makes the same request.',
        severity: 'policy',
        enforcedBy: { functions: ['resultIndex'] },
      },
    }),
    ...numbered('VERB', '1.0', {
      1: {
        capability: 'tools.verbs',
        statement:
          "On the `verbs` surface the model is offered `tool_search`, `tool_describe` and `tool_invoke` in place of the host's tools.",
        reason: 'The size of a request then does not grow with the catalogue.',
        severity: 'policy',
        enforcedBy: { functions: ['offerOf'] },
      },
      2: {
        capability: 'tools.verbs',
        statement:
          "`tool_search` lists the tools that match and gives in compact JSON their `total` and how many were `withheld_by_filter`, and `tool_describe` gives one tool's schema.",
        reason: 'A model takes what it was not shown for what does not exist.',
        severity: 'policy',
        enforcedBy: { functions: ['searchTools', 'describeTool'] },
      },
      3: {
        capability: 'tools.verbs',
        statement:
          'Every gate, hook and batch judges the tool that `tool_invoke` names and its arguments, never the verb.',
        reason: 'Otherwise one approval, or none, would cover every tool.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'], functions: ['targetOf'] },
      },
      4: {
        capability: 'tools.verbs',
        statement:
          'A call that names a tool behind the verbs directly is treated as its `tool_invoke`, with the warning `unpublished-tool-routed`.',
        reason: 'Its meaning is plain, and refusing it only costs a turn.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'], functions: ['targetOf'] },
      },
      5: {
        capability: 'tools.verbs',
        statement:
          "A tool behind the verbs that has the name of a verb or of one of the loop's own tools refuses the run.",
        reason: 'A call to that name would have two meanings.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], functions: ['toolFault'] },
      },
    }),
  ],
};
