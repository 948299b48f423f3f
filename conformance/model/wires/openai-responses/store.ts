// What the Responses wire keeps for requests that leave `store` on, and the rules that depend on it.

import type { Inspection, JsonObject } from '../../kit/inspection.js';
import { rules } from './catalogue.js';

export interface PlacedItem {
  readonly item: JsonObject;
  /** Its place in the body, for error messages. */
  readonly path: string;
}

interface StoredItem {
  readonly item: JsonObject;
  /** The item that came next in the same response. */
  readonly next?: JsonObject;
  readonly previous?: JsonObject;
}

export class ResponseStore {
  private readonly items = new Map<unknown, StoredItem>();
  private readonly conversations = new Map<unknown, readonly JsonObject[]>();

  keep(responseId: string, input: readonly JsonObject[], output: readonly JsonObject[]): void {
    this.conversations.set(responseId, [...input, ...output]);
    output.forEach((item, at) => {
      this.items.set(item.id, { item, next: output[at + 1], previous: output[at - 1] });
    });
  }

  /** The whole conversation: what `previous_response_id` stands for, then the input with references filled in. */
  resolve(body: JsonObject, inspection: Inspection): PlacedItem[] {
    const input =
      typeof body.input === 'string'
        ? [{ role: 'user', content: body.input }]
        : inspection.objects(body.input ?? (body.previous_response_id ? [] : undefined), 'input');
    const own = input.flatMap((given, index) => {
      const path = `input[${index}]`;
      const item = this.lookUp(given, path, body.store !== false, inspection);
      return item ? [{ item, path }] : [];
    });
    const all = [...this.earlier(body.previous_response_id, inspection), ...own];
    if (body.store !== false)
      this.checkReasoningPairs(own, new Set(all.map(({ item }) => item.id)), inspection);
    return all;
  }

  private earlier(id: unknown, inspection: Inspection): PlacedItem[] {
    if (id === undefined || id === null) return [];
    const path = 'previous_response_id';
    const items = this.conversations.get(id);
    if (items) return items.map((item) => ({ item, path }));
    const message = `Previous response with id '${inspection.string(id, path)}' not found.`;
    inspection.refuse(rules.unknownPreviousResponse, path, message, { code: 'previous_response_not_found' });
    return [];
  }

  private lookUp(item: JsonObject, path: string, storing: boolean, inspection: Inspection) {
    const isReference = item.type === 'item_reference' || (item.type == null && item.role === undefined);
    if (!isReference && (item.type !== 'reasoning' || item.encrypted_content != null)) return item;
    const id = inspection.string(item.id, `${path}.id`, isReference ? 'WIRE-7' : 'WIRE-5');
    const stored = storing ? this.items.get(id)?.item : undefined;
    if (stored) return isReference ? stored : { ...item, encrypted_content: stored.encrypted_content };
    const hint = storing ? '' : ' Items are not persisted when `store` is set to false.';
    const rule = !isReference || id.startsWith('rs') ? rules.reasoningNotStored : rules.itemNotStored;
    if (typeof item.id === 'string') {
      inspection.refuse(rule, path, `Item with id '${id}' not found.${hint}`, { status: 404 });
    }
    return undefined;
  }

  /** Stored reasoning must be sent with the item that followed it. This does not apply with `store: false`. */
  private checkReasoningPairs(
    items: readonly PlacedItem[],
    ids: ReadonlySet<unknown>,
    inspection: Inspection,
  ): void {
    items.forEach(({ item, path: param }, at) => {
      const stored = this.items.get(item.id);
      if (!stored) return;
      const subject = `Item '${item.id}' of type '${stored.item.type}' was provided without its required`;
      if (stored.item.type === 'reasoning') {
        if (stored.next && items[at + 1]?.item.id === stored.next.id) return;
        inspection.refuse(rules.partedReasoning, param, `${subject} following item.`);
      } else if (stored.previous?.type === 'reasoning' && !ids.has(stored.previous.id)) {
        inspection.refuse(
          rules.partedReasoning,
          param,
          `${subject} 'reasoning' item: '${stored.previous.id}'.`,
        );
      }
    });
  }
}
