import { StringDecoder } from 'node:string_decoder';
import type { ExecResult, OutputChunk } from '@everruns/bashkit';
import type { ShellOutcome } from '../../schemas/generated/index.js';

const STOP_CODES = { limit: 126, deadline: 124, cancelled: 130 } as const;
/** Python and SQLite meet the deadline by themselves, and end as a command that failed. */
const LANGUAGE_TIMEOUT = /^(TimeoutError: time limit exceeded|sqlite: query timed out)/m;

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
  result: ExecResult,
  streamed: OutputChunk,
  { wasCancelled, isOverdue }: { wasCancelled: boolean; isOverdue: boolean },
  maxBytes: number,
): ShellOutcome {
  const error = result.error ?? undefined;
  const ranOut = isOverdue && LANGUAGE_TIMEOUT.test(result.stderr);
  const stop = wasCancelled ? 'cancelled' : stopOf(ranOut ? 'deadline' : error);
  const whole = error ? { stdout: streamed.stdout, stderr: `${streamed.stderr}${error}\n` } : result;
  const stdout = startOf(whole.stdout, maxBytes);
  const stderr = startOf(whole.stderr, maxBytes);
  // The stream ends at bashkit's own cap, and does not say so.
  const filledStream = error !== undefined && Buffer.byteLength(whole.stdout) >= maxBytes;
  return {
    stop: stop ?? 'exited',
    exit_code: stop ? STOP_CODES[stop] : result.exitCode,
    stdout,
    stderr,
    stdout_truncated: result.stdoutTruncated || filledStream || stdout.length < whole.stdout.length,
    stderr_truncated: result.stderrTruncated || stderr.length < whole.stderr.length,
  };
}
