// The result of a call: the words that the model reads, and where they stand in the conversation.
import type { Item, ToolResult } from '../../schemas/generated/index.js';
import { stringifyExact } from '../../schemas/load/exact-json.js';
import { MAX_ARGUMENT_BYTES, MAX_ARGUMENT_DEPTH } from './arguments.js';
import { byteLength, cutText } from './text.js';

/** Why a call's result is what it is. */
export type CallOutcome =
  | 'ran'
  | 'interrupted'
  | 'skipped'
  | 'truncated'
  | 'beside-answer'
  | 'unpublished'
  | 'oversized'
  | 'malformed'
  | 'invalid'
  | 'out-of-scope'
  | 'unfunded'
  | 'denied'
  | 'no-approver'
  | 'approver-failed'
  | 'blocked'
  | 'hook-failed';

/** What is known of a call when it gets its result. */
export interface CallRecord {
  /** What the tool returned, uncut. */
  result?: ToolResult;
  maxBytes?: number;
  /** Why a gate refused it. */
  detail?: string;
  readonly notes: string[];
}

const WHY_NOT_RUN: Readonly<Record<Exclude<CallOutcome, 'ran' | 'interrupted'>, string>> = {
  skipped: 'the run stopped first',
  truncated:
    'the response was truncated, so the call may be incomplete. Send it again, in smaller parts if need be',
  'beside-answer': 'no other call may stand beside the answer',
  unpublished: 'there is no such tool',
  oversized: `its arguments are over the limit of ${MAX_ARGUMENT_BYTES} bytes. Send them in smaller parts`,
  malformed: `its arguments are not a JSON object of at most ${MAX_ARGUMENT_DEPTH} levels`,
  invalid: "its arguments do not fit the tool's schema",
  'out-of-scope': 'this run does not allow it',
  unfunded: "nothing is left of the run's budget",
  denied: 'the approver denied it',
  'no-approver': 'it needs approval, and this run has nobody to ask',
  'approver-failed': 'it needs approval, and the approver gave no decision',
  blocked: 'a hook blocked it',
  'hook-failed': 'a hook that must check it failed',
};

const asText = (output: ToolResult['output']): string =>
  typeof output === 'string' ? output : stringifyExact(output);

/** The output within its limit: as it is if it fits, else as text that has been cut. */
export function limitedOutput({ result, maxBytes = Infinity }: CallRecord): ToolResult['output'] {
  const output = result?.output ?? '';
  const text = asText(output);
  const cut = cutText(text, maxBytes);
  return cut === text ? output : cut;
}

function withNotes(call: CallRecord): string {
  const render = (output: ToolResult['output']): string =>
    stringifyExact({ ...(typeof output === 'string' ? { output } : output), hook_notes: call.notes });
  const limit = call.maxBytes ?? Infinity;
  let text = render(limitedOutput(call));
  // The output is cut so that the notes stay whole. JSON escapes make it longer, so its limit is found by trial.
  for (let room = limit; room > 0 && byteLength(text) > limit; ) {
    room = Math.floor((room * limit) / byteLength(text)) - 64;
    text = render(limitedOutput({ ...call, maxBytes: room }));
  }
  return cutText(text, limit);
}

/** LOOP-7, FOLLOW-3, HOOK-5: every outcome has a result, which says truly whether the call may have run. */
export function resultOf(call: CallRecord, outcome: CallOutcome): { text: string; failed: boolean } {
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

/** FOLLOW-3: the outcome of a call that is still open when its process is killed or its run breaks down. */
export function outcomeAfterCrash(call: {
  readonly started: boolean;
  readonly finished: boolean;
}): CallOutcome {
  if (call.finished) return 'ran';
  return call.started ? 'interrupted' : 'skipped';
}

/**
 * BATCH-3: where a new result goes, so that results keep the order of their calls. `positions` gives each call of
 * the newest turn its place in that turn, by id.
 */
export function resultIndex(
  items: readonly Item[],
  positions: ReadonlyMap<string, number>,
  position: number,
): number {
  return (
    items.findLastIndex((item) => item.kind !== 'result' || (positions.get(item.call_id) ?? 0) < position) + 1
  );
}
