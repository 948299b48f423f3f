// The provider refuses the conversation, or the run cannot go on.
import {
  both,
  caseCites,
  caseShows,
  either,
  isRefusal,
  PROVIDER_RULES,
  refusedFor,
  says,
  streamBroke,
} from './conditions.js';
import { kindsOf } from './kind.js';

const repeatsAnId = refusedFor(/repeated-call-id|must be unique|Duplicate value/);

export const brokenConversations = kindsOf('wedged-conversation', {
  'orphaned-call-in-history': {
    title: 'Leaves a call without a result in the conversation',
    symptom:
      'After a cancel, a limit or a crash, the provider refuses every further prompt in that conversation.',
    remedy: 'On every ending, give each open call a result that says what became of it.',
    breaks: ['WIRE-1', 'LOOP-7'],
    provokedBy: /^follow-up\/(after-(cancel|a-cut|the-turn|a-token)|cancel-keeps-a|started)|sessions\/killed/,
  },
  'refused-image-is-sent-again': {
    title: 'Keeps sending an image that the provider has refused',
    symptom: 'After one bad image, every later prompt fails with the same error.',
    remedy: 'When a request is refused for an image, put a note in its place in the history.',
    breaks: ['IMAGE-3'],
  },
  'illegal-id-for-provider': {
    title: 'Sends ids that the provider does not accept',
    symptom: 'After a switch to another provider, the conversation is refused because of its earlier ids.',
    remedy: "Rewrite ids to the provider's length and characters, and keep distinct ids distinct.",
    breaks: ['WIRE-3', 'WIRE-2'],
    when: both(
      isRefusal,
      either(caseCites('FOLLOW-4'), refusedFor(/call-id-characters|item-id|too long|match pattern/)),
    ),
    provokedBy: /another-wire|long-ids/,
  },
  'repeated-call-id': {
    title: 'Sends back an id that the model used twice',
    symptom: 'A model or a proxy repeats a call id, and the provider refuses the conversation from then on.',
    remedy: 'Give a repeated or empty id a fresh one, in the call and in its result.',
    breaks: ['WIRE-3', 'WIRE-2'],
    when: either(caseShows(repeatsAnId), both(isRefusal, caseCites('LOOP-12', 'WIRE-3'))),
    provokedBy: /id-twice|under-one-id|id-reused/,
  },
  'result-without-call': {
    title: 'Sends a result that answers no call',
    symptom: 'After the history was trimmed or a call was repeated, the provider refuses the conversation.',
    remedy: 'Keep or drop a call and its one result together.',
    breaks: ['WIRE-2'],
  },
  'broken-response-in-history': {
    title: 'Sends back a response that had broken off',
    symptom:
      'A dropped connection leaves half a turn in the conversation, and the provider refuses the next request.',
    remedy: 'Add a response to the history only once it has ended normally.',
    breaks: ['WIRE-4', 'WIRE-5'],
    when: both(isRefusal, streamBroke),
    provokedBy: /early-end|reset-in|broken-attempt/,
    isGeneral: true,
  },
  'empty-error-result': {
    title: "Sends a tool's error with no text",
    symptom: 'A tool fails without a message, and the provider refuses the next request.',
    remedy: 'Put a few words in an error result that would be empty.',
    breaks: ['WIRE-4'],
    when: refusedFor(/empty-error-result|content cannot be empty/),
    provokedBy: /failure-with-no-message|error-without-content|fails-without-output/,
  },
  'empty-message-in-history': {
    title: 'Sends back blank text or an empty message',
    symptom: 'The model writes only white space, or nothing, and the provider refuses the next request.',
    remedy: 'Leave blank text and empty turns out of each request.',
    breaks: ['WIRE-4'],
    when: refusedFor(
      /blank-text|empty-(message|content|part|list)|non-whitespace|non-empty|content': expected/,
    ),
    provokedBy: /blank-text|empty-answer/,
  },
  'broken-character-in-request': {
    title: "Sends half a character from a tool's output",
    symptom: 'Output that was cut in the middle of an emoji makes the provider refuse the whole request.',
    remedy: 'Replace lone surrogates before sending, as `toWellFormed()` does.',
    breaks: ['WIRE-4'],
    when: refusedFor(/surrogate/),
    provokedBy: /half-a-character|cut-through-a-character/,
  },
  'malformed-call-in-history': {
    title: 'Sends back arguments that are not an object',
    symptom:
      'The model once sends a list or a string as arguments, and the provider refuses the conversation from then on.',
    remedy: 'Replay such a call with `{}` as its arguments, and put the error in its result.',
    breaks: ['WIRE-4'],
    when: refusedFor(/tool_use\.input|\.arguments/),
    provokedBy: /non-objects|broken-arguments|broken-json/,
  },
  'altered-reasoning': {
    title: "Drops or alters the model's reasoning when it sends it back",
    symptom: 'With a reasoning model, the provider refuses the request after a tool call.',
    remedy:
      'Replay every reasoning item as it came, even an empty one, and only to the provider that issued it.',
    breaks: ['WIRE-5'],
    provokedBy: /reasoning|thinking|signature/,
  },
  'illegal-tool-definition': {
    title: 'Offers a tool whose name or schema the provider refuses',
    symptom: 'One odd tool, often from an MCP server, makes every request fail.',
    remedy: 'Rewrite the name or schema to what the provider accepts, or leave that one tool out.',
    breaks: ['WIRE-6', 'MCP-3'],
  },
  'illegal-attachment': {
    title: 'Sends an image or a document in a form that the provider refuses',
    symptom: 'A prompt or a result with an attachment makes the request fail.',
    remedy: 'Check its type and size against its bytes, and put it where the wire allows one.',
    breaks: ['WIRE-4'],
    when: refusedFor(/\[[\w-]+\/(attachment-|image-|chat-image|file-not-data)/),
    provokedBy: /^portable\/images\/(in-a-|damaged|too-wide|wrong-label)/,
    isGeneral: true,
  },
  'request-refused': {
    title: 'Sends a request that the provider refuses',
    symptom: 'The run fails with an HTTP 400 from the provider.',
    remedy: "The provider's error names the field. Correct it where the request is built.",
    breaks: PROVIDER_RULES,
    provokedBy: /^core\/(tool-round|many-rounds|silent-tool)/,
  },
  'endless-compaction': {
    title: 'Keeps compacting a conversation that will not fit',
    symptom: 'The agent asks for summary after summary, and spends tokens without answering.',
    remedy: 'Give up with an error after a few compactions that bring no progress.',
    breaks: ['SUMMARY-5'],
  },
  'conversation-outgrows-window': {
    title: "Lets the conversation outgrow the model's window",
    symptom: 'A long session or one large result makes every further prompt fail.',
    remedy:
      'Cut large results, compact when the provider reports an overflow, and store the compacted history.',
    breaks: ['SUMMARY-1', 'SESSION-4', 'MCP-11', 'EDIT-6', 'COMMAND-5'],
  },
  'mcp-failure-stops-run': {
    title: 'Does not recover when an MCP server misbehaves',
    symptom:
      'A server that dies, restarts or sends a notification leaves the call hanging or the tools unusable.',
    remedy:
      'End open calls with an error when the connection closes, answer every request, and reconnect for the next call.',
    breaks: ['MCP-6', 'MCP-7', 'MCP-8'],
  },
  'cannot-continue': {
    title: 'Cannot go on after an interruption',
    symptom: 'After a crash, a blocked call, a failed sub-agent or a structured answer, the next step fails.',
    remedy: 'Close whatever was open with a result, and leave the conversation ready for another prompt.',
    breaks: ['SESSION-1', 'SUBAGENT-3', 'INTERCEPT-2', 'OUTPUT-4', 'STEER-4'],
  },
  'stray-output-on-stdout': {
    title: 'Prints something other than protocol messages on stdout',
    symptom: 'The editor cannot parse a line, and may drop the connection.',
    remedy: 'Send logs to stderr.',
    breaks: ['ACP-5'],
  },
  'endless-requests': {
    title: 'Keeps asking the model without end',
    symptom: 'The run never finishes, and the bill grows.',
    remedy: 'Bound every loop that asks again, and end the run with an error at the bound.',
    breaks: ['LOOP-9', 'OUTPUT-3'],
    when: either(says(/cap on requests/), caseCites('OUTPUT-3')),
    provokedBy: /overflow-ends|never-valid|only-prose/,
    isGeneral: true,
  },
  'run-hangs': {
    title: 'Hangs',
    symptom: 'The run neither answers nor fails.',
    remedy:
      'The last step of the timeline shows what it waits for. End that wait on an error, a cancel or a timeout.',
    breaks: ['LOOP-9', 'COMMAND-4'],
    isGeneral: true,
  },
});
