// The words that the model reads about a call.
import type { ToolResult } from '../../schemas/generated/index.js';
import { MAX_ARGUMENT_BYTES } from '../loop/functions/limits.js';
import { parseArguments, type WrittenCall } from '../loop/functions/offer.js';
import type { CallOutcome } from '../loop/signals.js';
import { cutText } from './text.js';
import type { Call } from '../../reference-runtime/loop/conversation.js';

const WHY_NOT_RUN: Readonly<Record<Exclude<CallOutcome, 'ran' | 'interrupted'>, string>> = {
  skipped: 'the run stopped first',
  truncated:
    'the response was truncated, so the call may be incomplete. Send it again, in smaller parts if need be',
  'beside-answer': 'no other call may stand beside the answer',
  unpublished: 'there is no such tool',
  oversized: `its arguments are over the limit of ${MAX_ARGUMENT_BYTES} bytes. Send them in smaller parts`,
  malformed: 'its arguments are not a JSON object',
  invalid: "its arguments do not fit the tool's schema",
  'out-of-scope': 'this run does not allow it',
  unfunded: "nothing is left of the run's budget",
  denied: 'the approver denied it',
  'no-approver': 'it needs approval, and this run has nobody to ask',
  'approver-failed': 'it needs approval, and the approver gave no decision',
  blocked: 'a hook blocked it',
  'hook-failed': 'a hook that must check it failed',
};

/** Providers refuse arguments that are not an object, and huge ones would fill the window on every turn. */
export function replayedArguments({ arguments: text }: WrittenCall): string {
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_ARGUMENT_BYTES) return JSON.stringify({ omitted: `${bytes} bytes of arguments` });
  return parseArguments(text) ? text || '{}' : JSON.stringify({ malformed: cutText(text, 1024) });
}

const asText = (output: ToolResult['output']): string =>
  typeof output === 'string' ? output : JSON.stringify(output);

/** The output within its limit: as it is if it fits, else as text that has been cut. */
export function limitedOutput({ result, maxBytes = Infinity }: Call): ToolResult['output'] {
  const output = result?.output ?? '';
  const text = asText(output);
  const cut = cutText(text, maxBytes);
  return cut === text ? output : cut;
}

function withNotes(call: Call): string {
  const render = (output: ToolResult['output']): string =>
    JSON.stringify({ ...(typeof output === 'string' ? { output } : output), hook_notes: call.notes });
  const limit = call.maxBytes ?? Infinity;
  let text = render(limitedOutput(call));
  // The notes stay whole and the output makes room. Escaping can swell it, so the room is found by trying.
  for (let room = limit; room > 0 && Buffer.byteLength(text) > limit; ) {
    room = Math.floor((room * limit) / Buffer.byteLength(text)) - 64;
    text = render(limitedOutput({ ...call, maxBytes: room }));
  }
  return cutText(text, limit);
}

export function resultOf(call: Call, outcome: CallOutcome): { text: string; failed: boolean } {
  if (outcome === 'interrupted') {
    return {
      text: 'The call was interrupted after it had started. It may have had some or all of its effect.',
      failed: true,
    };
  }
  if (outcome !== 'ran') {
    const detail = call.detail ? `: ${cutText(call.detail, MAX_ARGUMENT_BYTES)}` : '.';
    return { text: `The call did not run, because ${WHY_NOT_RUN[outcome]}${detail}`, failed: true };
  }
  const failed = call.result?.failed === true;
  const text = call.notes.length > 0 ? withNotes(call) : asText(limitedOutput(call));
  return { text: failed && text.trim() === '' ? 'The tool failed, and gave no message.' : text, failed };
}
