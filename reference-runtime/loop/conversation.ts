import type { Attachment, CallItem, Item, JournalEntry } from '../../schemas/generated/index.js';
import { replayedArguments } from '../../spec/history/arguments.js';
import { callIdFor } from '../../spec/history/ids.js';
import { type CallRecord, resultIndex } from '../../spec/history/results.js';
import { bytesOf, totalBytes } from '../../spec/history/text.js';
import { isFromModel } from '../../spec/history/turns.js';

/** One call of the newest turn, and what is known of it so far. */
export interface Call extends CallRecord {
  readonly position: number;
  /** As the model sent it, but for the id. */
  readonly item: CallItem;
  readonly itemIndex: number;
  /** Called just before it gets its result. */
  onClose?: () => void;
  closed: boolean;
}

export class Conversation {
  #items: Item[] = [];
  #bytes = 0;
  #calls: Call[] = [];
  /** The position, within the newest turn, of each call that has that id. */
  #positions = new Map<string, number>();
  readonly #ids = new Set<string>();

  constructor(
    items: readonly Item[] = [],
    /** Called with every change. */
    private readonly journal: (entry: JournalEntry) => void = () => {},
  ) {
    this.#items = [...items];
    this.#bytes = totalBytes(items);
    for (const item of items) if (item.kind === 'call') this.#ids.add(item.call_id);
    const end = items.findLastIndex((item) => item.kind !== 'result') + 1;
    this.#openTurn(items.findLastIndex((item, index) => index < end && !isFromModel(item)) + 1);
  }

  get items(): readonly Item[] {
    return this.#items;
  }

  get bytes(): number {
    return this.#bytes;
  }

  get calls(): readonly Call[] {
    return this.#calls;
  }

  callAt(position: number): Call {
    const call = this.#calls[position];
    if (!call) throw new Error(`the turn has no call ${position}`);
    return call;
  }

  /** Only between turns, when every call has its result. */
  replace(items: readonly Item[]): void {
    this.#items = [...items];
    this.#bytes = totalBytes(items);
    this.journal({ kind: 'history', items: [...items] });
  }

  addPrompt(text: string, attachments?: Attachment[]): Item {
    const prompt = this.#append({ kind: 'user', text, ...(attachments && { attachments }) });
    this.journal({ kind: 'items', items: [prompt] });
    return prompt;
  }

  addReply(items: readonly Item[]): void {
    const named = items.map((item) =>
      item.kind === 'call' ? { ...item, call_id: this.#freshId(item.call_id) } : item,
    );
    this.addRecorded(named);
    this.journal({ kind: 'items', items: named });
  }

  /** Items whose ids are already settled. */
  addRecorded(items: readonly Item[]): void {
    const start = this.#items.length;
    for (const item of items) this.#append(item);
    this.#openTurn(start);
  }

  addResult(call: Call, text: string, failed: boolean, attachments?: Attachment[]): void {
    call.closed = true;
    const replayed = replayedArguments(call.item);
    if (replayed !== call.item.arguments) {
      const mended = { ...call.item, arguments: replayed };
      this.#bytes += bytesOf(mended) - bytesOf(call.item);
      this.#items[call.itemIndex] = mended;
    }
    const result = {
      kind: 'result',
      call_id: call.item.call_id,
      text,
      failed,
      ...(attachments && { attachments }),
    } as const;
    this.#items.splice(resultIndex(this.#items, this.#positions, call.position), 0, result);
    this.#bytes += bytesOf(result);
    this.journal(result);
  }

  #append(item: Item): Item {
    this.#items.push(item);
    this.#bytes += bytesOf(item);
    return item;
  }

  #openTurn(start: number): void {
    this.#calls = [];
    this.#positions = new Map();
    for (const [offset, item] of this.#items.slice(start).entries()) {
      if (item.kind === 'call') {
        const position = this.#calls.length;
        this.#positions.set(item.call_id, position);
        this.#calls.push({ position, item, itemIndex: start + offset, notes: [], closed: false });
      } else if (item.kind === 'result') this.callAt(this.#positions.get(item.call_id) ?? -1).closed = true;
    }
  }

  #freshId(given: string): string {
    const id = callIdFor(given, this.#ids);
    this.#ids.add(id);
    return id;
  }
}
