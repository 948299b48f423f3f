import { stringifyExact } from '../../../schemas/load/exact-json.js';
import type { PackInfo } from '../../packs/options.js';
import type { UpgradePlan } from '../../packs/upgrade.js';
import { inColumns } from '../terminal/columns.js';
import { DEFAULT_PORT } from './terminal.js';

const MAX_CELL_LENGTH = 200;

/** A value on one line, cut to fit a table. */
export function cellText(value: unknown): string {
  const text = typeof value === 'string' && !value.includes('\n') ? value : (stringifyExact(value) ?? '');
  return text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH)}…` : text;
}

export function availability({ id, reason }: PackInfo): string {
  return reason ? `${id} is unavailable: ${reason.message}\n  ${reason.remedy}` : `${id} is available.`;
}

export function details(pack: PackInfo): string {
  const commands = pack.commands.map(({ name, access, land, confirm, destructive, input, description }) => [
    `  ${name}(${Object.keys(input.properties ?? {})
      .map((field) => (input.required?.includes(field) ? field : `${field}?`))
      .join(', ')})`,
    `${destructive ? 'destructive' : access}, ${land}${confirm ? ', confirmed' : ''}`,
    description,
  ]);
  const triggers = pack.triggers.map(({ name, source, land, description }) => [
    `  ${name}`,
    `${source}, ${land}`,
    description,
  ]);
  const credentials = pack.credentials.map(({ name, bound, description }) => [
    `  ${name}`,
    bound ? 'bound' : 'not bound',
    description,
  ]);
  const settings = Object.entries(pack.settings ?? {}).map(([name, value]) => [`  ${name}`, value]);
  const sections = Object.entries({
    Commands: commands,
    Triggers: triggers,
    Credentials: credentials,
    Settings: settings,
  });
  return [
    ...(pack.version ? [`${pack.id} ${pack.version} (${pack.class}): ${pack.description}`] : []),
    ...sections.flatMap(([title, rows]) => (rows.length > 0 ? [`${title}:`, inColumns(rows)] : [])),
    ...pack.triggers.flatMap(({ name, failure }) =>
      failure ? `The last poll of ${name} failed: ${failure}` : [],
    ),
    ...pack.triggers.flatMap(({ name, path }) =>
      path ? `By default, hcp serve takes ${name} at http://127.0.0.1:${DEFAULT_PORT}${path}` : [],
    ),
    ...(pack.hosts.length > 0
      ? [`Its program may reach ${pack.hosts.join(', ')}. What it does there cannot be policed.`]
      : []),
    `Grants: ${pack.grants.join(', ') || 'none'}`,
    availability(pack),
  ].join('\n');
}

export function upgradeText(
  id: string,
  { from, to, downgrade, widens, drops, unbinds }: UpgradePlan,
): string {
  return [
    downgrade && `warning: this is a downgrade of ${id}, from ${from} to ${to}.`,
    widens.length > 0 && `${id} ${to} has changes that need a new grant: ${widens.join(', ')}.`,
    drops.length > 0 &&
      `These grants will be dropped: ${drops.map(({ principal, grant }) => `${grant} (held by ${principal})`).join(', ')}.`,
    unbinds.length > 0 && `These credentials must be bound again: ${unbinds.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
