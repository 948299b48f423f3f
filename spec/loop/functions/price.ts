import type { RateCard, Rates, Usage } from '../../../schemas/generated/index.js';

export function ratesOf(card: RateCard | undefined, model: string): Rates | undefined {
  return card && Object.hasOwn(card.models, model) ? card.models[model] : undefined;
}

const MILLION = 1_000_000n;

/** A dollar for a million tokens is a million pico-dollars a token, and six decimals make that a whole number. */
const picoUsd = (tokens: number, usdPerMillion: number): bigint =>
  BigInt(tokens) * BigInt(Math.round(usdPerMillion * 1e6));

/** USAGE-3: one response's price in micro-dollars, rounded half up. Null if any part of it is unknown. */
export function priceOf(card: RateCard | undefined, model: string, usage: Usage | undefined): number | null {
  const rates = ratesOf(card, model);
  if (!rates || !usage) return null;
  const cached = usage.cached_input_tokens ?? 0;
  const written = usage.cache_creation_input_tokens ?? 0;
  const writeRate = rates.cache_creation_input_usd_per_mtok;
  if (written > 0 && writeRate === undefined) return null;
  const total =
    picoUsd(Math.max(0, usage.input_tokens - cached - written), rates.input_usd_per_mtok) +
    picoUsd(cached, rates.cached_input_usd_per_mtok) +
    picoUsd(written, writeRate ?? 0) +
    picoUsd(usage.output_tokens, rates.output_usd_per_mtok);
  return Number((total + MILLION / 2n) / MILLION);
}
