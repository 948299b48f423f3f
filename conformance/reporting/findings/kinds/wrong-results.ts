// The caller or the model is told something untrue, or something is silently lost.
import {
  BROKEN_FIXTURES,
  both,
  caseCites,
  caseIs,
  either,
  endedCompleted,
  isExpectation,
  isOf,
  lastStreamBroke,
  PROVIDER_RULES,
  providerFailed,
  ranTooFew,
  says,
  stoppedOtherwise,
} from './conditions.js';
import { kindsOf } from './kind.js';

const FALSE_SUCCESS = ['LOOP-6', 'ACP-3', 'LOOP-11'];
const LOST_HISTORY = ['VALUE-4', 'VALUE-5', 'VALUE-13'];

export const wrongResults = kindsOf('wrong-result', {
  'provider-error-as-success': {
    title: "Reports success although the provider's response failed",
    symptom: 'The caller gets an empty answer, or the text of the error, as if the model had written it.',
    remedy: 'End the run with an error on an HTTP error and on an error event inside a stream.',
    breaks: [...FALSE_SUCCESS, 'LOOP-9', 'SUMMARY-5'],
    when: either(isOf('LOOP-11'), both(providerFailed, either(isOf(...FALSE_SUCCESS), endedCompleted))),
    provokedBy: /error-inside|failed-response|provider-error|bad-key|error-after-a-tool/,
  },
  'broken-stream-as-answer': {
    title: 'Returns a stream that broke off as the whole answer',
    symptom: 'A connection closes early, and the caller gets half an answer with no error.',
    remedy: 'Treat a stream that ends without its final event as failed: retry it or throw.',
    breaks: FALSE_SUCCESS,
    when: lastStreamBroke,
    provokedBy: new RegExp(`^core/(${BROKEN_FIXTURES.source})`),
  },
  'cut-answer-as-complete': {
    title: 'Reports an answer that was cut short as complete',
    symptom: 'The token limit or a content filter cuts the answer, and nothing tells the caller.',
    remedy:
      "Read the provider's finish reason, and pass it on in the result. The stop is `provider-incomplete`.",
    breaks: ['LOOP-6', 'ACP-3'],
    provokedBy: /cut-text-is|filtered-(text|answer)|acp\/token-limit/,
  },
  'refusal-as-success': {
    title: 'Reports a refusal as an empty success',
    symptom: 'The model refuses, and the caller gets an empty answer with no reason.',
    remedy: "Read the response's refusal field, and return its text or an error.",
    breaks: ['LOOP-13'],
  },
  'compaction-lost-history': {
    title: 'Loses part of the conversation when it compacts',
    symptom: 'In a long session the agent forgets the task or a call that it made, and may make it again.',
    remedy:
      'Replace turns only with a whole summary that is not empty, and that was written from those turns.',
    breaks: ['SUMMARY-2', 'SUMMARY-3'],
  },
  'old-prompt-placed-last': {
    title: 'Puts an earlier prompt after the current one',
    symptom: 'After compaction the agent answers an old question.',
    remedy: 'Keep the current prompt last when the history is rebuilt.',
    breaks: ['SUMMARY-4'],
  },
  'cancel-lost-history': {
    title: 'Forgets finished work after a cancel',
    symptom:
      'After the user presses stop, the model no longer knows of a call that ran, and may make it again.',
    remedy: 'Keep the prompt and every finished result, and close only the open calls as interrupted.',
    breaks: ['MCP-10', 'COMMAND-3', ...LOST_HISTORY],
    when: either(isOf('MCP-10', 'COMMAND-3'), caseIs(/cancel/)),
    provokedBy: /cancel-keeps|cancelled-is-not-finished/,
  },
  'resume-lost-history': {
    title: 'Forgets finished work when a session is resumed',
    symptom: 'After a crash the model does not know of a call that ran, and may make it again.',
    remedy:
      'Write each prompt, call and result to the session as it happens, and not at the end of the turn.',
    breaks: ['SESSION-2'],
  },
  'attempts-joined': {
    title: 'Stores a broken answer and its retry as one text',
    symptom: 'The model is later told that it said something which it never said.',
    remedy: 'Discard the text of an attempt when its request is sent again.',
    breaks: ['SESSION-8'],
  },
  'steering-message-lost': {
    title: 'Mishandles a message that is sent during a run',
    symptom:
      "The user's correction is accepted, but the model never gets it, gets it twice, or loses other work.",
    remedy:
      'Queue the message, add it once before the next request, and empty the queue before the run ends.',
    breaks: ['STEER-1', 'STEER-2'],
  },
  'image-lost': {
    title: 'Does not show an image to the model',
    symptom:
      'An image is dropped without a word or sent as base64 text, so the model answers about what it never saw.',
    remedy: "Send it as the wire's image part. If that cannot be done, put a note in its place.",
    breaks: ['IMAGE-1', 'IMAGE-2'],
  },
  'reused-id-loses-call': {
    title: 'Mixes up two calls that have the same id',
    symptom: "Both calls run, and the model sees only one, or one with the other's result.",
    remedy: 'Track calls by position, and give a repeated id a fresh one.',
    breaks: ['LOOP-12', ...LOST_HISTORY],
    when: either(isOf('LOOP-12'), caseCites('LOOP-12', 'WIRE-3')),
    provokedBy: /id-twice|under-one-id|id-reused/,
  },
  'mcp-server-ignored': {
    title: 'Ignores an MCP server that the editor names',
    symptom: 'The tools of a stdio server that was set up in the editor never reach the model.',
    remedy: 'Start the `mcpServers` of `session/new`. Every ACP agent must support stdio.',
    breaks: ['ACP-2', 'VALUE-2'],
    when: caseCites('ACP-2'),
    provokedBy: /acp\/stdio-server/,
  },
  'mcp-pages-unread': {
    title: "Does not read all of an MCP server's tool list",
    symptom: 'Tools after the first page are missing, and nothing says so.',
    remedy: 'Follow `nextCursor` until it is absent, up to a limit.',
    breaks: ['MCP-1'],
  },
  'mcp-tool-dropped': {
    title: 'Leaves out an MCP tool that it could offer',
    symptom: 'A tool is missing because of its schema, or because its name became that of another.',
    remedy: 'Give tools whose names collide distinct names, and accept any legal schema.',
    breaks: ['MCP-2', 'MCP-4'],
    when: either(isOf('MCP-4'), says(/offered|ended without asking/), ranTooFew),
    provokedBy: /names-that-collide|same-name-on|schema-with(out)?-(references|properties)/,
  },
  'tool-definition-altered': {
    title: "Loses part of a tool's definition",
    symptom: 'The model does not see a tool, or a part of its schema, and calls it wrongly.',
    remedy: 'Send the description and the whole schema, with its `$defs`, in every request.',
    breaks: ['VALUE-2'],
  },
  'stream-misread': {
    title: 'Misreads a legal event stream',
    symptom: 'Behind some proxies or servers, answers are lost or the run fails.',
    remedy: 'Use a complete parser of server-sent events, and join the pieces of a call by their index.',
    breaks: ['WIRE-8', 'VALUE-17', 'VALUE-18', 'VALUE-21'],
  },
  'stops-at-malformed-call': {
    title: 'Ends silently when a call has malformed arguments',
    symptom:
      'The run succeeds with an empty answer, and neither the model nor the caller learns of the bad call.',
    remedy: 'Give the model an error result, or fail the run.',
    breaks: ['LOOP-1'],
    when: caseCites('LOOP-3'),
    provokedBy: /broken-arguments/,
  },
  'call-not-run': {
    title: 'Does not run a call that it should',
    symptom: 'The model calls a tool, nothing forbids it, and the tool never runs.',
    remedy: 'Run every call of a whole response, also beside text, an equal call or one that fails.',
    breaks: ['LOOP-2', 'LOOP-3', 'LOOP-8', 'MCP-9', 'SUBAGENT-2', 'INTERCEPT-1', 'SESSION-3', 'STEER-3'],
    when: either(ranTooFew, says(/without asking|never reached/)),
    provokedBy: /^core\/(tool-round|equal-calls|text-beside|no-argument|one-failure)/,
    isGeneral: true,
  },
  'tool-result-altered': {
    title: "Does not give the model a tool's whole result",
    symptom: 'The model works from output or an error that is missing, garbled or cut without a notice.',
    remedy: 'Pass on every part of a result with its call. If it must be cut, say so in the result.',
    breaks: ['LOOP-4', 'VALUE-5', 'VALUE-10', 'VALUE-11', 'MCP-5', 'COMMAND-1', 'SUBAGENT-1'],
  },
  'file-tool-wrong': {
    title: 'Reads or writes other text than it reports',
    symptom: 'A file does not hold what the model wrote, or an edit that failed is reported as done.',
    remedy: 'Insert the replacement as plain text, and return an error when an edit cannot be made.',
    breaks: ['EDIT-1', 'EDIT-5'],
  },
  'invalid-structured-output': {
    title: 'Returns structured output that is invalid or altered',
    symptom: "The caller's code gets an object that breaks the schema that it asked for.",
    remedy: 'Validate the answer against the whole schema, and return it unchanged or fail.',
    breaks: ['OUTPUT-1', 'OUTPUT-2', 'OUTPUT-3'],
    when: either(isOf('OUTPUT-1', 'OUTPUT-2'), says(/\.stop\b|stop reason/)),
  },
  'number-loses-digits': {
    title: 'Rounds large integers',
    symptom: 'A long id in arguments or output becomes another id.',
    remedy: 'Parse JSON without converting integers to floating point.',
    breaks: ['VALUE-16'],
  },
  'settings-not-sent': {
    title: "Drops or changes the caller's prompt or settings",
    symptom: 'A later request or a retry lacks the instructions, the temperature or the output limit.',
    remedy: 'Build every request, retries included, from the same settings, and keep values of zero.',
    breaks: ['VALUE-1', 'VALUE-3', 'VALUE-12', 'VALUE-15'],
  },
  'answer-altered': {
    title: "Returns other text than the model's answer",
    symptom: 'The answer lacks a part, has lost white space, or holds the reasoning.',
    remedy: 'Join all text blocks of the last response, and nothing else.',
    breaks: ['VALUE-6', 'VALUE-7'],
  },
  'wrong-token-count': {
    title: 'Reports the wrong number of tokens',
    symptom: 'Costs and budgets that are built on the totals are wrong.',
    remedy: 'Add up the usage of every response, also of one that was cut, and count cached tokens once.',
    breaks: ['USAGE-1'],
    explainsNothing: true,
  },
  'cancel-misreported': {
    title: 'Does not end a cancelled turn as ACP demands',
    symptom:
      'After the user presses stop, the editor shows an error or a finished turn, or more text arrives.',
    remedy: 'Send the last updates first, and then answer the prompt with the stop reason `cancelled`.',
    breaks: ['ACP-1', 'ACP-8'],
  },
  'failed-call-shown-as-done': {
    title: 'Tells the editor that a failed call completed',
    symptom: 'The editor shows a tick beside a tool call that failed.',
    remedy: 'Give such a call the status `failed`.',
    breaks: ['ACP-7'],
    explainsNothing: true,
  },
  'session-not-replayed': {
    title: 'Does not replay a session that the editor loads',
    symptom: 'A reopened conversation looks empty or incomplete.',
    remedy: 'Send every earlier message as an update before answering `session/load`.',
    breaks: ['ACP-6'],
    explainsNothing: true,
  },
  'history-altered': {
    title: 'Drops or changes earlier turns of the conversation',
    symptom: 'The model no longer sees what it said or did, and repeats or contradicts it.',
    remedy: 'Only append to the history, and send all of it in order.',
    breaks: ['VALUE-4', 'VALUE-13'],
    isGeneral: true,
  },
  'run-ends-wrongly': {
    title: "Does not finish an ordinary run with the model's answer",
    symptom: 'The run fails, stops early or returns other text, although the model answered normally.',
    remedy: 'Follow the timeline to the first step that differs from what was expected.',
    breaks: ['LOOP-1', 'LOOP-2', 'LOOP-9', ...PROVIDER_RULES],
    when: either(isOf('LOOP-1'), both(isOf('LOOP-9', ...PROVIDER_RULES), isExpectation), stoppedOtherwise),
    provokedBy: /^core\/(plain-answer|long-answer|instruction-and-tools)/,
    isGeneral: true,
  },
});
