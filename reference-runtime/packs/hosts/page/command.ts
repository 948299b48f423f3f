// The form of one command, and the question that a call may wait on.
import type { PackApiPack, PackApiQuestion } from '../../../../schemas/generated/index.js';
import { type Reply, request } from './client.js';
import {
  badge,
  type Child,
  element,
  errorOf,
  exactJson,
  note,
  preformatted,
  printed,
  setEnabled,
  timeOf,
  update,
} from './elements.js';
import { fieldOf } from './fields.js';

type Command = PackApiPack['commands'][number];

export interface CommandForm {
  readonly node: HTMLElement;
  /** Updates the description, and whether the command can run now. */
  refresh(pack: PackApiPack, command: Command): void;
}

/** A call can end between the two presses of a double press, which must still run it once. */
const MIN_BUSY_MS = 700;

const levelBadge = ({ access, destructive }: Pick<Command, 'access' | 'destructive'>): HTMLElement =>
  destructive ? badge('destructive', 'bad') : badge(access, access);

function factsOf({ principal, workspace, hosts = [], expires_at }: PackApiQuestion): HTMLElement {
  const facts: [string, Child][] = [
    ['For', principal],
    ['Workspace', workspace ?? 'None. It runs no program'],
    ['Host', hosts.join(', ') || 'None'],
    ['Expires', timeOf(expires_at)],
  ];
  return element(
    'dl',
    {},
    ...facts.flatMap(([term, fact]) => [element('dt', {}, term), element('dd', {}, fact)]),
  );
}

/** Shows the server's arguments, not the form's. Closing the dialog without Confirm is a no. */
function ask(question: PackApiQuestion): Promise<boolean> {
  const { pack, command, description, input } = question;
  const dialog = element('dialog', { ariaLabel: 'Confirm this call' });
  dialog.append(
    element('h2', {}, `Run ${pack} ${command}? `, levelBadge(question)),
    element('p', {}, description),
    preformatted(exactJson(input, 2)),
    factsOf(question),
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

export function commandForm(packId: string, { name, input: schema }: Command): CommandForm {
  const fields = Object.entries(schema.properties ?? {}).map(([key, property]) => ({
    key,
    ...fieldOf(key, property, schema.required?.includes(key) ?? false),
  }));
  const summary = element('summary');
  const button = element('button', { className: 'primary' }, 'Run');
  const missingGrant = element('div');
  const result = element('div', { role: 'status' });
  const rows = fields.map(({ row }) => row);
  const form = element('form', { ariaLabel: `${packId} ${name}` }, ...rows, button, missingGrant, result);
  let isAllowed = false;
  let isBusy = false;

  function setBusy(busy: boolean): void {
    isBusy = busy;
    setEnabled(button, isAllowed && !isBusy);
  }

  async function run(input: object): Promise<void> {
    result.replaceChildren(note('Waiting…'));
    const { output, error } = await invoke(packId, name, input);
    const shown = output === null || output === '' ? [] : [preformatted(printed(output))];
    result.replaceChildren(error ? errorOf(error) : note('Done.'), ...shown);
  }

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isBusy || !isAllowed) return;
    const readings = fields.map((field) => ({ ...field, reading: field.read() }));
    const invalid = readings.find(({ reading }) => !reading);
    if (invalid) return invalid.node.focus();
    setBusy(true);
    const input = Object.fromEntries(readings.map(({ key, reading }) => [key, reading?.value]));
    await Promise.all([run(input), new Promise((resolve) => setTimeout(resolve, MIN_BUSY_MS))]);
    setBusy(false);
  });

  return {
    node: element('details', {}, summary, form),
    refresh({ available }, command) {
      const { description, access, confirm, granted } = command;
      const text = element('span', { className: 'note' }, description);
      update(summary, element('b', {}, name), levelBadge(command), confirm && badge('asks first'), text);
      update(missingGrant, !granted && note(`You have no ${access} grant on ${packId}.`));
      isAllowed = available && granted;
      setBusy(isBusy);
    },
  };
}
