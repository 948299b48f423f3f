import type { Command } from 'commander';
import { asInputError } from '../../../schemas/load/system-error.js';
import { printableJson } from './printable.js';

function printRefusedEvent(reason: string): void {
  process.stdout.write(`${printableJson({ kind: 'refused', reason })}\n`);
}

/** With --json, a mistake in the flags is a `refused` event too. Parsing may have stopped before that flag. */
export function refusingInJson(command: Command): Command {
  return command.exitOverride((error) => {
    if (error.exitCode !== 0 && process.argv.includes('--json'))
      printRefusedEvent(error.message.replace(/^error: /, ''));
    throw error;
  });
}

/** With --json, an input error is a `refused` event too. `runProgram` then prints it and sets the exit code. */
export async function withRefusedEvent(
  { json }: { readonly json?: boolean },
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    const mistake = json && asInputError(error);
    if (mistake) printRefusedEvent(mistake.message);
    throw error;
  }
}
