// What the runner saw of a run, in the order in which it saw it.

import type {
  ApprovalParams,
  HookParams,
  RunEvent,
  RunParams,
  RunResult,
  ScriptedTurn,
  ToolCallParams,
  ToolResult,
} from '../../../../schemas/generated/index.js';
import type { Path } from '../../../../schemas/load/explain.js';
import type { RunSetup } from '../../../../spec/loop/setup.js';
import type { EventOfType } from '../../../../spec/loop/signals.js';
import type { ModelRequest, Reply } from '../../../model/kit/exchange.js';
import type { DiskView } from '../../kit/disk.js';
import type { PlannedRun } from './runs.js';

/** A call that the scripted model made. */
export interface MadeCall {
  /** For people, and unique in its case. */
  readonly label: string;
  readonly id: string;
  readonly name: string;
  readonly arguments: string;
  /** Undefined if the arguments are not JSON. */
  readonly value: unknown;
  /** The tool and arguments that would run, which differ from those of a `tool_invoke` call. */
  readonly means: { readonly name: string; readonly value: unknown };
  /** The arguments with needless string encoding undone, if they have any. A runtime may use these instead. */
  readonly decoded?: unknown;
  /** The runtime has used `decoded`. */
  usedDecoded?: boolean;
  /** The task of the child that made it. */
  readonly child?: string;
  /** Among the calls of its reply. */
  readonly position: number;
  readonly unfinished: boolean;
  /** What the runner's tool gave back, once it has. */
  returned?: ToolResult;
}

/** A request to the model, with the reply that it got. */
export interface Exchange {
  readonly request: ModelRequest;
  readonly reply: Reply;
  readonly calls: readonly MadeCall[];
  /** Absent if the request was refused, or came after the end of the script. */
  readonly scripted?: { readonly turn: ScriptedTurn; readonly path: Path; readonly repetition: number };
  /** The task of the child that asked. */
  readonly child?: string;
  readonly at: number;
  /** Settles when the runtime has closed the connection of a reply that stalls. */
  readonly closed?: Promise<void>;
}

/** `call` is absent where the runtime named a tool or arguments that the model never sent. */
export type Observation =
  | { readonly kind: 'model-request' | 'model-reply'; readonly exchange: Exchange }
  | { readonly kind: 'tool-call'; readonly call?: MadeCall; readonly params: ToolCallParams }
  | {
      readonly kind: 'tool-result';
      readonly call?: MadeCall;
      readonly params: ToolCallParams;
      readonly result: ToolResult;
    }
  | {
      readonly kind: 'approval-request';
      readonly call?: MadeCall;
      readonly params: ApprovalParams;
      readonly disk?: DiskView;
    }
  | {
      readonly kind: 'approval-answer';
      readonly call?: MadeCall;
      readonly decision: EventOfType<'approval.answered'>['decision'] | 'failed';
      readonly reason?: string;
    }
  | { readonly kind: 'hook-call'; readonly call?: MadeCall; readonly params: HookParams }
  | {
      readonly kind: 'hook-answer';
      readonly call?: MadeCall;
      readonly params: HookParams;
      readonly decision: EventOfType<'hook.answered'>['decision'];
    }
  | { readonly kind: 'cancel-sent' | 'cancel-answered' }
  | { readonly kind: 'event'; readonly event: RunEvent }
  | { readonly kind: 'result' };

export type ObservationOf<Kind extends Observation['kind']> = Observation & { readonly kind: Kind };

export interface RunRecord {
  readonly plan: PlannedRun;
  readonly params: RunParams;
  /** The parameters as the charts see them, with the tools that the runtime brings itself. */
  setup: RunSetup;
  readonly observations: Observation[];
  /** Absent until the run has answered. */
  result?: RunResult;
  /** Whether the runtime claims to follow the charts. If not, only the kind of its ending is replayed. */
  readonly followsCharts?: boolean;
  elapsedMs?: number;
  disk?: DiskView;
  /** Whether the runtime had closed every stalled response soon after it answered. Checked only if the fixture asks. */
  hungUp?: boolean;
}

export function observed<Kind extends Observation['kind']>(
  { observations }: Pick<RunRecord, 'observations'>,
  kind: Kind,
): ObservationOf<Kind>[] {
  return observations.filter((observation): observation is ObservationOf<Kind> => observation.kind === kind);
}

/** The task of the child that an observation is about. */
export function childOf(seen: Observation): string | undefined {
  if ('exchange' in seen) return seen.exchange.child;
  return 'call' in seen ? seen.call?.child : undefined;
}

/** The events of a run, with those of its children unwrapped. */
export const eventsOfTree = (record: Pick<RunRecord, 'observations'>): RunEvent[] =>
  observed(record, 'event').map(({ event }) => (event.kind === 'delegated' ? event.event : event));

export const exchangesOf = (record: Pick<RunRecord, 'observations'>): Exchange[] =>
  observed(record, 'model-request').map(({ exchange }) => exchange);
