import type { Command } from 'commander';
import { shellWord } from '../../../schemas/support/shell-quote.js';
import { printable } from './printable.js';

const NOT_REPEATED = new Set(['resume', 'attach']);

/** The command that carries a session on with the flags that were typed. `changed` replaces their values. */
export function resumeCommand(
  command: Command,
  sessionId: string,
  changed: Record<string, string> = {},
): string {
  const flags = command.options.flatMap((option) => {
    const [name, flag = ''] = [option.attributeName(), option.long];
    if (NOT_REPEATED.has(name) || command.getOptionValueSource(name) !== 'cli') return [];
    const value: unknown = changed[name] ?? command.getOptionValue(name);
    if (typeof value === 'boolean') return value === option.negate ? [] : [flag];
    return [value].flat().flatMap((one) => [flag, String(one)]);
  });
  return printable(['harness', command.name(), '--resume', sessionId, ...flags].map(shellWord).join(' '));
}
