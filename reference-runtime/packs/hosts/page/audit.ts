// The audit log, a page at a time, under the calls that are still running.
import type { PackAuditRecord, PackRunningCall } from '../../../../schemas/generated/index.js';
import { request } from './client.js';
import {
  badge,
  type Child,
  element,
  exactJson,
  type Problem,
  setEnabled,
  timeOf,
  update,
  type View,
} from './elements.js';

const PAGE_SIZE = 50;
const COLUMNS = ['When', 'Principal', 'Request', 'Outcome', 'How', 'Input'];

/** Each choice of the filter, with the query that it stands for. */
const KINDS: Readonly<Record<string, Record<string, string>>> = {
  'All but empty polls': { empty_polls: 'hide' },
  Calls: { action: 'execute' },
  Failures: { outcome: 'failed' },
  'Polls and webhooks': { action: 'sense' },
  Everything: {},
};

function rowOf(cells: readonly Child[]): HTMLElement {
  const labelled = cells.map((content, index) => {
    const cell = element('td', {}, content);
    // On a narrow screen the style shows this in place of the header.
    cell.dataset.label = COLUMNS[index];
    return cell;
  });
  return element('tr', {}, ...labelled);
}

const inputOf = (input: unknown): Child => input !== undefined && element('code', {}, exactJson(input));

function recordRow(record: PackAuditRecord): HTMLElement {
  const { at, principal, action, pack, name, grants, to, outcome, invoker, stored } = record;
  const remarks = [
    invoker,
    record.confirmed && 'confirmed',
    record.unconfined && 'unconfined',
    stored && `${stored} stored`,
  ];
  return rowOf([
    timeOf(at),
    principal,
    [action, pack, name, grants?.join(','), to && `to ${to}`].filter(Boolean).join(' '),
    badge(outcome, outcome === 'ok' ? 'ok' : 'bad'),
    remarks.filter(Boolean).join(', '),
    inputOf(record.input),
  ]);
}

function runningRow({ at, principal, pack, name, state, invoker, input }: PackRunningCall): HTMLElement {
  return rowOf([
    timeOf(at),
    principal,
    `execute ${pack} ${name}`,
    badge(state, 'pending'),
    invoker,
    inputOf(input),
  ]);
}

export function auditView(): View {
  const kind = element('select', {}, ...Object.keys(KINDS).map((name) => element('option', {}, name)));
  const search = element('input', { type: 'search', maxLength: 200 });
  const filters = element(
    'div',
    { className: 'filters', oninput: () => turnTo(0) },
    element('label', {}, 'Show', kind),
    element('label', {}, 'Search', search),
  );
  const position = element('p', { role: 'status', className: 'note' });
  const newer = element('button', { onclick: () => turnTo(page - 1) }, 'Newer');
  const older = element('button', { onclick: () => turnTo(page + 1) }, 'Older');
  const body = element('tbody');
  const head = element('thead', {}, element('tr', {}, ...COLUMNS.map((title) => element('th', {}, title))));
  const table = element('section', { hidden: true }, element('table', {}, head, body));
  let page = 0;
  /** The time of the first page's newest record. Older pages count from it, so new records do not shift them. */
  let newest = '';
  let latestRequest = 0;

  function turnTo(wanted: number): void {
    page = wanted;
    // Until the page has come, it is not known whether there is another.
    for (const button of [newer, older]) setEnabled(button, false);
    void refresh();
  }

  async function refresh(): Promise<Problem | undefined> {
    const thisRequest = ++latestRequest;
    const filter = new URLSearchParams({ ...KINDS[kind.value], search: search.value });
    const skip = page * PAGE_SIZE;
    const range = new URLSearchParams({
      limit: `${PAGE_SIZE + 1}`,
      ...(page > 0 && { until: newest, skip: `${skip}` }),
    });
    const [records, running] = await Promise.all([
      request<PackAuditRecord[]>(`audit?${filter}&${range}`),
      request<PackRunningCall[]>(`running?${filter}`),
    ]);
    if (!records.ok) return records.error;
    if (!running.ok) return running.error;
    if (thisRequest !== latestRequest) return undefined;

    const shown = records.output.toReversed().slice(0, PAGE_SIZE);
    if (page === 0) newest = shown[0]?.at ?? '';
    update(body, ...(page === 0 ? running.output.toReversed().map(runningRow) : []), ...shown.map(recordRow));
    table.hidden = !body.hasChildNodes();
    const span = `Records ${skip + 1} to ${skip + shown.length}, newest first.`;
    update(position, shown.length > 0 ? span : 'No record matches.');
    setEnabled(newer, page > 0);
    setEnabled(older, records.output.length > PAGE_SIZE);
    return undefined;
  }

  const pager = element(
    'div',
    { className: 'head toolbar' },
    position,
    element('div', {}, newer, ' ', older),
  );
  return { node: element('div', {}, filters, pager, table), refresh };
}
