// How each of the package's commands meets a user's mistake: a message and an exit code, and no stack trace.
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { InputError } from './diagnostic.js';
import { packageInfo } from './package-info.js';

export function createProgram(name: string, description: string): Command {
  return new Command(name).description(description).version(packageInfo.version).exitOverride();
}

export function wholeNumber(least: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
  };
}

/** `mistakeCode` is the exit code for bad usage or input. */
export async function runProgram(program: Command, mistakeCode: number): Promise<void> {
  // A reader such as `head` may leave early. That is no fault, and the work still finishes cleanly.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`error: cannot write to stdout: ${error.message}`);
    process.exitCode = mistakeCode;
  });
  try {
    await program.parseAsync();
  } catch (error) {
    const isSystemError = error instanceof Error && 'syscall' in error;
    if (error instanceof InputError || isSystemError) console.error(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : mistakeCode;
  }
}
