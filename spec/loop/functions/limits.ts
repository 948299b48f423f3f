import type { Timing } from '../../../schemas/generated/index.js';

export { MAX_ARGUMENT_BYTES } from '../../history/arguments.js';

const KIB = 1024;

export const MAX_RESULT_BYTES = 256 * KIB;
export const MAX_HOOK_ANSWER_BYTES = 16 * KIB;
export const MAX_CALLS_AT_ONCE = 8;
export const DEFAULT_CHILD_TURNS = 20;
export const DEFAULT_CHILDREN_AT_ONCE = 4;
export const MAX_STOP_CONTINUATIONS = 3;
export const MIN_FOLDABLE_BYTES = 8 * KIB;
/** Every wire gives this code to a request that is too long, whatever the provider's own words. */
export const OVERFLOW_CODE = 'context_length_exceeded';

export const DEFAULT_TIMING: Required<Timing> = {
  max_retries: 3,
  back_off_ms: 500,
  idle_ms: 180_000,
  hook_ms: 60_000,
};
