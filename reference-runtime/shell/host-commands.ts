// bashkit's callbacks give stdout alone and cannot be interrupted. This gives them stderr, a code and a signal.
import { posix } from 'node:path';
import type { BuiltinCallback, BuiltinContext } from '@everruns/bashkit';
import { messageOf } from '../../schemas/diagnostic.js';
import type { ShellReply } from '../../schemas/generated/index.js';
import { conforms } from '../../schemas/validate.js';
import type { ShellBuiltin } from './options.js';

export interface HostCommands {
  readonly callbacks: Record<string, BuiltinCallback>;
  /** Scripts to run first. Each defines the function that stands in front of a command. */
  readonly definitions: readonly string[];
}

function untilAborted<Value>(work: () => Value | Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const giveUp = (): void => reject(signal.reason);
    signal.addEventListener('abort', giveUp);
    Promise.resolve()
      .then(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', giveUp));
  });
}

export function hostCommands(
  builtins: ReadonlyMap<string, ShellBuiltin>,
  scriptSignal: () => AbortSignal,
): HostCommands {
  // bashkit runs one command at a time, even in a pipeline or a background job.
  let newest: ShellReply = {};

  async function replyTo(words: readonly string[], { stdin, cwd, fs }: BuiltinContext): Promise<ShellReply> {
    const [name = '', ...args] = words;
    const builtin = builtins.get(name);
    if (!builtin) return { stderr: `${name}: command not found\n`, exit_code: 127 };
    const signal = scriptSignal();
    function place(path: string): string {
      signal.throwIfAborted();
      return posix.resolve(cwd, path);
    }
    const context = {
      signal,
      readFile: (path: string) => fs.readFile(place(path)),
      writeFile: (path: string, text: string) => fs.writeFile(place(path), text),
    };
    try {
      const reply = await untilAborted(() => builtin({ name, args, stdin: stdin ?? '' }, context), signal);
      if (typeof reply === 'string') return { stdout: reply };
      if (conforms('ShellReply', reply)) return reply;
      throw new Error('the host gave no readable reply');
    } catch (error) {
      return { stderr: `${name}: ${messageOf(error)}\n`, exit_code: 1 };
    }
  }

  /** For where functions are passed over, as by `command` and `bash -c`. Any failure has exit code 1 there. */
  const bare: BuiltinCallback = async (context) => {
    const { stdout = '', stderr = '', exit_code } = await replyTo([context.name, ...context.argv], context);
    if (exit_code) throw new Error(stderr.trimEnd());
    return stdout;
  };

  const names = [...builtins.keys()];
  return {
    callbacks: {
      ...Object.fromEntries(names.map((name) => [name, bare])),
      async __host_call(context) {
        newest = await replyTo(context.argv, context);
        return newest.stdout ?? '';
      },
      __host_stderr: () => newest.stderr ?? '',
      __host_code: () => String(newest.exit_code ?? 0),
    },
    definitions: names.map(
      (name) => `${name}() { __host_call ${name} "$@"; __host_stderr >&2; return "$(__host_code)"; }`,
    ),
  };
}
