import { type Command, InvalidArgumentError, Option } from 'commander';
import type { PackLand } from '../../../schemas/generated/index.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import { wholeNumber } from '../../../schemas/support/command.js';
import { invalid } from '../../packs/fault.js';
import type { PackAuditQuery, PackSensed } from '../../packs/options.js';
import { pruneLogs } from '../../packs/store/audit-files.js';
import { inColumns } from '../terminal/columns.js';
import {
  AUDIENCE,
  acting,
  type CommonFlags,
  failWith,
  interruption,
  oneOf,
  show,
  storeCommand,
  storeOf,
  UNCONFINED,
  WORKSPACE,
} from './terminal.js';

type Options = CommonFlags & { readonly pack?: string };

const MAX_SHOWN_LENGTH = 200;

function line(value: unknown): string {
  const text = typeof value === 'string' && !value.includes('\n') ? value : (stringifyExact(value) ?? '');
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}

async function sense(options: Options & { once?: boolean; workspace?: string }): Promise<void> {
  const { once, workspace, pack, json, as: principal } = options;
  const store = storeOf(options);
  let rounds = 0;
  function onRound(round: PackSensed): void {
    const { output, error } = round;
    const source = `${round.pack} ${round.trigger} for ${round.principal}`;
    rounds++;
    if (json) console.log(stringifyExact(round));
    else if (output.stored > 0 || (once && !error)) show(options, round, `${source}: ${output.stored} new`);
    if (error) failWith({ ...error, message: `${source}: ${error.message}` }, json);
  }
  if (pack) await store.status(pack);
  if (!once) console.error('Polling. Stop with Ctrl-C.');
  const stop = new AbortController();
  interruption().addEventListener('abort', () => stop.abort());
  // Polling has no end of its own, so it ends when its reader, such as `head`, has left.
  if (!once) process.stdout.once('error', () => stop.abort());
  await store.sense({ principal, pack, workspace, once, onRound, signal: stop.signal });
  if (!once) process.exitCode = 0;
  else if (rounds === 0)
    console.error('Nothing to poll. A pack needs a poll and the sense grant; see: hcp list');
}

async function inbox(options: Options & { ack?: string[]; audience?: PackLand }): Promise<void> {
  const { pack, audience, ack, as: principal } = options;
  const store = storeOf(options);
  if (pack) await store.status(pack);
  const events = await store.inbox({ principal, pack, audience });
  if (!ack) {
    const rows = events.map((event) => [
      event.id,
      event.at,
      `${event.pack} ${event.trigger}`,
      line(event.data),
    ]);
    return show(options, events, inColumns(rows) || 'The inbox is empty.');
  }
  const waiting = new Set(events.map(({ id }) => id));
  const unknown = ack.find((id) => id !== 'all' && !waiting.has(id));
  if (unknown) throw invalid(`the inbox has no event "${unknown}"`, 'See the ids with: hcp inbox');
  const acknowledged = await store.acknowledge(ack.includes('all') ? [...waiting] : ack, { principal });
  show(options, { acknowledged }, `Acknowledged ${acknowledged.length}.`);
}

const ACTIONS = [
  'execute',
  'sense',
  'install',
  'remove',
  'enable',
  'disable',
  'grant',
  'revoke',
  'bind',
  'unbind',
];

function timeOf(typed: string): string {
  if (/^\d{4}-\d\d-\d\d/.test(typed) && !Number.isNaN(Date.parse(typed))) return typed;
  throw new InvalidArgumentError('Write it like 2026-03-31 or 2026-03-31T18:00Z.');
}

async function audit(
  options: Options & PackAuditQuery & { hideEmptyPolls?: boolean; pruneBefore?: string },
): Promise<void> {
  const { as: principal = OWNER, hideEmptyPolls, pruneBefore } = options;
  const store = storeOf(options);
  if (pruneBefore) {
    if (principal !== OWNER) throw invalid('only the owner can prune the audit log', 'Leave out --as.');
    const deleted = pruneLogs(store.home, pruneBefore);
    return show(
      options,
      { deleted },
      deleted.map((file) => `Deleted ${file}`).join('\n') || 'No rotated file is that old.',
    );
  }
  const records = await store.audit({ ...options, principal, empty_polls: hideEmptyPolls ? 'hide' : 'show' });
  const rows = records.map((record) => [
    record.at,
    record.principal,
    record.action,
    line(
      [record.pack, record.name, record.grants?.join(','), record.to && `to ${record.to}`]
        .filter(Boolean)
        .join(' '),
    ),
    record.may_have_happened ? `${record.outcome}, may have happened` : record.outcome,
    [record.invoker, record.unconfined && 'unconfined', line(record.input)].filter(Boolean).join(' '),
  ]);
  show(options, records, inColumns(rows) || 'The audit log has no such record.');
}

export function addSenseCommands(program: Command): void {
  const onePack = ['--pack <id>', 'only this pack'] as const;
  storeCommand(program, 'sense', 'poll the triggers on their schedules, for everyone who holds sense')
    .option('--once', 'poll each trigger now, and exit')
    .option(...WORKSPACE)
    .option(...onePack)
    .option(...UNCONFINED)
    .action(acting(sense));
  storeCommand(program, 'inbox', 'list or acknowledge your events')
    .option('--ack <ids...>', 'acknowledge these events, or all')
    .option(...onePack)
    .option(...AUDIENCE)
    .action(acting(inbox));
  storeCommand(program, 'audit', 'show the audit log')
    .option('--limit <count>', 'how many of the last records (default: 100)', wholeNumber(1))
    .option(...onePack)
    .option('--action <action>', `only these: ${ACTIONS.join(', ')}`, oneOf(ACTIONS))
    .option('--outcome <outcome>', 'only those that were ok, or that failed', oneOf(['ok', 'failed']))
    .option('--search <words>', 'only records that hold each of these words')
    .option('--hide-empty-polls', 'leave out the polls that found nothing')
    .option('--until <time>', 'only records up to this time', timeOf)
    .option('--skip <count>', 'pass over this many of the last records', wholeNumber(0))
    .addOption(
      new Option('--prune-before <time>', 'delete the rotated files that end before this time')
        .argParser(timeOf)
        .conflicts(['pack', 'action', 'outcome', 'search', 'until']),
    )
    .action(acting(audit));
}
