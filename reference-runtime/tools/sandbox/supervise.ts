import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { Capture } from './capture.js';
import { groupOf } from './process-group.js';
import type { Program, ProgramResult } from './program.js';

const DEFAULT_OUTPUT_BYTES = 64 * 1024;
const MAX_TIMER_MS = 2 ** 31 - 1;
const NO_OUTPUT = { text: '', bytes: 0, cut: false };

type Ending = Pick<ProgramResult, 'ending' | 'exitCode' | 'summary'>;

const CANCELLED: Ending = { ending: 'cancelled', summary: 'was cancelled' };

export function notStarted(why: string): ProgramResult {
  return { ending: 'not-started', summary: `could not start: ${why}`, stdout: NO_OUTPUT, stderr: NO_OUTPUT };
}

/** Runs `argv` with exactly `env`. `privateInput` goes to descriptor 3, because other users can read an argv. */
export async function supervise(program: Program, privateInput?: string): Promise<ProgramResult> {
  const { argv, cwd, env, signal, timeoutMs, maxOutputBytes = DEFAULT_OUTPUT_BYTES } = program;
  if (signal?.aborted) return { ...CANCELLED, stdout: NO_OUTPUT, stderr: NO_OUTPUT };
  const inputs = privateInput === undefined ? { 0: program.stdin } : { 0: program.stdin, 3: privateInput };
  const stdio = Array<'pipe'>(privateInput === undefined ? 3 : 4).fill('pipe');
  const child = spawn(argv[0] ?? '', argv.slice(1), { cwd, env, stdio, detached: true });
  const group = groupOf(child);
  const [stdout, stderr] = [new Capture(maxOutputBytes), new Capture(maxOutputBytes)];
  child.stdout?.on('data', (chunk: Buffer) => stdout.add(chunk));
  child.stderr?.on('data', (chunk: Buffer) => stderr.add(chunk));
  for (const stream of [child.stdout, child.stderr])
    if (program.onOutput) stream?.on('data', program.onOutput);
  for (const [descriptor, text] of Object.entries(inputs)) {
    // A program is free to leave its input unread.
    (child.stdio[Number(descriptor)] as Writable | undefined)?.on('error', () => {}).end(text);
  }

  let forcedEnding: Ending | undefined;
  function stop(ending: Ending): void {
    forcedEnding ??= ending;
    group.kill();
    // A descendant that left the group could hold the pipes open for ever.
    for (const stream of child.stdio) stream?.destroy();
  }
  const cancel = (): void => stop(CANCELLED);
  const timeOut = (): void => stop({ ending: 'timed-out', summary: `timed out after ${timeoutMs} ms` });
  const timer = timeoutMs === undefined ? undefined : setTimeout(timeOut, Math.min(timeoutMs, MAX_TIMER_MS));
  signal?.addEventListener('abort', cancel);

  const ownEnding = await new Promise<Ending>((resolve) => {
    child.on('error', (error) => resolve(notStarted(error.message)));
    child.on('close', (exitCode, signalName) =>
      resolve(
        exitCode === null
          ? { ending: 'killed', summary: `was killed by ${signalName}` }
          : { ending: 'exited', exitCode, summary: `exited with code ${exitCode}` },
      ),
    );
  });
  clearTimeout(timer);
  signal?.removeEventListener('abort', cancel);
  group.release();
  return { ...(forcedEnding ?? ownEnding), stdout: stdout.output, stderr: stderr.output };
}
