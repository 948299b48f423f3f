/** What a manifest may have no place for. Without one, the cases that need it are skipped, even in `core`. */
export const OBSERVABLES: readonly string[] = [
  'tools',
  'output',
  'usage',
  'instructions',
  'max_turns',
  'max_retries',
  'idle_ms',
];
