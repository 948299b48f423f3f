/** Starts the work unless the signal has fired, and rejects as soon as it does. The work itself is not stopped. */
export function untilAborted<Value>(
  work: () => Value | Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const giveUp = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', giveUp);
    Promise.resolve()
      .then(work)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', giveUp));
  });
}
