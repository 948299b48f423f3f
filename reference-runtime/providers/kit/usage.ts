import type { Usage } from '../../../schemas/generated/index.js';

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** To spread into a response: nothing unless both totals are known, and only the parts that are. */
export function reportedUsage(counts: { readonly [Name in keyof Usage]: unknown }): { usage?: Usage } {
  const { input_tokens, output_tokens, cached_input_tokens, cache_creation_input_tokens } = counts;
  if (!isCount(input_tokens) || !isCount(output_tokens)) return {};
  return {
    usage: {
      input_tokens,
      output_tokens,
      ...(isCount(cached_input_tokens) && { cached_input_tokens }),
      ...(isCount(cache_creation_input_tokens) && { cache_creation_input_tokens }),
    },
  };
}
