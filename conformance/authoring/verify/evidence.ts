// What a run's events show of the things that the charts decide on and that no event states outright.

import type { HookPoint, Limits, RunEvent, Stop } from '../../../schemas/generated/index.js';
import { ANSWER_TOOL, type LoopSettings, limitsOf, loopSettings } from '../../../spec/loop/setup.js';
import { STOPS } from '../../../spec/loop/signals.js';

export type EventOf<Kind extends RunEvent['kind']> = Extract<RunEvent, { kind: Kind }>;

/** Settings that the user has given. A log shows a ceiling only if the run stopped at it. */
export interface KnownSettings {
  readonly limits?: Limits;
  readonly max_retries?: number;
  /** Tools whose every call needs approval. */
  readonly guarded?: readonly string[];
}

export interface CallEvidence {
  readonly id: string;
  readonly name: string;
  readonly hooks: Record<Exclude<HookPoint, 'stop'>, number>;
  completion?: EventOf<'tool-completed'>;
}

/** One request to the model, and what was reported until the next. */
export interface Attempt {
  readonly calls: CallEvidence[];
  usage?: EventOf<'usage'>;
  cost?: EventOf<'cost'>;
}

export interface Evidence {
  readonly published: ReadonlySet<string>;
  readonly guarded: ReadonlySet<string>;
  readonly attempts: readonly Attempt[];
  readonly compacts: boolean;
  /** The user sent a message during the run. */
  readonly isSteered: boolean;
  readonly stop?: Stop;
  /** Each way in which the run may have been set up. */
  readonly settings: readonly LoopSettings[];
}

/** So large that no reported count fills it: whether the history was full is for the replay to try. */
export const WINDOW = 1e14;
const OUT_OF_REACH = Number.MAX_SAFE_INTEGER;

function attemptsIn(events: readonly RunEvent[]): Attempt[] {
  const attempts: Attempt[] = [];
  let open = new Map<string, CallEvidence[]>();
  for (const event of events) {
    if (event.kind === 'turn-started' || event.kind === 'turn-retried') {
      attempts.push({ calls: [] });
      open = new Map();
    }
    const attempt = attempts.at(-1);
    if (!attempt) continue;
    if (event.kind === 'usage') attempt.usage ??= event;
    if (event.kind === 'cost') attempt.cost ??= event;
    if (!('call_id' in event) || event.call_id === undefined) continue;
    const withSameId = open.get(event.call_id) ?? [];
    const [call] = withSameId;
    if (event.kind === 'tool-requested') {
      const made = { id: event.call_id, name: event.name, hooks: { 'before-call': 0, 'after-call': 0 } };
      attempt.calls.push(made);
      open.set(made.id, [...withSameId, made]);
    } else if (call && event.kind === 'hook-ran' && event.point !== 'stop') call.hooks[event.point]++;
    else if (call && event.kind === 'tool-completed') {
      call.completion = event;
      withSameId.shift();
    }
  }
  return attempts;
}

function ceilingAt(stop: Stop | undefined): Limits {
  if (stop?.kind === 'budget-unobservable') return { [stop.name ?? 'max_input_tokens']: OUT_OF_REACH };
  const { at, shownAs = 'limit' } = (stop && STOPS[stop.kind]) ?? {};
  return at ? limitsOf({ [at]: stop?.[shownAs as keyof Stop] }) : {};
}

/** The most stop hooks that answered between two turns. */
function stopHooksIn(events: readonly RunEvent[]): number {
  let most = 0;
  let count = 0;
  for (const event of events) {
    if (event.kind === 'turn-started') count = 0;
    if (event.kind === 'hook-ran' && event.point === 'stop') most = Math.max(most, ++count);
  }
  return most;
}

export function evidenceIn(events: readonly RunEvent[], known: KnownSettings): Evidence {
  const all = <Kind extends RunEvent['kind']>(kind: Kind): EventOf<Kind>[] =>
    events.filter((event): event is EventOf<Kind> => event.kind === kind);
  const published = new Set(all('started')[0]?.published_tools);
  const stop = all('finished')[0]?.stop;
  const timing = { max_retries: known.max_retries ?? OUT_OF_REACH };
  const hasApprover = !all('tool-completed').some(({ outcome }) => outcome === 'no-approver');
  // Also without the ceiling that the ending names, so that a false ending is blamed and not a line before it.
  const settings = [ceilingAt(stop), {}].flatMap((inferred) =>
    // A host's own tool may be called `answer`.
    (published.has(ANSWER_TOOL) ? [true, false] : [false]).map((wants_answer) => ({
      ...loopSettings({ model: { name: '' }, limits: { ...inferred, ...known.limits }, timing }),
      context_window: WINDOW,
      model_priced: true,
      wants_answer,
      has_approver: hasApprover,
      has_hooks: all('hook-ran').length > 0,
      stop_hooks: stopHooksIn(events),
    })),
  );
  return {
    published,
    // Risk belongs to a tool, so one that needed approval once needs it always.
    guarded: new Set([...(known.guarded ?? []), ...all('approval-required').map(({ name }) => name)]),
    attempts: attemptsIn(events),
    compacts: all('compacted').length > 0,
    isSteered: all('steered').length > 0,
    stop,
    settings,
  };
}
