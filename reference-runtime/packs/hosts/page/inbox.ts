// The inbox. An acknowledged event keeps its place until the view is opened again, so that no other event's
// button moves under the pointer.
import type { PackEvent } from '../../../../schemas/generated/index.js';
import { request } from './client.js';
import {
  element,
  errorOf,
  preformatted,
  printed,
  setEnabled,
  timeOf,
  update,
  type View,
} from './elements.js';

/** As many as one request may name. */
const MAX_IDS = 10_000;

interface EventCard {
  readonly node: HTMLElement;
  readonly button: HTMLElement;
  isUnread: boolean;
}

export function inboxView(): View {
  const cards = new Map<string, EventCard>();
  const count = element('p', { role: 'status' });
  const all = element('button', { onclick: () => acknowledge(unreadIds()) }, 'Acknowledge all');
  const problem = element('div');
  const list = element('div');
  const toolbar = element('div', { className: 'head toolbar' }, count, all);

  const unreadIds = (): string[] => [...cards].flatMap(([id, { isUnread }]) => (isUnread ? id : []));

  function markAcknowledged(ids: readonly string[]): void {
    for (const id of ids) {
      const card = cards.get(id);
      if (!card) continue;
      card.isUnread = false;
      card.node.classList.add('acknowledged');
      card.button.textContent = 'Done';
      setEnabled(card.button, false);
    }
    const unread = unreadIds().length;
    update(
      count,
      unread === 0 ? 'The inbox is empty.' : `${unread} ${unread === 1 ? 'event' : 'events'}, oldest first.`,
    );
    // Hidden but still taking up its space, so that the list does not move.
    all.style.visibility = cards.size > 1 ? 'visible' : 'hidden';
    setEnabled(all, unread > 0);
  }

  async function acknowledge(wanted: readonly string[]): Promise<void> {
    for (let start = 0; start < wanted.length; start += MAX_IDS) {
      const ids = wanted.slice(start, start + MAX_IDS);
      const { error } = await request('inbox/acknowledge', { ids });
      update(problem, error ? errorOf(error) : undefined);
      if (error) return;
      markAcknowledged(ids);
    }
  }

  function add({ id, pack, trigger, at, data }: PackEvent): void {
    const button = element('button', { onclick: () => acknowledge([id]) }, 'Acknowledge');
    const head = element(
      'div',
      { className: 'head' },
      element('b', {}, `${pack} ${trigger}`),
      timeOf(at),
      button,
    );
    const node = element('section', { className: 'event' }, head, preformatted(printed(data)));
    cards.set(id, { node: list.appendChild(node), button, isUnread: true });
  }

  return {
    node: element('div', {}, toolbar, problem, list),
    open() {
      for (const [id, { node, isUnread }] of cards) if (!isUnread && cards.delete(id)) node.remove();
    },
    async refresh() {
      const shown = unreadIds();
      const reply = await request<PackEvent[]>('inbox');
      if (!reply.ok) return reply.error;
      for (const event of reply.output) if (!cards.has(event.id)) add(event);
      const present = new Set(reply.output.map(({ id }) => id));
      markAcknowledged(shown.filter((id) => !present.has(id)));
      return undefined;
    },
  };
}
