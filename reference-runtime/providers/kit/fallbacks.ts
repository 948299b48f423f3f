// Two things that only some models refuse, and that a request can do without. Nothing tells in advance which
// models, so the refusal is the signal. It does not count as a retry, since the next request differs.
import type { Item } from '../../../schemas/generated/index.js';
import { isReasoning } from '../../../spec/history/turns.js';
import type { Wire, WireFailure, WireRequest } from './wire.js';

/**
 * Anthropic binds thinking to the instruction, tools and history before it, so compaction or a resume on
 * another day voids it. OpenAI binds encrypted reasoning to the account that made it.
 */
const STALE_REASONING =
  /invalid `?signature`? in `?thinking|invalid `?data`? in `?redacted_thinking|invalid_encrypted_content|corrupted thought signature/i;
/** Models that always think take no forced tool. The prompt asks for the call as well. */
const NO_FORCING = /tool_choice.*(not supported|forces tool use)|forces tool use.*tool_choice/i;

/** Reasoning that a provider has refused. It is left out of later runs of the conversation too. */
let stale: WeakSet<Item> | undefined;

/** The request without what was refused, if it had any of that. */
function withoutRefusedPart(
  request: WireRequest,
  { status, code, message }: WireFailure,
): WireRequest | undefined {
  if (status !== 400) return undefined;
  if (request.forcedTool && NO_FORCING.test(message)) return { ...request, forcedTool: undefined };
  if (!STALE_REASONING.test(`${code} ${message}`) || !request.items.some(isReasoning)) return undefined;
  stale ??= new WeakSet();
  for (const item of request.items) if (isReasoning(item)) stale.add(item);
  return withoutStale(request);
}

const withoutStale = (request: WireRequest): WireRequest =>
  stale ? { ...request, items: request.items.filter((item) => !stale?.has(item)) } : request;

export function withFallbacks(wire: Wire): Wire {
  async function send(request: WireRequest): ReturnType<Wire> {
    const outcome = await wire(request);
    const next = outcome.kind === 'failure' && withoutRefusedPart(request, outcome);
    return next ? send(next) : outcome;
  }
  return (request) => send(withoutStale(request));
}
