import { StringDecoder } from 'node:string_decoder';
import type { ExecResult, OutputChunk } from '@everruns/bashkit';
import type { ShellOutcome } from '../../../schemas/generated/index.js';
import { MAX_MEMORY_GIB } from './child/messages.js';

type Result = Pick<
  ExecResult,
  'stdout' | 'stderr' | 'exitCode' | 'error' | 'stdoutTruncated' | 'stderrTruncated'
>;
type Ending = Record<'wasCancelled' | 'isOverdue' | 'wasRestored', boolean>;

const STOP_CODES = { limit: 126, deadline: 124, cancelled: 130 } as const;
/** Python and SQLite meet the deadline by themselves, and end as a command that failed. */
const LANGUAGE_TIMEOUT = /^(TimeoutError: time limit exceeded|sqlite: query timed out)/m;
const RESTORED =
  'warning: the process that shells share had ended, and this shell was restored from a snapshot\n';

/** Stands in for the result of a script whose process ended under it. */
function lostResult({ wasCancelled, isOverdue }: Ending): Result {
  let cause = `limit exceeded: this script, or one of another shell, ran out of stack or time, or took over ${MAX_MEMORY_GIB} GiB of memory`;
  if (isOverdue) cause = 'the script went on past its deadline, and was ended by force';
  if (wasCancelled) cause = 'the script went on after it was cancelled, and was ended by force';
  const error = `${cause}. The shell is as it was before this script.`;
  return { stdout: '', stderr: '', exitCode: 1, error, stdoutTruncated: false, stderrTruncated: false };
}

/** bashkit tells these apart only in words. */
function stopOf(error = ''): 'limit' | 'deadline' | undefined {
  if (error.startsWith('parse error')) return undefined;
  if (/timeout|deadline/.test(error)) return 'deadline';
  return /limit|budget|too large|exceed/.test(error) ? 'limit' : undefined;
}

const startOf = (text: string, maxBytes: number): string =>
  new StringDecoder().write(Buffer.from(text.slice(0, maxBytes)).subarray(0, maxBytes));

/** A script that is stopped has no output in its result, so what was `streamed` until then stands in. */
export function outcomeOf(
  given: Result | undefined,
  streamed: OutputChunk,
  ending: Ending,
  maxBytes: number,
): ShellOutcome {
  const { wasCancelled, isOverdue, wasRestored } = ending;
  const result = given ?? lostResult(ending);
  const error = result.error ?? undefined;
  const ranOut = isOverdue && LANGUAGE_TIMEOUT.test(result.stderr);
  const stop = wasCancelled ? 'cancelled' : stopOf(ranOut ? 'deadline' : error);
  const whole = error ? { stdout: streamed.stdout, stderr: `${streamed.stderr}${error}\n` } : result;
  const stdout = startOf(whole.stdout, maxBytes);
  const wholeStderr = (wasRestored ? RESTORED : '') + whole.stderr;
  const stderr = startOf(wholeStderr, maxBytes);
  // The stream ends at bashkit's own cap, and does not say so.
  const filledStream = error !== undefined && Buffer.byteLength(whole.stdout) >= maxBytes;
  return {
    stop: stop ?? 'exited',
    exit_code: stop ? STOP_CODES[stop] : result.exitCode,
    stdout,
    stderr,
    stdout_truncated: result.stdoutTruncated || filledStream || stdout.length < whole.stdout.length,
    stderr_truncated: result.stderrTruncated || stderr.length < wholeStderr.length,
  };
}
