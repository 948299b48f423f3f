// The inbox and the audit log.
import type { PackAuditRecord, PackEvent } from '../../../../schemas/generated/index.js';
import { request } from './client.js';
import { badge, type Child, complaint, element, exactJson, note, printed } from './elements.js';

const when = (at: string): HTMLElement => element('time', { dateTime: at }, new Date(at).toLocaleString());

export async function inboxView(): Promise<HTMLElement[]> {
  const reply = await request<PackEvent[]>('inbox');
  if (!reply.ok) return [complaint(reply.error)];
  const list = element('div');
  const empty = note('The inbox is empty.');
  for (const { id, pack, trigger, at, data } of reply.output) {
    const button = element('button', {}, 'Acknowledge');
    const head = element(
      'div',
      { className: 'head' },
      element('b', {}, `${pack} ${trigger}`),
      when(at),
      button,
    );
    const card = list.appendChild(element('section', {}, head, element('pre', {}, printed(data))));
    button.addEventListener('click', async () => {
      const { error } = await request('inbox/acknowledge', { ids: [id] });
      if (error) card.append(complaint(error));
      else card.remove();
      if (!list.hasChildNodes()) list.append(empty);
    });
  }
  return [list.hasChildNodes() ? list : empty];
}

function cellsOf(record: PackAuditRecord): Child[] {
  const { at, principal, action, pack, name, grants, to, outcome, invoker, input } = record;
  const remarks = [invoker, record.confirmed && 'confirmed', record.unconfined && 'unconfined'];
  return [
    when(at),
    principal,
    [action, pack, name, grants?.join(','), to && `to ${to}`].filter(Boolean).join(' '),
    badge(outcome, outcome === 'ok' ? 'ok' : 'bad'),
    remarks.filter(Boolean).join(', '),
    element('code', {}, exactJson(input)),
  ];
}

export async function auditView(): Promise<HTMLElement[]> {
  const reply = await request<PackAuditRecord[]>('audit');
  if (!reply.ok) return [complaint(reply.error)];
  if (reply.output.length === 0) return [note('The audit log is empty.')];
  const row = (tag: 'th' | 'td', cells: Child[]): HTMLElement =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  const table = element(
    'table',
    {},
    element('thead', {}, row('th', ['When', 'Principal', 'Request', 'Outcome', 'How', 'Input'])),
    element('tbody', {}, ...reply.output.toReversed().map((record) => row('td', cellsOf(record)))),
  );
  return [
    note(`The last ${reply.output.length} records, newest first.`),
    element('section', { className: 'wide' }, table),
  ];
}
