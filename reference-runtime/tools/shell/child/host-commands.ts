// bashkit's callbacks give stdout alone. This gives them stderr and an exit code.
import type { BuiltinCallback, BuiltinContext } from '@everruns/bashkit';
import type { ShellCall, ShellReply } from '../../../../schemas/generated/index.js';

export type AskHost = (call: ShellCall, context: BuiltinContext) => Promise<ShellReply>;

/** A script that defines the function that stands in front of a command. */
export const definitionOf = (name: string): string =>
  `${name}() { __host_call ${name} "$@"; __host_stderr >&2; return "$(__host_code)"; }`;

export function callbacksFor(names: readonly string[], ask: AskHost): Record<string, BuiltinCallback> {
  // bashkit runs one command at a time, even in a pipeline or a background job.
  let newest: ShellReply = {};
  const replyTo = ([name = '', ...args]: readonly string[], context: BuiltinContext) =>
    ask({ name, args, stdin: context.stdin ?? '' }, context);

  /** For where functions are passed over, as by `command` and `bash -c`. Any failure has exit code 1 there. */
  const bare: BuiltinCallback = async (context) => {
    const { stdout = '', stderr = '', exit_code } = await replyTo([context.name, ...context.argv], context);
    if (exit_code) throw new Error(stderr.trimEnd());
    return stdout;
  };

  return {
    ...Object.fromEntries(names.map((name) => [name, bare])),
    async __host_call(context) {
      newest = await replyTo(context.argv, context);
      return newest.stdout ?? '';
    },
    __host_stderr: () => newest.stderr ?? '',
    __host_code: () => String(newest.exit_code ?? 0),
  };
}
