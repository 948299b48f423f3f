// A delegate. To its parent it is a call that uses turns and tokens, and its own events are a run like any other.
import type { RunEvent } from '../../../schemas/generated/index.js';
import { plainEvent } from '../../../spec/kit/signals.js';
import { type ExternalEvent, loopSignals } from '../../../spec/loop/signals.js';
import type { Run } from './read-log.js';

export function childRuns(parent: Run): Run[] {
  const children: Run[] = [];
  const byCall = new Map<string, Run>();
  for (const { line, event } of parent) {
    if (event.kind === 'delegate-started') byCall.delete(event.call_id);
    if (event.kind !== 'delegated') continue;
    const entry = { line, event: event.event };
    const earlier = byCall.get(event.call_id);
    earlier?.push(entry);
    const child: Run = earlier ?? [entry];
    if (!earlier) children.push(child);
    byCall.set(event.call_id, child);
  }
  return children;
}

function spent(
  input_tokens: number | null,
  output_tokens: number | null,
  cost: number | null,
): ExternalEvent {
  return plainEvent(loopSignals, 'child.spent', { input_tokens, output_tokens, cost });
}

/** What the parent's `loop` chart may have received because of a child's event. None if it receives nothing. */
export function parentEventsFor(event: RunEvent): ExternalEvent[] {
  if (event.kind === 'turn-started') return [{ type: 'child.asked' }];
  if (event.kind === 'cost') return [spent(0, 0, event.micro_usd)];
  // The price comes in an event of its own, if there is one.
  if (event.kind === 'usage')
    return [0, null].map((cost) => spent(event.input_tokens, event.output_tokens, cost));
  return event.kind === 'warning' && event.code === 'usage-incomplete' ? [spent(null, null, null)] : [];
}

/** A log does not show a child's share of the budget, so a child that got none counts as a call that ran and failed. */
export function unfundedAsFailed(event: RunEvent): RunEvent {
  return event.kind === 'tool-completed' && event.outcome === 'unfunded' && event.failed
    ? { ...event, outcome: 'ran' }
    : event;
}
