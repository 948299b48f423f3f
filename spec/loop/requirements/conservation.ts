import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const conservation: Chapter = {
  name: 'conservation',
  title: 'Values arrive whole',
  summary:
    'What the host, the model and the tools give reaches its reader unchanged. Every request of every case is held to this. A wrapper, added text, a renamed id, a stricter schema and a cut that says so are no change.',
  charts: [],
  capabilities: {
    'loop.sampling': "The host's sampling settings are sent to the provider.",
    'loop.key-redaction': "The model's key is taken out of a provider's error that quotes it.",
    'loop.whole-schemas': "A tool's schema is offered with its bounds, patterns, formats and defaults.",
    'loop.stable-prefix':
      "Each request starts with the one before it, so the provider's prompt cache applies.",
    'loop.exact-integers': 'An integer beyond 2^53 keeps every digit, which `JSON.parse` does not.',
  },
  requirements: numbered('VALUE', '1.1', {
    1: {
      capability: 'core',
      statement:
        'Every request of a run carries its prompt and its instructions, whole and no more often than at first.',
      reason: 'A model that has lost part of its task or its rules goes on without them, and nobody is told.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['the prompt reaches the model', 'the instructions reach the model'] },
    },
    2: {
      capability: 'core',
      statement:
        'Every request of a run offers each of its tools, with its description and the fields, types, choices, descriptions and required names of its schema.',
      reason: 'The model cannot call a tool that it is not shown, or keep a rule that was taken out.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['the tools reach the model'] },
    },
    3: {
      capability: 'core',
      statement:
        "A model, key, output cap or sampling setting of the host's that is on one request is on every request.",
      reason: 'Otherwise a run changes its price, its account or its behaviour halfway.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['a setting that is sent is always sent'] },
    },
    4: {
      capability: 'core',
      statement:
        "The model's earlier text and calls are in every later request of the run, whole, once and in order, unless the run was compacted.",
      reason: 'A model that cannot see what it did does it again.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ["the model's turns stay in the conversation"] },
    },
    5: {
      capability: 'core',
      statement:
        "A tool's output reaches the model whole or with a notice of the cut, is not marked as an error, and stays so unless the run was compacted.",
      reason: 'The model edits files and reports facts from what it was shown.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ["a tool's output reaches the model and stays"] },
    },
    6: {
      capability: 'core',
      statement:
        "A completed run's output holds all the text of the model's last response, and none of its reasoning.",
      reason: 'The host takes it for the answer.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['the answer reaches the host'] },
    },
    7: {
      capability: 'core',
      statement: 'White space at either end of a prompt, the instructions or an answer is kept.',
      reason: 'It can be the indentation of code.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['outer white space is kept'] },
    },
    8: {
      capability: 'core',
      statement:
        "The model's key is in no request body, event, result, checkpoint or message to a tool, approver or hook.",
      reason: 'All of these are logged, stored or shown.',
      severity: 'unwanted-effect',
      enforcedBy: { invariants: ['the key stays secret'] },
    },
    9: {
      capability: 'approval.ask',
      statement: "The approver is shown a call's tool, its whole arguments and, if any risk, the tool's own.",
      reason: 'A yes to part of a call is no yes to the rest.',
      severity: 'unwanted-effect',
      enforcedBy: { invariants: ['the approver sees the whole call'] },
    },
    10: {
      capability: 'approval.ask',
      statement: "A denial's reason that is passed on to the model is passed on whole, and stays.",
      reason: 'Half of a reason can say the opposite.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ["a denial's reason is not changed"] },
    },
    11: {
      capability: 'loop.feedback',
      statement: "A failed tool's message reaches the model whole or with a notice of the cut, and stays.",
      reason: 'The cause of a failure is often in its last line.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ["a tool's error reaches the model and stays"] },
    },
    12: {
      capability: 'loop.retry',
      statement:
        'A retry has the model, key, instructions, history, tools and settings of the request that failed.',
      reason: 'Its reply is taken for the reply to that request.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['a retry is the same request'] },
    },
    13: {
      capability: 'loop.follow-up',
      statement:
        'The prompts, text, calls and results of earlier runs are in every request of a later one, unless they were compacted.',
      reason: 'The user refers to them.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['earlier runs stay in the conversation'] },
    },
    14: {
      capability: 'loop.reasoning-replay',
      statement: 'The reasoning of every turn since the last prompt is in every request.',
      reason: 'The providers ask for all of it back until the model has answered.',
      severity: 'policy',
      enforcedBy: { invariants: ['reasoning stays until the answer'] },
    },
    15: {
      capability: 'loop.sampling',
      statement: 'Each sampling setting that the host gives is on every request, also when it is zero.',
      reason: 'A temperature of zero is a choice, and the default is another.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['sampling settings are sent'] },
    },
    16: {
      capability: 'loop.exact-integers',
      statement:
        "An integer in a call's arguments or a tool's output keeps every digit, for the tool, the approver and the model.",
      reason: 'A rounded id names another record.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['integers keep every digit'] },
    },
    17: {
      capability: 'core',
      statement:
        'A stream is read alike if its lines end in CRLF, its fields have no space after the colon, or its events carry comments and other fields.',
      reason: 'The standard for server-sent events allows these, and providers and proxies send them.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The wire reads a stream before any event reaches a chart.' },
    },
    18: {
      capability: 'core',
      statement:
        "A stream is read alike if an event's data takes several lines, or a byte-order mark comes first.",
      reason: 'The standard allows these too, so any proxy may send them.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The wire reads a stream before any event reaches a chart.' },
    },
    19: {
      capability: 'loop.follow-up',
      statement:
        'A later prompt that comes with other tools or instructions is sent with those, or the run fails.',
      reason:
        'A runtime may fix them when a conversation begins, but the host must not be left to think that they changed.',
      severity: 'policy',
      enforcedBy: { host: 'The charts are given the settings of each run, and hold no conversation.' },
    },
    20: {
      capability: 'loop.whole-schemas',
      statement:
        "A tool's schema is offered with its bounds, patterns, formats and defaults, and still forbids further fields if it did.",
      reason:
        'The model cannot keep a rule that it is not shown. Some runtimes leave these out because some providers refuse them.',
      severity: 'policy',
      enforcedBy: { invariants: ["a schema's constraints reach the model"] },
    },
    21: {
      capability: 'core',
      statement:
        'On the Chat Completions wire, the pieces of calls are joined by their `index`, also when they alternate or share a chunk.',
      reason: 'The wire allows it, though most servers finish one call before they begin the next.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The wire reads a stream before any event reaches a chart.' },
    },
    22: {
      capability: 'loop.key-redaction',
      statement: "A provider's error that quotes the model's key reaches the host without the key.",
      reason: 'Some gateways repeat a key that they refuse, and errors are logged and shown.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'Only the wire knows the key, and the charts never hold it.' },
    },
    23: {
      capability: 'loop.stable-prefix',
      statement:
        'Until the settings change or the history is compacted, each request has the tools and instructions of the one before it and starts with its history, all unchanged but for cache markers.',
      reason: 'A prompt cache matches by prefix, so everything after a change is paid for in full again.',
      severity: 'policy',
      enforcedBy: { host: 'It is about the bytes on a connection.' },
    },
  }),
};
