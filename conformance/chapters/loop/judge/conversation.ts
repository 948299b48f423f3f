import type { ToolDefinition } from '../../../../schemas/generated/index.js';
import type {
  SettledCall,
  Turn,
  TurnItem,
  TurnText,
} from '../../../../spec/loop/invariants/conservation/facts.js';
import type { Answer } from '../../../model/kit/exchange.js';
import {
  childOf,
  type Exchange,
  type MadeCall,
  type Observation,
  type RunRecord,
} from '../case/observation.js';

/** On the others, reasoning does not come back as an entry of its own. */
const WIRES_WITH_REASONING = ['openai-responses', 'anthropic-messages'];
const MALFORMED_FRAMINGS: readonly string[] = ['other-finish', 'empty-chunks', 'no-ids', 'changing-ids'];

export function textsOf({ parts }: Answer): TurnText[] {
  return parts.flatMap((part): TurnText | [] => {
    if (part.kind === 'reasoning') return { kind: 'reasoning', text: part.text };
    return part.kind === 'text' ? { kind: 'assistant', text: part.text } : [];
  });
}

/** What was said in a conversation, as the runner gave it: all that a correct runtime must still have. */
export class Conversation {
  /** Counts the prompts. */
  run = 0;
  /** The whole replies since the last prompt. */
  replies = 0;
  /** Roughly, in characters. */
  length = 0;
  readonly #turns: Turn[] = [];
  readonly #turnOf = new Map<MadeCall, number>();
  readonly #callsMade = new Map<string, number>();
  #deferred: MadeCall | undefined;
  #isCancelled = false;

  turns(): Turn[] {
    return [...this.#turns];
  }

  callsTo(tools: readonly ToolDefinition[]): Map<string, number> {
    return new Map(tools.map(({ name }) => [name, this.#callsMade.get(name) ?? 0]));
  }

  begin({ params: { input, resume } }: RunRecord): void {
    this.#isCancelled = false;
    if (resume?.decision === 'deny') this.#addOutcome(this.#deferred, { denial: resume.reason ?? '' });
    if (input === undefined) return;
    this.run++;
    this.replies = 0;
    this.#add([{ kind: 'user', text: input }]);
  }

  observe(seen: Observation, { plan }: RunRecord): void {
    if (childOf(seen) !== undefined) return;
    if (seen.kind === 'cancel-sent') this.#isCancelled = true;
    if (seen.kind === 'model-request') this.#addReply(seen.exchange);
    if (this.#isCancelled) return;
    // A runtime may word the result of a tool that could not be reached as it likes.
    if (seen.kind === 'tool-result' && !plan.given.tools?.[seen.params.name]?.breaks)
      this.#addOutcome(seen.call, { result: seen.result });
    if (seen.kind !== 'approval-answer') return;
    if (seen.decision === 'defer') this.#deferred = seen.call;
    if (seen.decision === 'deny') this.#addOutcome(seen.call, { denial: seen.reason ?? '' });
  }

  end({ result }: RunRecord): void {
    const last = this.#turns.at(-1);
    const isWhole =
      result?.stop.kind === 'completed' || (result?.stop.kind === 'awaiting-approval' && result.checkpoint);
    if (last && !isWhole) this.#turns[this.#turns.length - 1] = { ...last, optional: true };
  }

  #addReply({ reply, calls, request }: Exchange): void {
    for (const { name } of calls) this.#callsMade.set(name, (this.#callsMade.get(name) ?? 0) + 1);
    if (reply.kind !== 'answer') return;
    if (!reply.fault) this.replies++;
    // A runtime may have given up on a slow reply.
    const isWhole =
      !reply.fault &&
      !reply.durationMs &&
      !reply.keepAliveMs &&
      reply.finish === 'complete' &&
      !this.#isCancelled;
    const keepsReasoning = calls.length > 0 && WIRES_WITH_REASONING.includes(request.wire);
    const items = textsOf(reply).filter(
      ({ kind, text }) => text.trim() !== '' && (kind !== 'reasoning' || keepsReasoning),
    );
    for (const call of calls) this.#turnOf.set(call, this.#turns.length);
    // A reply none of whose calls can be read may be dropped, and asked for again.
    const isReadable = calls.length === 0 || calls.some(({ value }) => value !== undefined);
    // So may one that breaks the wire's rules, such as a text without usage on `anthropic-messages`.
    const lacksUsage = calls.length === 0 && !reply.usage && request.wire === 'anthropic-messages';
    const isMalformed = lacksUsage || reply.framing?.some((form) => MALFORMED_FRAMINGS.includes(form));
    this.#add(items, !isWhole || !isReadable || isMalformed);
  }

  #add(items: readonly TurnText[], optional = false): void {
    this.length += items.reduce((sum, { text }) => sum + text.length, 0);
    this.#turns.push({ items, run: this.run, optional });
  }

  #addOutcome(call: MadeCall | undefined, outcome: Pick<SettledCall, 'result' | 'denial'>): void {
    const index = (call && this.#turnOf.get(call)) ?? -1;
    const turn = this.#turns[index];
    // LOOP-2 judges a call that ran twice.
    if (!call || !turn || !this.#turnOf.delete(call)) return;
    const { id, name, arguments: written, value, decoded } = call;
    const label = this.run > 1 ? `${call.label} of run ${this.run}` : call.label;
    const settled: TurnItem = {
      kind: 'call',
      label,
      id,
      name,
      written,
      arguments: value,
      decoded,
      ...outcome,
    };
    const { output = '' } = outcome.result ?? {};
    this.length += written.length + (typeof output === 'string' ? output.length : 0);
    this.#turns[index] = { ...turn, items: [...turn.items, settled] };
  }
}
