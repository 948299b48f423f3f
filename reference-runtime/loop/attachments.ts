// Which images and documents join the conversation, and how it goes on when the provider refuses one.

import type { Attachment, Item, UserItem } from '../../schemas/generated/index.js';
import { attachmentsOf, omissionNote, withoutAttachments } from '../../spec/history/attachments.js';
import { isFromModel } from '../../spec/history/turns.js';
import { OVERFLOW_CODE } from '../../spec/loop/functions/limits.js';
import type { Wire, WireFailure, WireRequest } from '../providers/kit/wire.js';
import { attachmentOf } from '../support/attachment-file.js';
import type { RunState } from './run-state.js';

/** With these a server turns down a request's content. OpenRouter answers 404 when no model takes images. */
const REFUSING_STATUSES = [400, 404, 413, 415, 422];
const MAX_QUOTED_LENGTH = 300;

const warn = (run: RunState, message: string): void =>
  run.emit({ kind: 'warning', code: 'attachment-not-shown', message });

/** IMAGE-1: the text with those that a provider can take, and with a note for each of the others. */
export function withUsable(
  run: RunState,
  text: string,
  given: readonly Attachment[] = [],
): Pick<UserItem, 'text' | 'attachments'> {
  const attachments: Attachment[] = [];
  const lines = [text];
  for (const each of given) {
    const usable = attachmentOf(Buffer.from(each.data, 'base64'), each.name);
    if (typeof usable !== 'string') attachments.push(usable);
    else {
      lines.push(omissionNote(each, usable));
      warn(run, `the model is not shown ${each.name ?? each.media_type}: ${usable}`);
    }
  }
  return { text: lines.join('\n'), ...(attachments.length > 0 && { attachments }) };
}

/** Compaction mends an overflow, and keeps the newest attachments. */
const mayBeRefusal = ({ status = 0, code }: WireFailure): boolean =>
  REFUSING_STATUSES.includes(status) && code !== OVERFLOW_CODE;

/**
 * IMAGE-3: servers word a refusal in many ways, and some models take no images at all. So a refused request is sent
 * again without the attachments that the model has not yet seen, and then without any. They leave the conversation
 * only if that helps.
 */
export async function sendWithFallback(run: RunState, wire: Wire, request: WireRequest): ReturnType<Wire> {
  const { items } = request;
  const first = await wire(request);
  if (first.kind !== 'failure' || !mayBeRefusal(first)) return first;
  const why = `the provider refused it (${first.message.slice(0, MAX_QUOTED_LENGTH)})`;
  const holders = [...items.keys()].filter((index) => attachmentsOf(items[index] as Item).length > 0);
  const lastReply = items.findLastIndex(isFromModel);
  const starts = new Set([holders.find((index) => index > lastReply), holders[0]]);
  for (const start of starts) {
    if (start === undefined) continue;
    const fewer = items.map((item, index) =>
      index >= start && (item.kind === 'user' || item.kind === 'result')
        ? withoutAttachments(item, why)
        : item,
    );
    const outcome = await wire({ ...request, items: fewer });
    if (run.signal.aborted) return outcome;
    if (outcome.kind === 'failure') {
      if (mayBeRefusal(outcome)) continue;
      return outcome;
    }
    run.conversation.replace(fewer);
    for (const [index, prompt] of run.prompts.entries())
      run.prompts[index] = fewer[items.indexOf(prompt)] ?? prompt;
    const names = items
      .slice(start)
      .flatMap(attachmentsOf)
      .map(({ name, media_type }) => name ?? media_type);
    warn(run, `the model is not shown ${names.join(', ')}: ${why}`);
    return outcome;
  }
  return first;
}
