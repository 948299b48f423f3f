// What the package's commands share. A user's mistake gives a message and an exit code, and no stack trace.
import { fstatSync, writeFileSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { asInputError } from '../load/system-error.js';
import { packageInfo } from './package-info.js';
import { printable } from './printable.js';

export function createProgram(name: string, description: string): Command {
  return new Command(name).description(description).version(packageInfo.version).exitOverride();
}

/** Parses a flag that may be repeated. */
export const collect = (typed: string, earlier: readonly string[] = []): string[] => [...earlier, typed];

export function wholeNumber(least: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
  };
}

/** Reports a failed write to stdout without stopping the command, which still has files to write and an exit code to set. */
function guardOutput(mistakeCode: number): void {
  const { stdout, stderr } = process;
  // Node overlooks a short write to a file, so a full disk would cut the output without a word.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk: Uint8Array, _encoding, done) => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  let isLost = false;
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early, which is no fault.
    if (error.code === 'EPIPE' || isLost) return;
    isLost = true;
    console.error(`error: ${(asInputError(error, 'stdout') ?? error).message}`);
    process.once('exit', () => {
      process.exitCode ||= mistakeCode;
    });
  });
  stderr.on('error', () => {});
}

/** `mistakeCode` is the exit code for bad usage or input, and for what the system refuses. */
export async function runProgram(program: Command, mistakeCode: number): Promise<void> {
  function report(error: unknown): void {
    const mistake = asInputError(error);
    console.error(mistake ? `error: ${printable(mistake.message)}` : error);
    process.exitCode = mistake ? mistakeCode : 1;
  }
  guardOutput(mistakeCode);
  // A timer or a listener may meet a full disk too.
  process.on('uncaughtException', (error) => {
    report(error);
    process.exit();
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : mistakeCode;
    else if (asInputError(error)) report(error);
    else throw error;
  }
}
