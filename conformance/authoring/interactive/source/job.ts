// Node cannot unload a module, so whatever reads the spec after a save runs in a process of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type Diagnostic, InputError, messageOf } from '../../../../schemas/load/diagnostic.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';

/** A job's module exports one as `job`. */
export type Job<Input, Message> = (
  input: Input,
  send: (message: Message) => void,
  signal: AbortSignal,
) => Promise<void>;

export type JobReport<Message> =
  { readonly message: Message } | { readonly diagnostics: readonly Diagnostic[] };

/** A job that does not end when it is asked to, such as one in an endless loop, is killed after this long. */
const GRACE_MS = 3000;

/** Describes an error from loading the spec. It names the innermost file of a chapter on the error's stack. */
export function diagnosticsOf(error: unknown): readonly Diagnostic[] {
  if (error instanceof InputError) return error.diagnostics;
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const module = /^ +at .*\/dist\/(spec\/(?!kit\/)[^:\s]+)\.js/m.exec(stack)?.[1];
  const cause = messageOf(error).replaceAll(`${packageRoot}dist/`, '');
  return [{ code: 'bad-source', file: module && `${module}.ts`, cause }];
}

/** Resolves when the process has gone. What the job threw is thrown here as an InputError. */
export async function runJob<Input, Message>(
  module: URL,
  input: Input,
  onMessage: (message: Message) => void,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  // In a process group of its own, Ctrl-C reaches it only through `stop`, so it can end its runtime in order.
  const child = fork(new URL('job-process.js', import.meta.url), [module.href], {
    cwd: packageRoot,
    execArgv: [],
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  let diagnostics: readonly Diagnostic[] | undefined;
  child.on('message', (report: JobReport<Message>) => {
    if ('diagnostics' in report) diagnostics = report.diagnostics;
    else if (!signal.aborted) onMessage(report.message);
  });
  function stop(): void {
    child.kill();
    setTimeout(() => child.kill('SIGKILL'), GRACE_MS).unref();
  }
  signal.addEventListener('abort', stop);
  child.send({ input }, () => {});
  const [code] = await once(child, 'close');
  signal.removeEventListener('abort', stop);
  if (signal.aborted) return;
  if (diagnostics) throw new InputError([...diagnostics]);
  if (code !== 0) throw new InputError({ code: 'crash', cause: 'the process that loads the spec crashed' });
}
