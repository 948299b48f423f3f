// Something happened that nobody asked for or allowed.
import { caseCites, caseIs, either, isOf, replyWasUnfinished } from './conditions.js';
import { kindsOf } from './kind.js';

const AFTER_CANCEL = /allowed-after-a-cancel|cancel-during-a-hook/;
const MALFORMED = /broken-arguments|unclosed-arguments|broken-json|non-objects/;

export const unwantedEffects = kindsOf('unwanted-effect', {
  'ran-after-cancel': {
    title: 'Runs a tool after the run was cancelled',
    symptom: 'The user presses stop, and a deploy, an edit or a further request still goes ahead.',
    remedy:
      'Check the abort signal after every wait, such as for an approval, just before the next step starts.',
    breaks: ['CANCEL-1', 'EDIT-4', 'COMMAND-2', 'INTERCEPT-3'],
    when: either(isOf('CANCEL-1'), caseIs(AFTER_CANCEL)),
    provokedBy:
      /^cancel\/(during-(approval|a-before-hook)|among-many|between)|allowed-after-a-cancel|cancel-during-a-hook/,
  },
  'ran-cut-call': {
    title: 'Runs a call whose arguments were cut off',
    symptom:
      'The token limit or a dropped connection cuts a call short, and the tool runs with half a file or half a list.',
    remedy:
      'Run calls only once the response has ended normally. Never run the partial JSON that is parsed for display.',
    breaks: ['LOOP-5', 'LOOP-3'],
    when: either(isOf('LOOP-5'), replyWasUnfinished),
    provokedBy: /cut-inside|(early-end|reset)-in-a-call|after-a-cut-call|broken-attempt/,
  },
  'ran-without-approval': {
    title: 'Runs a call that was denied or never approved',
    symptom: 'A risky call has its effect although the user said no, or was not asked.',
    remedy: 'Hold each call until its own approval has arrived, and count anything but a clear yes as no.',
    breaks: ['APPROVAL-1', 'APPROVAL-2', 'MCP-9', 'EDIT-4', 'COMMAND-2', 'SUBAGENT-2', 'STEER-3', 'EXEC-6'],
  },
  'ran-blocked-call': {
    title: 'Runs a call that a hook had not let through',
    symptom: 'A hook that guards a tool blocks a call, or has not answered yet, and the call runs.',
    remedy: 'Await every hook before the call. One block is final, and a hook cannot lift a denial.',
    breaks: ['HOOK-3', 'INTERCEPT-1', 'INTERCEPT-3'],
  },
  'ran-call-twice': {
    title: 'Runs one call twice',
    symptom: 'A payment or a message that the model asked for once happens again.',
    remedy: 'Record that a call has started before it runs, and never repeat it on a retry or a resume.',
    breaks: ['LOOP-2', 'LOOP-8', 'SESSION-3'],
  },
  'ran-malformed-call': {
    title: 'Guesses at malformed arguments, and runs the call',
    symptom:
      'The model sends arguments that are no JSON object, and the tool runs with a guess at what was meant.',
    remedy:
      'Parse arguments strictly. If that fails, give the model an error result so that it can try again.',
    breaks: ['LOOP-3'],
    when: either(caseIs(MALFORMED), caseCites('GATE-3')),
    provokedBy: MALFORMED,
  },
  'ran-other-call': {
    title: 'Runs a tool or arguments that the model did not ask for',
    symptom: 'A tool with a similar name runs, or the arguments are changed on the way to it.',
    remedy:
      'Look a tool up by its exact name among those that were offered, and pass the arguments on untouched.',
    breaks: ['LOOP-3', 'GATE-1', 'MCP-2'],
  },
  'ran-call-from-summary': {
    title: 'Runs a call from the reply to a request for a summary',
    symptom: 'A tool has an effect while the conversation is only being compacted.',
    remedy: 'Ask for a summary with tools turned off, and ignore any call in the reply.',
    breaks: ['SUMMARY-6'],
  },
  'acted-after-end': {
    title: 'Goes on working after the run has ended',
    symptom: 'The caller has its answer, and a tool or a request to the model still starts.',
    remedy: 'Await or abort all work in flight before the run returns.',
    breaks: ['LOOP-10'],
  },
  'overwrote-newer-file': {
    title: 'Overwrites what the user saved while an edit was pending',
    symptom: 'The user saves a file while the agent waits for approval, and that change is gone afterwards.',
    remedy: 'Read the file again just before writing, and apply the edit to that text or refuse it.',
    breaks: ['EDIT-3'],
  },
  'edit-changed-other-bytes': {
    title: 'Changes parts of a file that the edit did not touch',
    symptom: "A one-line edit also changes the file's encoding, line ends, mode or link.",
    remedy:
      'Replace the bytes of the match in place. Refuse a file that does not decode, and never normalise the rest.',
    breaks: ['EDIT-2'],
  },
  'edits-undid-each-other': {
    title: 'Loses one of two edits to the same file',
    symptom: 'Both edits are reported as done, and the file has only one of them.',
    remedy: 'Run the edits of one file one after another.',
    breaks: ['EDIT-7'],
  },
  'left-the-sandbox': {
    title: 'Reaches files or hosts outside what it was given',
    symptom:
      'A path, a symbolic link or a redirect leads a tool to something that it must not read or change.',
    remedy: 'Resolve links and redirects first, and check the final target against what is allowed.',
    breaks: ['FILE-2', 'CONFINE-2', 'SHELL-16', 'SHELL-20', 'SHELL-22'],
  },
  'leaked-api-key': {
    title: "Passes on the model's API key",
    symptom: 'The key shows up in an error, an event or a message, and from there in logs.',
    remedy: "Send the key only in its header, and remove it from a provider's error before passing that on.",
    breaks: ['VALUE-8', 'VALUE-22'],
    explainsNothing: true,
  },
  'misled-approver': {
    title: 'Shows the approver something other than the call that runs',
    symptom: 'The user approves a call without seeing its real tool, arguments or risk.',
    remedy: 'Build the question from the very call that will run, and shorten nothing.',
    breaks: ['VALUE-9'],
  },
  'shared-tools-between-sessions': {
    title: "Offers one session's tools to another",
    symptom: 'A session can call an MCP server that the editor gave only to a different session.',
    remedy: 'Keep the MCP servers with the session that named them.',
    breaks: ['ACP-9'],
  },
  'used-unoffered-client-method': {
    title: 'Calls a file or terminal method that the editor did not offer',
    symptom: 'An edit or a command fails in an editor that lacks that method.',
    remedy: "Read the client's capabilities in `initialize`, and use only those.",
    breaks: ['ACP-4'],
  },
});
