// Under `--approve caller`, the calling program answers the loop's approval request, and that answer also
// confirms the pack's command.

import type { RunEvent } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Offer } from './offers.js';

export class CallerAnswers {
  readonly #offers: ReadonlyMap<string, Offer>;
  readonly #open = new Map<string, { offer: Offer; input: Record<string, unknown> }>();
  readonly #approved = new Set<string>();
  readonly #denials: Promise<unknown>[] = [];

  constructor(offers: readonly Offer[]) {
    this.#offers = new Map(
      offers.filter(({ command }) => command?.confirm).map((offer) => [offer.name, offer]),
    );
  }

  onEvent(event: RunEvent): void {
    if (event.kind === 'delegated') this.onEvent(event.event);
    else if (event.kind === 'tool-requested') {
      const offer = this.#offers.get(event.name);
      if (offer && isRecord(event.arguments))
        this.#open.set(event.call_id, { offer, input: event.arguments });
    } else if (event.kind === 'approval-resolved') {
      if (event.approved) this.#approved.add(event.call_id);
      else this.#recordDenial(event.call_id);
    } else if (event.kind === 'tool-completed') {
      this.#open.delete(event.call_id);
      this.#approved.delete(event.call_id);
    }
  }

  /** Whether the call was approved. An approval can be used once. */
  takeYes(callId: string): boolean {
    return this.#approved.delete(callId);
  }

  /** Settles when each denial so far has its audit record, and rejects if one cannot have it. */
  async recorded(): Promise<void> {
    await Promise.all(this.#denials.splice(0));
  }

  /** The loop never runs a denied call, so this sends it to the store with a no, to get its audit record. */
  #recordDenial(callId: string): void {
    const call = this.#open.get(callId);
    if (!call) return;
    // Cancelled too, since an upgrade may meanwhile have freed the command from confirmation.
    const denial = call.offer.call(call.input, { confirm: () => false, signal: AbortSignal.abort() });
    denial.catch(() => {});
    this.#denials.push(denial);
  }
}
