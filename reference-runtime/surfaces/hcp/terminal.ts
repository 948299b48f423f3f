// What every hcp command shares: its options, its two ways of printing, and its exit codes.

import { type Command, InvalidArgumentError } from 'commander';
import type { PackCode, PackFault } from '../../../schemas/generated/index.js';
import { type Diagnostic, formatDiagnostic } from '../../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { asInputError } from '../../../schemas/load/system-error.js';
import { printable } from '../../../schemas/support/printable.js';
import { formatFault, PackError } from '../../packs/fault.js';
import { PackStore } from '../../packs/pack-store.js';

export interface CommonFlags {
  readonly json?: boolean;
  readonly as?: string;
  readonly unconfined?: boolean;
}

const EXIT_CODES: Readonly<Record<PackCode, number>> = {
  'adapter-failed': 1,
  'timed-out': 1,
  cancelled: 1,
  'invalid-pack': 2,
  'invalid-input': 2,
  'unknown-pack': 2,
  'unknown-command': 2,
  'no-grant': 3,
  'land-exceeded': 3,
  'not-confirmed': 3,
  'no-confirmer': 3,
  'bad-signature': 3,
  changed: 4,
  disabled: 4,
  'no-binding': 4,
  'no-program': 4,
  'no-sandbox': 4,
  'inbox-full': 4,
};

export function show({ json }: CommonFlags, value: unknown, text: string): void {
  if (json) console.log(stringifyExact(value, 2));
  else if (text !== '') console.log(printable(text));
}

export const warn = (text: string): void => console.error(printable(`warning: ${text}`));

export function failWith(fault: PackFault, quietly = false): void {
  if (!quietly) console.error(printable(`error: ${formatFault(fault)}`));
  process.exitCode = EXIT_CODES[fault.code];
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): (typed: string) => Choice {
  return (typed) => {
    const choice = choices.find((one) => one === typed.trim().toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(suggest(typed, choices) ?? '');
  };
}

export const storeOf = ({ unconfined }: CommonFlags): PackStore => new PackStore({ unconfined });

/** A refusal that the action throws is printed in the form that was asked for. */
export function acting<Arguments extends unknown[]>(action: (...given: Arguments) => Promise<void>) {
  return async function (this: Command, ...given: Arguments): Promise<void> {
    try {
      await action(...given);
    } catch (error) {
      const { json } = this.opts<CommonFlags>();
      const message = json && asInputError(error)?.message;
      if (message) show({ json }, { ok: false, output: null, error: { code: 'invalid-input', message } }, '');
      if (!(error instanceof PackError)) throw error;
      const { fault, problems } = error;
      if (json)
        show({ json }, { ok: false, output: problems.length > 0 ? problems : null, error: fault }, '');
      else for (const problem of problems) console.error(printable(formatProblem(problem)));
      failWith(fault, json);
    }
  };
}

export const formatProblem = (problem: Diagnostic): string =>
  formatDiagnostic({ ...problem, cause: `${problem.cause} [${problem.code}]` });

export const lowerCase = (typed: string): string => typed.toLowerCase();

export function storeCommand(program: Command, usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option(...AS)
    .option('--json', 'print JSON');
}

export const AS = ['--as <principal>', 'act for this principal instead of the owner', lowerCase] as const;
export const WORKSPACE = [
  '--workspace <folder>',
  'where a program runs (default: the current folder)',
] as const;
export const UNCONFINED = ['--unconfined', 'let a program run where there is no sandbox'] as const;

/** The first interrupt cancels the work, so that it still ends with its audit record. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  // The listener stays: with none left, the store's lock library ends the process before the audit is written.
  for (const name of ['SIGINT', 'SIGTERM'])
    process.on(name, () => (controller.signal.aborted ? process.exit(1) : controller.abort()));
  return controller.signal;
}

export const AUDIENCE = [
  '--audience <land>',
  'who will see the result: private (the default), shared or public',
  oneOf(['private', 'shared', 'public']),
] as const;

export const DEFAULT_PORT = 7427;

function settingsOf(typed: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
  if (name) return { ...earlier, [name.trim().toLowerCase()]: value.trim() };
  throw new InvalidArgumentError('Write it like base_url=https://api.example.com.');
}

export const SET = [
  '--set <name=value>',
  "choose one of the pack's settings; repeatable",
  settingsOf,
] as const;
