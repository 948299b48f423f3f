// Each pack with its state, its commands and its triggers.
import type { PackApiPack } from '../../../../schemas/generated/index.js';
import { request } from './client.js';
import { type CommandForm, commandForm } from './command.js';
import { badge, type Child, element, errorOf, note, update, type View } from './elements.js';

interface PackCard {
  readonly node: HTMLElement;
  refresh(pack: PackApiPack): void;
}

function headingOf(pack: PackApiPack): Child[] {
  const { id, available, reason, grants, hosts, triggers } = pack;
  const facts = [
    pack.version,
    pack.class,
    `your grants: ${grants.join(', ') || 'none'}`,
    hosts.length > 0 && `reaches ${hosts.join(', ')}`,
  ];
  const state = available ? badge('available', 'ok') : badge('unavailable', 'bad');
  const isFailing = triggers.some(({ failure }) => failure);
  return [
    element('h2', {}, `${id} `, state, ' ', isFailing && badge('a poll is failing', 'bad')),
    element('p', {}, pack.description),
    note(facts.filter(Boolean).join(' · ')),
    reason && errorOf(reason),
  ];
}

function triggerRow({ name, source, description, failure }: PackApiPack['triggers'][number]): HTMLElement {
  return element(
    'div',
    { className: 'trigger' },
    element('b', {}, name),
    badge(source),
    element('span', { className: 'note' }, description),
    failure && errorOf({ message: `The last poll failed: ${failure}` }),
  );
}

/** Moving a node would take the focus from it, so the children are replaced only if the list has changed. */
function setChildren(parent: HTMLElement, nodes: readonly HTMLElement[]): void {
  const { children } = parent;
  if (nodes.length !== children.length || nodes.some((node, index) => node !== children[index]))
    parent.replaceChildren(...nodes);
}

function packCard(id: string): PackCard {
  const [heading, commands, triggers] = [element('div'), element('div'), element('div')];
  const forms = new Map<string, CommandForm>();
  return {
    node: element('section', { ariaLabel: id }, heading, commands, triggers),
    refresh(pack) {
      update(heading, ...headingOf(pack));
      update(triggers, ...pack.triggers.map(triggerRow));
      const nodes = pack.commands.map((command) => {
        // A form outlives an upgrade that leaves its inputs as they were.
        const key = JSON.stringify([command.name, command.input]);
        const form = forms.get(key) ?? commandForm(id, command);
        forms.set(key, form);
        form.refresh(pack, command);
        return form.node;
      });
      setChildren(commands, nodes);
    },
  };
}

export function packsView(): View {
  const node = element('div');
  const empty = note('No pack is installed. Add one with: hcp install DIR');
  const cards = new Map<string, PackCard>();
  return {
    node,
    async refresh() {
      const reply = await request<PackApiPack[]>('packs');
      if (!reply.ok) return reply.error;
      const nodes = reply.output.map((pack) => {
        const card = cards.get(pack.id) ?? packCard(pack.id);
        cards.set(pack.id, card);
        card.refresh(pack);
        return card.node;
      });
      setChildren(node, nodes.length > 0 ? nodes : [empty]);
      return undefined;
    },
  };
}
