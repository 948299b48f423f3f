// Turns one poll or webhook into inbox events: the effects of the `sense` chart. Nothing here can run a command.

import type { PackFault } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { type Offer, offerOf, offersIn } from '../../schemas/packs/events.js';
import { nestsTooDeep } from '../../schemas/packs/input.js';
import { jsonIn } from '../../schemas/packs/json.js';
import { millisecondsOf, triggerOf } from '../../schemas/packs/pack.js';
import { fillCall } from '../../schemas/packs/template.js';
import { DEFAULT_INBOX_LIMIT } from '../../spec/packs/calculations.js';
import type { Ending, SenseEffects, SenseFacts } from '../../spec/packs/signals.js';
import { checkAccess } from './access-check.js';
import { AdapterRun, bounded } from './adapter-run.js';
import { faultOf } from './fault.js';
import { interpret } from './interpret.js';
import type { PackDelivery, PackSensed, PackTriggering, Settings } from './options.js';
import { isSigned } from './signature.js';
import { type Audit, MAX_AUDITED_NAME } from './store/audit-log.js';
import { InboxDraft } from './store/inbox-draft.js';
import { EMPTY_INBOX } from './store/pack-storage.js';

const MAX_EVENT_BYTES = 64 * 1024;
const MAX_POLL_BYTES = 4 * 1024 * 1024;

type Request = (PackTriggering | PackDelivery) & { readonly principal: string };

/** A signed body that is not JSON is kept as text. */
function dataOf({ body }: PackDelivery): unknown {
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
  const value = jsonIn(text);
  return value === undefined || nestsTooDeep(value) ? text : value;
}

export async function sense(settings: Settings, request: Request, audit: Audit): Promise<PackSensed> {
  const { pack: id, trigger: name, principal } = request;
  const delivery = 'body' in request ? request : undefined;
  const source = delivery ? 'webhook' : 'poll';
  const checked = await checkAccess(settings, id, principal, delivery?.trigger);
  const { storage, mask } = checked;
  const trigger = triggerOf(checked.pack, name);
  const { poll, webhook, land = 'private' } = trigger ?? {};
  const adapter = new AdapterRun(settings, checked, { ...poll, max_output_bytes: MAX_POLL_BYTES });
  // For a webhook the inbox is read only after the signature is checked, so that unsigned requests stay cheap.
  let draft = new InboxDraft(delivery ? EMPTY_INBOX : storage.inbox(principal), name);
  let offers: Offer[] = [];
  let position = -1;
  let nextInMs: number | undefined;
  let release: (() => Promise<void>) | undefined;
  let isCurrent = true;

  /** The lock is taken only once the source has answered, so a slow one holds nothing up. */
  async function lockInbox(): Promise<void> {
    release = await storage.lock();
    isCurrent = storage.record().digest === checked.record.digest;
    draft = new InboxDraft(storage.inbox(principal), name);
  }

  async function readSource(writable: boolean): Promise<Ending> {
    const fail = (errorMessage: string): Ending => {
      adapter.errorMessage = errorMessage;
      return 'adapter-failed';
    };
    try {
      const outcome = await adapter.run(fillCall(poll ?? {}, { cursor: draft.cursor }), writable, request);
      if (outcome !== 'ok') return outcome;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return fail(`the cursor cannot be used: ${error.diagnostics[0]?.cause}`);
    }
    if (adapter.cut) return fail('the output is over 4 MiB, so its events cannot be told apart');
    return poll && offersIn(adapter.output, poll)
      ? 'ok'
      : fail('the output has no list where "items" points');
  }

  function record(outcome: Ending, stored: number): void {
    audit({
      action: 'sense',
      principal,
      pack: id.slice(0, MAX_AUDITED_NAME),
      name: name.slice(0, MAX_AUDITED_NAME),
      outcome,
      digest: checked.record.digest,
      stored,
      unconfined: adapter.unconfined,
    });
  }

  /** The source was read, so that is audited even if its events cannot be saved. The next poll finds them again. */
  function recordAsUnsaved(error: unknown): never {
    record('inbox-full', 0);
    throw error;
  }

  function faultFor(outcome: Ending): PackFault | null {
    if (outcome === 'ok') return null;
    if (outcome === 'adapter-failed' || outcome === 'timed-out' || outcome === 'cancelled')
      return { code: outcome, message: adapter.errorMessage };
    const names = Object.keys(checked.pack?.surface.triggers ?? {}).filter(
      (one) => triggerOf(checked.pack, one)?.[source],
    );
    return faultOf(outcome, { ...checked.requestDetails, name, names, grant: 'sense' });
  }

  const facts: SenseFacts = {
    ...checked.readiness,
    granted: checked.heldGrants.includes('sense'),
    known: trigger?.[source] !== undefined,
    signed: delivery !== undefined && isSigned(delivery, checked),
    every_ms: poll ? millisecondsOf(poll.every) : 0,
    failures: draft.failures,
  };
  const { outcome } = await interpret<SenseEffects>(
    settings,
    'sense',
    { source },
    {
      async resolve() {
        if (facts.signed) await lockInbox();
        return { type: 'resolved', ...facts };
      },
      'mint-binding': () => adapter.loadCredentials(),
      async 'run-adapter'({ writable }) {
        const ending = await readSource(writable);
        await lockInbox().catch(recordAsUnsaved);
        return { type: 'adapter.finished', outcome: isCurrent ? ending : 'changed' };
      },
      'mask-output'() {
        adapter.mask();
        if (delivery) offers = [offerOf(mask.value(dataOf(delivery)), webhook?.key)];
        else if (poll) offers = offersIn(adapter.output, poll) ?? [];
      },
      schedule({ failures, in_ms }) {
        draft.failures = failures;
        nextInMs = in_ms;
      },
      // Async, or the interpreter would take a long list of events for an endless cycle of the charts.
      async 'next-event'() {
        const offer = offers[++position];
        if (!offer) return { type: 'events.exhausted' };
        const room = draft.room(settings.inboxLimit ?? DEFAULT_INBOX_LIMIT);
        return { type: 'event.offered', seen: draft.hasSeen(offer.key), room };
      },
      'store-event'() {
        const { key = '', data } = offers[position] ?? {};
        draft.add(key, { pack: id, land, data: bounded(data, MAX_EVENT_BYTES) });
      },
      'move-cursor'() {
        draft.cursor = offers[position]?.key.slice(0, MAX_EVENT_BYTES);
      },
      'write-audit'(effect) {
        if (!delivery && effect.outcome !== 'cancelled')
          draft.lastFailure = faultFor(effect.outcome)?.message;
        const inbox = release && isCurrent && draft.changed;
        try {
          if (inbox) storage.saveInbox(principal, inbox);
        } catch (error) {
          recordAsUnsaved(error);
        }
        record(effect.outcome, draft.stored);
      },
    },
  ).finally(() => release?.());
  const error = faultFor(outcome);
  const output = { stored: draft.stored, ...(nextInMs !== undefined && { next_in_ms: nextInMs }) };
  return { ok: error === null, output, error, principal, pack: id, trigger: name };
}
