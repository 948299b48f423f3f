// Packs, a form for each command, and the question that a call may wait on.
import type { PackApiPack, PackApiQuestion } from '../../../../schemas/generated/index.js';
import { type Reply, request } from './client.js';
import { badge, type Child, complaint, element, exactJson, note, printed } from './elements.js';
import { fieldOf } from './fields.js';

/** Shows the server's arguments, not the form's. Closing it in any other way is a no. */
function ask({ pack, command, access, description, input }: PackApiQuestion): Promise<boolean> {
  const dialog = element('dialog', { ariaLabel: 'Confirm this call' });
  dialog.append(
    element('h2', {}, `Run ${pack} ${command}? `, badge(access, access)),
    element('p', {}, description),
    element('pre', {}, exactJson(input, 2)),
    note('Your answer covers these arguments, once.'),
    element(
      'div',
      { className: 'buttons' },
      element('button', { autofocus: true, onclick: () => dialog.close() }, 'Cancel'),
      element('button', { className: 'primary', onclick: () => dialog.close('yes') }, 'Confirm'),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    }),
  );
}

async function invoke(pack: string, command: string, input: object): Promise<Reply<unknown>> {
  const path = `packs/${pack}/commands/${command}`;
  const reply = await request<unknown, PackApiQuestion>(path, { input, invoker: 'ui' });
  if (!('confirmation' in reply)) return reply;
  return request(`confirmations/${reply.confirmation}`, { confirm: await ask(reply) });
}

function commandView(pack: PackApiPack, command: PackApiPack['commands'][number]): HTMLElement {
  const { name, description, access, confirm, granted, input: schema } = command;
  const fields = Object.entries(schema.properties ?? {}).map(([key, property]) => ({
    key,
    ...fieldOf(key, property, schema.required?.includes(key) ?? false),
  }));
  const button = element('button', { className: 'primary', disabled: !pack.available || !granted }, 'Run');
  const result = element('div', { role: 'status' });
  const form = element(
    'form',
    { ariaLabel: `${pack.id} ${name}` },
    ...fields.map(({ row }) => row),
    button,
    result,
  );
  if (!granted) result.append(note(`You have no ${access} grant on ${pack.id}.`));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const input = Object.fromEntries(fields.map(({ key, read }) => [key, read()]));
    if (!form.reportValidity()) return;
    button.disabled = true;
    result.replaceChildren(note('Waiting…'));
    const { output, error } = await invoke(pack.id, name, input);
    const shown = output === null || output === '' ? [] : [element('pre', {}, printed(output))];
    result.replaceChildren(error ? complaint(error) : note('Done.'), ...shown);
    button.disabled = false;
  });
  const title: Child[] = [element('b', {}, name), badge(access, access), confirm && badge('asks first')];
  const summary = element('summary', {}, ...title, element('span', { className: 'note' }, description));
  return element('details', {}, summary, form);
}

function packView(pack: PackApiPack): HTMLElement {
  const { id, available, reason, grants, hosts } = pack;
  const facts = [
    pack.version,
    pack.class,
    `your grants: ${grants.join(', ') || 'none'}`,
    hosts.length > 0 && `reaches ${hosts.join(', ')}`,
  ];
  return element(
    'section',
    { ariaLabel: id },
    element('h2', {}, `${id} `, available ? badge('available', 'ok') : badge('unavailable', 'bad')),
    element('p', {}, pack.description),
    note(facts.filter(Boolean).join(' · ')),
    reason && complaint(reason),
    ...pack.commands.map((command) => commandView(pack, command)),
    ...pack.triggers.map(({ name, source, description }) =>
      element(
        'div',
        { className: 'trigger' },
        element('b', {}, name),
        badge(source),
        element('span', { className: 'note' }, description),
      ),
    ),
  );
}

export async function packsView(): Promise<HTMLElement[]> {
  const reply = await request<PackApiPack[]>('packs');
  if (!reply.ok) return [complaint(reply.error)];
  if (reply.output.length === 0) return [note('No pack is installed. Add one with: hcp install DIR')];
  return reply.output.map(packView);
}
