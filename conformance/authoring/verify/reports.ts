// The event by which a runtime reports each effect of the charts.
import type { RunEvent } from '../../../schemas/generated/index.js';
import type { LoopEffect } from '../../../spec/loop/signals.js';
import type { Attempt } from './evidence.js';

/** An event, with only the fields that the charts decide. */
export interface Report {
  readonly kind: RunEvent['kind'];
  readonly [field: string]: unknown;
}

/** Steps that the charts decide on, and steps that come while the model replies. Other events only inform. */
export const DECIDED_BY_CHARTS = new Set([
  'started',
  'turn-started',
  'turn-retried',
  'approval-required',
  'approval-resolved',
  'tool-completed',
  'hook-ran',
  'delegate-started',
  'delegated',
  'compacted',
  'finished',
]);
export const DURING_A_REPLY = new Set([
  'text-delta',
  'reasoning-delta',
  'tool-arguments-delta',
  'tool-requested',
]);
/** Everything else of a turn must be reported before one of these. */
export const ENDS_A_TURN = new Set(['turn-started', 'finished']);

export function reportsOf(effect: LoopEffect, { calls }: Attempt): Report[] {
  const call_id = 'call' in effect && effect.call !== null ? calls[effect.call]?.id : undefined;
  const completed = (id: string | undefined, outcome: string): Report => ({
    kind: 'tool-completed',
    call_id: id,
    outcome,
    ...(outcome !== 'ran' && { failed: true }),
  });
  switch (effect.type) {
    case 'announce-start':
      return [{ kind: 'started' }];
    case 'request-model': {
      const { turn, attempt } = effect;
      return [attempt === 1 ? { kind: 'turn-started', turn } : { kind: 'turn-retried', turn, attempt }];
    }
    case 'announce-approval': {
      const { approved } = effect;
      return [
        approved === null
          ? { kind: 'approval-required', call_id }
          : { kind: 'approval-resolved', call_id, approved },
      ];
    }
    case 'record-result':
      return [completed(call_id, effect.outcome)];
    case 'skip-calls':
      return calls.slice(effect.from).map(({ id }) => completed(id, effect.outcome));
    case 'announce-compaction':
      return [{ kind: 'compacted', summary_turn: effect.summary_turn }];
    case 'finish': {
      const { reason: _reason, cause: _cause, ...stop } = effect.stop;
      return [
        stop.kind === 'refused' ? { kind: 'refused' } : { kind: 'finished', stop, turns: effect.turns },
      ];
    }
    default:
      return [];
  }
}

/** A field that the event leaves out is one that its schema lets it leave out. */
export function agrees(wanted: unknown, given: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null)
    return wanted === null || given === undefined || given === wanted;
  return Object.entries(wanted).every(([field, value]) =>
    agrees(value, (given as Record<string, unknown>)[field]),
  );
}
