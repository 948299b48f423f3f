// Calls, endings and spend, in a person's words.

import type { RunResult, Stop } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';

const quoted = (word: unknown): string =>
  typeof word === 'string' && /^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word);

/** A call by its name and what it is about. */
export function callTitle(name: string, input: unknown): string {
  if (!isRecord(input)) return name;
  if (name === 'tool_invoke' && typeof input.name === 'string') return callTitle(input.name, input.arguments);
  if (Array.isArray(input.argv)) return [name, ...input.argv.map(quoted)].join(' ');
  const subject = [input.pattern, input.glob, input.path, ...Object.values(input)].find(
    (value) => typeof value === 'string',
  );
  return subject === undefined ? name : `${name} ${quoted(subject)}`;
}

/** A failed call's result is written for the model. This rewords a denial for the person. */
export const failureText = (result: string): string =>
  result
    .replace(/^The call did not run, because (the approver denied it: |(?=the person said))/, 'Not run: ')
    .replace(/^Not run: the person said/, 'Not run: you said')
    // A remedy has a line of its own, and is shown on the cause's.
    .replace(/(?<=\w)\n {2}(?=[A-Z])/, '. ');

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const dollars = (micro: number): string => `$${(micro / 1e6).toFixed(6).replace(/0{1,4}$/, '')}`;

export function spendLine({ turns = 0, usage, cost }: Omit<RunResult, 'stop'>): string {
  const tokens = usage
    ? `${usage.input_tokens.toLocaleString('en')} tokens in, ${usage.output_tokens.toLocaleString('en')} out`
    : 'tokens unknown';
  return [counted(turns, 'turn'), tokens, cost ? dollars(cost.micro_usd) : 'cost unknown'].join(' · ');
}

/** What the kind of a stop leaves unsaid. */
export function stopDetail(stop: Stop): string | undefined {
  switch (stop.kind) {
    case 'max-turns':
    case 'max-input-tokens':
    case 'max-output-tokens':
      return `--${stop.kind} is ${stop.limit}`;
    case 'max-cost':
      return `the ceiling is ${dollars(stop.limit_micro_usd ?? 0)}`;
    case 'deadline':
      return `--max-duration-ms is ${stop.limit_ms}`;
    case 'no-progress':
      return `the model kept making the same call with the same result, and --max-repeats is ${stop.limit}`;
    case 'unstructured':
      return 'the model would not answer in the form of --output-schema';
    case 'failed':
      return `${stop.message ?? 'the run failed'} (${stop.cause})`;
    case 'cancelled':
      return undefined;
    default:
      return stop.reason;
  }
}
