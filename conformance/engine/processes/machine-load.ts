import { availableParallelism, loadavg } from 'node:os';

/** With more work than this for each core, a runtime may be slow through no fault of its own. */
const MAX_LOAD_PER_CORE = 2;

const load = (): number => loadavg()[0] ?? 0;

export const isOverloaded = (): boolean => load() > MAX_LOAD_PER_CORE * availableParallelism();

/** Ends a message about something that took too long. */
export function loadRemark(): string {
  const figure = `load ${load().toFixed(1)} on ${availableParallelism()} cores`;
  return isOverloaded() ? `(${figure}: the machine is overloaded, so try a longer --timeout)` : `(${figure})`;
}
