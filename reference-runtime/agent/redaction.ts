// Keeps secrets out of everything that leaves a run, whether a tool read one or a provider echoed it.

import type { Item, JournalEntry, RunEvent } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import type { Approver, Hook, Tool } from '../loop/options.js';
import type { Secrets } from '../providers/credentials/secrets.js';

type Emit = (event: RunEvent) => void;
type Delta = Extract<RunEvent, { kind: `${string}-delta` }>;

const isDelta = (event: RunEvent): event is Delta => event.kind.endsWith('-delta');
const textOf = (delta: Delta): string => (delta.kind === 'tool-arguments-delta' ? delta.delta : delta.text);
const streamOf = (delta: Delta): string =>
  delta.kind === 'tool-arguments-delta' ? delta.call_id : delta.kind;
const withText = (delta: Delta, text: string): Delta =>
  delta.kind === 'tool-arguments-delta' ? { ...delta, delta: text } : { ...delta, text };

/** A secret may arrive split over deltas, so text that could begin one waits for what follows. */
export function redactingEmit(secrets: Secrets, emit: Emit): Emit {
  const held = new Map<string, Delta>();
  const children = new Map<string, Emit>();
  return (event) => {
    if (event.kind === 'delegated') {
      const child =
        children.get(event.call_id) ?? redactingEmit(secrets, (own) => emit({ ...event, event: own }));
      children.set(event.call_id, child);
      child(event.event);
    } else if (isDelta(event)) {
      const earlier = held.get(streamOf(event));
      const [shown, rest] = secrets.split((earlier ? textOf(earlier) : '') + textOf(event));
      held.set(streamOf(event), withText(event, rest));
      if (shown) emit(withText(event, shown));
    } else {
      for (const delta of held.values()) if (textOf(delta)) emit(delta);
      held.clear();
      if (event.kind === 'delegate-finished') children.delete(event.call_id);
      emit(secrets.redact(event));
    }
  };
}

export function redactedEntry(secrets: Secrets, entry: JournalEntry): JournalEntry {
  if (!('items' in entry)) return secrets.redact(entry);
  // Reasoning is signed, so it is kept whole or not at all.
  const isTainted = (item: Item): boolean => item.kind === 'opaque' && secrets.appearIn(JSON.stringify(item));
  const items = entry.items.some(isTainted)
    ? entry.items.filter(({ kind }) => kind !== 'opaque')
    : entry.items;
  return secrets.redact({ ...entry, items });
}

/** What the work gives and what it throws both reach the model. */
async function redacted<Value>(secrets: Secrets, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return secrets.redactExcerpt(await work());
  } catch (error) {
    throw new Error(secrets.redactExcerpt(messageOf(error)));
  }
}

export function redactingTool(secrets: Secrets, tool: Tool): Tool {
  const { admit, preview } = tool;
  return {
    ...tool,
    admit: admit && ((input) => redacted(secrets, () => admit.call(tool, secrets.redact(input)))),
    preview: preview && ((input) => redacted(secrets, () => preview.call(tool, secrets.redact(input)))),
    run: (input, context) =>
      redacted(secrets, () => tool.run(secrets.redact(input), context)).catch((error) => ({
        output: messageOf(error),
        failed: true,
      })),
  };
}

export const redactingHook = (secrets: Secrets, hook: Hook): Hook => ({
  ...hook,
  run: (request, signal) => redacted(secrets, () => hook.run(secrets.redact(request), signal)),
});

export const redactingApprover =
  (secrets: Secrets, approver: Approver): Approver =>
  (request, signal) =>
    redacted(secrets, () => approver({ ...request, arguments: secrets.redact(request.arguments) }, signal));
