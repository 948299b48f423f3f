import type { FixtureHeader } from '../../../schemas/generated/index.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import type { TraceEntry } from '../../../spec/kit/environment.js';
import type { Values } from '../../../spec/kit/expression.js';
import type { Effect } from '../../../spec/kit/step.js';
import type { Played } from '../state-space/moves.js';
import type { Edge } from '../state-space/outside-view.js';

/** What a chapter brings so that paths through its charts become fixtures. */
export interface Generator {
  /** The root chart whose paths it understands. */
  readonly chart: string;
  readonly capability: string;
  /** A failed expectation counts against this. */
  readonly requirement: string;
  /** Why a fixture cannot bring this step about, if it cannot. */
  obstacle(edge: Edge): string | undefined;
  /** The fixture for a path from a beginning to an ending. */
  write(header: FixtureHeader, path: readonly Played[]): FixtureHeader;
}

export interface PathSummary {
  readonly context: Values;
  readonly events: readonly ChartEvent[];
  readonly effects: readonly Effect[];
}

export const eventsIn = (entries: readonly TraceEntry[]): ChartEvent[] =>
  entries.flatMap((entry) => (entry.kind === 'event' ? entry.event : []));

export function summaryOf(path: readonly Played[]): PathSummary {
  const entries = path.flatMap(({ traceEntries }) => traceEntries.map(({ traceEntry }) => traceEntry));
  return {
    context: entries[0]?.kind === 'began' ? entries[0].context : {},
    events: eventsIn(entries),
    effects: path.flatMap(({ effects }) => effects),
  };
}
