/** Fires on Ctrl-C, SIGTERM or SIGHUP, so that the runtime is ended and the report still written. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}
