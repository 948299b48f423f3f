import type { Command } from 'commander';
import { asInputError } from '../../../schemas/load/system-error.js';
import { printable, printableJson } from './printable.js';

function announce(reason: string): void {
  process.stdout.write(`${printableJson({ kind: 'refused', reason })}\n`);
}

/** With --json, a mistake in the flags is a `refused` event too. Parsing may have stopped before that flag. */
export function refusingInJson(command: Command): Command {
  return command.exitOverride((error) => {
    if (error.exitCode !== 0 && process.argv.includes('--json'))
      announce(error.message.replace(/^error: /, ''));
    throw error;
  });
}

/** Reports what the user can mend. The message may quote a repository's file, so it is made safe to print. */
export async function orRefuse(work: () => Promise<void>, asEvent = false): Promise<void> {
  try {
    await work();
  } catch (error) {
    const mistake = asInputError(error);
    if (!mistake) throw error;
    if (asEvent) announce(mistake.message);
    console.error(`error: ${printable(mistake.message)}`);
    process.exitCode = 1;
  }
}
