// Options that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import ms, { type StringValue } from 'ms';
import { WIRES } from '../loop/runs.js';

const MAX_TIMER_MS = 2 ** 31 - 1;

export const collect = (typed: string, earlier: readonly string[] = []): string[] => [...earlier, typed];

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

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
