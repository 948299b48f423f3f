// Options that several commands share.

import { type Command, InvalidArgumentError, Option } from 'commander';
import ms, { type StringValue } from 'ms';
import { suggest } from '../../../schemas/load/suggest.js';
import { collect } from '../../../schemas/support/command.js';
import { capabilities, SPEC_VERSION } from '../../../spec/catalogue.js';
import { isNewer, type Shard } from '../../engine/select.js';
import { WIRES } from '../../model/wires/index.js';
import { REPORTER_NAMES } from '../../reporting/reporters/names.js';

const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_PORT = 65_535;

export function duration(typed: string): number {
  const value = /[a-z]$/i.test(typed) ? ms(typed as StringValue) : undefined;
  if (value !== undefined && value >= 1 && value <= MAX_TIMER_MS) return value;
  throw new InvalidArgumentError('Give a time with its unit, such as 500ms, 30s or 2m.');
}

export function filterOption(): Option {
  return new Option(
    '--filter <glob>',
    'only fixtures whose id, capability or requirement matches; may be repeated',
  ).argParser(collect);
}

export function wireOption(): Option {
  return new Option(
    '--wire <wire>',
    `only cases on this wire (${WIRES.join(', ')}); may be repeated`,
  ).argParser((typed, earlier?: string[]) => {
    if (WIRES.some((wire) => wire === typed)) return collect(typed, earlier);
    throw new InvalidArgumentError(`Use one of: ${WIRES.join(', ')}.`);
  });
}

export const portOption = (): Option =>
  new Option('--port <number>', 'the port on 127.0.0.1; 0 takes a free one').default(0).argParser((typed) => {
    if (/^\d+$/.test(typed) && Number(typed) <= MAX_PORT) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_PORT}.`);
  });

export function shard(typed: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(typed)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give a part and the number of parts, from 1/4 to 4/4 for four.');
}

export function specVersion(typed: string): string {
  const [, major, minor = 0] = /^v?([1-9]\d*)(?:\.(\d+))?$/i.exec(typed) ?? [];
  const version = `${major}.${Number(minor)}`;
  if (major && !isNewer(version, SPEC_VERSION)) return version;
  throw new InvalidArgumentError(
    `Give a version of the spec. The newest that this suite knows is ${SPEC_VERSION}.`,
  );
}

function capabilityList(typed: string, earlier: readonly string[] = []): string[] {
  const ids = typed
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = ids.find((id) => !capabilities.has(id));
  if (unknown === undefined) return [...earlier, ...ids];
  const remedy = suggest(unknown, [...capabilities.keys()]) ?? 'See: conformance list --capabilities';
  throw new InvalidArgumentError(`The spec has no capability "${unknown}". ${remedy}`);
}

/** What `run` and `report` share: the form of a report, and what it is compared with. */
export function addReportOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--reporter <name>', 'the form of the report').choices(REPORTER_NAMES).default('pretty'),
    )
    .addOption(new Option('--json', 'short for --reporter json').implies({ reporter: 'json' }))
    .option('--out <file>', 'write the report to this file, and print the pretty one')
    .addOption(
      new Option(
        '--fail-on <failures>',
        'with "bug" (or "fault"), a difference of policy does not fail the run (default: any)',
      ).choices(['any', 'bug', 'fault']),
    )
    .option('--verbose', 'spell out every failed case and every capability in the pretty report')
    .option(
      '--annotations',
      'annotate a GitHub Actions run with the new findings (default: on GitHub Actions)',
    )
    .option('--no-annotations', 'write no annotations')
    .option('--baseline <file>', 'known failures: fail only on a difference from them')
    .option('--update-baseline', 'write the selected cases into the baseline')
    .option('--require <capabilities...>', 'fail unless the runtime declares these', capabilityList);
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
