import type { Item } from '../../../schemas/generated/index.js';
import { parseArguments } from '../../../spec/loop/functions/offer.js';
import type { FileContext } from './file-context.js';
import { type Reading, readLines } from './readers.js';

/**
 * A resumed conversation holds copies of files, which the user may have changed since. A copy is still
 * good if its last read gives the same result now, or its last write is what the file holds.
 */
export async function recallShownFiles(context: FileContext, conversation: readonly Item[]): Promise<void> {
  const { workspace, contents } = context;
  const calls = new Map(conversation.flatMap((item) => (item.kind === 'call' ? [[item.call_id, item]] : [])));
  const latest = new Map<string, { name: string; input: Record<string, unknown>; result: string }>();
  for (const item of conversation) {
    const call = item.kind === 'result' && !item.failed && calls.get(item.call_id);
    const input = call && /^file_(read|write|edit)$/.test(call.name) && parseArguments(call.arguments);
    if (!input || typeof input.path !== 'string') continue;
    latest.delete(input.path);
    latest.set(input.path, { name: call.name, input, result: item.text });
  }
  for (const [path, { name, input, result }] of latest) {
    try {
      const place = workspace.place(path);
      contents.noteOutdated(place);
      if (name === 'file_read') {
        const now = await readLines(context, place, input as Reading);
        if (contents.redact(now) !== result) contents.noteOutdated(place);
      } else if (name === 'file_write') {
        const { bytes, version } = await contents.current(place);
        if (bytes?.toString() === input.text) contents.noteShown(place, version);
      }
    } catch {
      // It has gone, or cannot be read. A write will find that out for itself.
    }
  }
}
