// The calculations that the charts refer to by name.
import type { Risk } from '../../../schemas/generated/index.js';
import type { Share } from './run-setup.js';

export const RISKS: readonly Risk[] = ['low', 'medium', 'high', 'destructive'];

export function riskRank(risk: Risk | null): number | null {
  return risk === null ? null : RISKS.indexOf(risk);
}

export function highestRisk(risks: readonly Risk[]): Risk | null {
  return RISKS.findLast((risk) => risks.includes(risk)) ?? null;
}

const MAX_BACK_OFF_MS = 8000;
const MAX_RETRY_AFTER_MS = 600_000;

/** RETRY-4, RETRY-7: the wait doubles with each retry, and is at least what the provider asked for. Both have a cap. */
export function backOffMs(first: number, retries: number, retryAfter: number | null): number {
  return Math.max(
    Math.min(first * 2 ** retries, MAX_BACK_OFF_MS),
    Math.min(retryAfter ?? 0, MAX_RETRY_AFTER_MS),
  );
}

export function providerCause(code: string): string {
  return `provider-${code}`;
}

const BYTES_PER_TOKEN = 4;
/** With no window declared, these keep a conversation from growing without bound. */
const WINDOWLESS_BYTES = { full: 192 * 1024, target: 96 * 1024 };

/**
 * COMPACT-1: the tokens in the conversation. The provider's last count may be missing, and lacks what was added
 * since, so an estimate from the size is used if it is larger.
 */
export function occupancy(window: number | null, reportedInput: number | null, bytes: number): number {
  const estimate = Math.floor(bytes / BYTES_PER_TOKEN);
  return window === null ? estimate : Math.max(reportedInput ?? 0, estimate);
}

/** COMPACT-1: the number of tokens at which compaction starts. */
export function fullAt(window: number | null): number {
  return window === null ? WINDOWLESS_BYTES.full / BYTES_PER_TOKEN : Math.floor(window * 0.8);
}

/** How much must be removed for the conversation to fill only half of the window. */
export function bytesToFree(window: number | null, tokens: number): number {
  const target = window === null ? WINDOWLESS_BYTES.target / BYTES_PER_TOKEN : Math.floor(window / 2);
  return BYTES_PER_TOKEN * (tokens - target);
}

/** RECOVER-1: a conversation that was refused as too long shows that the window is no larger than it is. */
export function windowAfterOverflow(window: number | null, bytes: number): number {
  return Math.min(window ?? Infinity, Math.floor(bytes / BYTES_PER_TOKEN));
}

export function bytesWhenFull(window: number | null): number {
  return BYTES_PER_TOKEN * fullAt(window);
}

/** The newest results are what the model is working from, so this much of them is never elided. */
export function bytesToSpare(bytes: number, toFree: number): number {
  return Math.min(48 * 1024, Math.floor(Math.max(0, bytes - toFree) / 2));
}

/** Before the first response, a total is unknown rather than zero. */
export function onceResponded(responded: boolean, total: number | null): number | null {
  return responded ? total : null;
}

/** What may still be spent: null if there is no ceiling, and zero if the total is unknown. */
export function leftUnder(ceiling: number | null, total: number | null): number | null {
  return ceiling === null ? null : Math.max(0, ceiling - (total ?? ceiling));
}

/** DELEGATE-13: what each of so many children gets of what is left, rounded down. */
export function shareOf(left: Share, children: number, maxTurns: number): Share {
  const part = (amount: number | null): number | null =>
    amount === null ? null : Math.floor(amount / children);
  return {
    max_turns: Math.min(part(left.max_turns) ?? maxTurns, maxTurns),
    max_input_tokens: part(left.max_input_tokens),
    max_output_tokens: part(left.max_output_tokens),
    max_cost_micro_usd: part(left.max_cost_micro_usd),
  };
}

export function smallestCeiling(share: Share): number {
  return Math.min(...Object.values(share).map((ceiling) => ceiling ?? Infinity));
}

/** BUDGET-9: undefined if there is no deadline, since zero would mean no time at all. */
export function timeLeft(deadlineMs: number | undefined, elapsedMs: number): number | undefined {
  return deadlineMs === undefined ? undefined : Math.max(0, Math.floor(deadlineMs - elapsedMs));
}
