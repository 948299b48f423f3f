/** What a manifest may have no way to pass on or report. The cases that need it are then skipped, even in `core`. */
export const OBSERVABLES: readonly string[] = [
  'tools',
  'output',
  'usage',
  'instructions',
  'max_turns',
  'max_retries',
  'idle_ms',
];
