export const TIMED_OUT = Symbol('late');

/** Stops waiting when the time is up or the signal fires. The work itself goes on. */
export function within<Value>(
  ms: number,
  work: Promise<Value>,
  signal: AbortSignal,
): Promise<Value | typeof TIMED_OUT> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(giveUp, Math.min(Math.max(0, ms), 2 ** 31 - 1));
    function tidy(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
    }
    function giveUp(): void {
      tidy();
      resolve(TIMED_OUT);
    }
    signal.addEventListener('abort', giveUp);
    work.then(resolve, reject).finally(tidy);
    if (signal.aborted) giveUp();
  });
}
