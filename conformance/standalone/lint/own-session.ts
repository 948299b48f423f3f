// A session of the reference runtime. Its items belong to no wire, so they are written out for one here.
import type { Item, WireName } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { validated } from '../../../schemas/load/load.js';
import { conforms } from '../../../schemas/load/validate.js';
import { legalToolName } from '../../../spec/history/ids.js';
import { resultText, turns } from '../../../spec/history/turns.js';
import type { Entry, SavedConversation, SavedMessage } from './saved.js';
import { wireForms } from './wire-forms.js';

/** Each item with its line. As on a resume, a call that a kill left open gets a result, and a stray result is dropped. */
function replay(entries: readonly Entry[], file: string, notes: string[]): Map<Item, Entry> {
  const items = new Map<Item, Entry>();
  const open = new Map<string, Entry>();
  function closeOpenCalls(): void {
    for (const [call_id, entry] of open) {
      notes.push(`The call ${call_id} on line ${entry.lineOf([])} has no result. A resume gives it one.`);
      items.set({ kind: 'result', call_id, text: 'Interrupted.', failed: true }, entry);
    }
    open.clear();
  }
  for (const entry of entries) {
    const { value } = entry;
    if (!conforms('JournalEntry', value)) {
      const remedy = 'Restore the file, or delete this line to go on without what it held.';
      throw new InputError({
        code: 'bad-session',
        file,
        line: entry.lineOf([]),
        cause: 'this line is damaged',
        remedy,
      });
    }
    if (value.kind === 'result' && open.delete(value.call_id)) items.set(value, entry);
    if (value.kind !== 'items' && value.kind !== 'history') continue;
    closeOpenCalls();
    if (value.kind === 'history') items.clear();
    for (const item of value.items) {
      items.set(item, entry);
      if (item.kind === 'call' && value.kind === 'items') open.set(item.call_id, entry);
      if (item.kind === 'result') open.delete(item.call_id);
    }
  }
  closeOpenCalls();
  return items;
}

export function ownSession(
  [header, ...entries]: readonly Entry[],
  file: string,
  named?: WireName,
): SavedConversation | undefined {
  if (!header || !('created_unix' in header.value)) return undefined;
  const { value } = validated('SessionHeader', { file, value: header.value, lineOf: () => 1 });
  const wire = named ?? value.wire;
  const form = wireForms[wire];
  const notes: string[] = [];
  const items = replay(entries, file, notes);
  const from = (item: Item | undefined, message: unknown): SavedMessage => ({
    message,
    source: (item && items.get(item)) ?? header,
  });
  const messages = turns([...items.keys()], wire).flatMap(({ said, results, prompts }) => {
    const texts = said.flatMap((item) => (item.kind === 'text' ? item.text : []));
    const calls = said.flatMap((item) =>
      item.kind === 'call' ? { ...item, name: legalToolName(item.name) } : [],
    );
    const names = new Map(calls.map(({ call_id, name }) => [call_id, name]));
    return [
      ...(texts.length + calls.length > 0 ? form.reply(texts, calls) : []).map((message) =>
        from(said[0], message),
      ),
      ...results.map((item) =>
        from(item, form.result({ ...item, text: resultText(item) }, names.get(item.call_id) ?? 'unknown')),
      ),
      ...prompts.map((item) => from(item, form.prompt(item.text))),
    ];
  });
  return { format: 'a session of the reference runtime', wire, messages, notes };
}
