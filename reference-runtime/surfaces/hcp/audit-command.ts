import { type Command, InvalidArgumentError, Option } from 'commander';
import { OWNER } from '../../../schemas/packs/pack.js';
import { wholeNumber } from '../../../schemas/support/command.js';
import { invalid } from '../../packs/fault.js';
import type { PackAuditQuery } from '../../packs/options.js';
import { pruneLogs } from '../../packs/store/audit-files.js';
import { inColumns } from '../terminal/columns.js';
import { cellText } from './status-text.js';
import { acting, type CommonFlags, oneOf, show, storeCommand, storeOf } from './terminal.js';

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
  options: CommonFlags & PackAuditQuery & { hideEmptyPolls?: boolean; pruneBefore?: string },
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
    cellText(
      [record.pack, record.name, record.grants?.join(','), record.to && `to ${record.to}`]
        .filter(Boolean)
        .join(' '),
    ),
    record.may_have_happened ? `${record.outcome}, may have happened` : record.outcome,
    [record.invoker, record.unconfined && 'unconfined', cellText(record.input)].filter(Boolean).join(' '),
  ]);
  show(options, records, inColumns(rows) || 'The audit log has no such record.');
}

export function addAuditCommand(program: Command): void {
  storeCommand(program, 'audit', 'show the audit log')
    .option('--limit <count>', 'how many of the last records (default: 100)', wholeNumber(1))
    .option('--pack <id>', 'only this pack')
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
