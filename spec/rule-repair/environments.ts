import type { ChartEvent } from '../kit/compile.js';
import { type Environment, environment, type TraceEntry } from '../kit/environment.js';
import { every } from '../kit/every.js';
import type { Values } from '../kit/expression.js';
import { type RuleFact, ruleInvariants } from './invariants.js';
import { TASK_TOOLS } from './signals.js';

type Memory = { readonly ended: boolean; readonly has_candidate: boolean };

const EITHER = [true, false];
const TRIAL_SESSIONS = 5;

const events = (type: string, choices: Parameters<typeof every>[0]): ChartEvent[] =>
  every(choices).map((fields) => ({ ...fields, type }));

function vouches({ type, improved, regressed, sessions, spotless, beats_baseline }: ChartEvent): boolean {
  if (type === 'replayed') return improved === true && regressed === false;
  return Number(sessions) >= TRIAL_SESSIONS && (spotless === true || beats_baseline === true);
}

function facts(traceEntry: TraceEntry): RuleFact[] {
  if (traceEntry.kind === 'event') return vouches(traceEntry.event) ? [{ kind: 'vouched' }] : [];
  if (traceEntry.kind === 'began') {
    const { context } = traceEntry;
    const began = {
      kind: 'began',
      by_task: 'name' in context,
      observe_only: context.observe_only === true,
    } as const;
    return context.has_candidate && !context.observe_only ? [began, { kind: 'added' }] : [began];
  }
  const { type, status } = traceEntry.effect;
  if (type === 'add-candidate') return [{ kind: 'added' }];
  if (type === 'record-standing') return [{ kind: status === 'active' ? 'promoted' : 'changed' }];
  return type === 'count-evidence' ? [{ kind: 'changed' }] : [];
}

/** `endings` are the effects that end it. With none, it ends as it begins. */
function environmentOf(
  chart: string,
  bounds: string,
  beginnings: readonly Values[],
  {
    endings = [],
    answers = {},
    moves,
  }: {
    endings?: readonly string[];
    answers?: Readonly<Record<string, readonly ChartEvent[]>>;
    moves?: (memory: Memory) => readonly ChartEvent[];
  } = {},
): Environment {
  return environment<RuleFact, Memory>({
    name: chart,
    bounds,
    chart,
    beginnings,
    memory: { ended: endings.length === 0, has_candidate: false },
    remember(memory, traceEntry) {
      if (traceEntry.kind === 'began')
        return { ...memory, has_candidate: traceEntry.context.has_candidate === true };
      const type = traceEntry.kind === 'effect' ? traceEntry.effect.type : '';
      return {
        ended: memory.ended || endings.includes(type),
        has_candidate: memory.has_candidate || type === 'add-candidate',
      };
    },
    outcomes: ({ type }) => answers[type] ?? [],
    interruptions: (memory) =>
      (memory.ended ? [] : (moves?.(memory) ?? [])).map((event) => ({ address: chart, event })),
    isEnding: ({ ended }) => ended,
    facts,
    invariants: ruleInvariants,
  });
}

const calls = environmentOf(
  'task-call',
  "each reading tool, a repair agent's tool and an unknown one",
  every({ name: [...TASK_TOOLS, 'harness_rule_add', 'other'] }),
  { endings: ['read-rules', 'refuse-call'] },
);

const ALERT = { observe_only: EITHER, measured: [true], alerting: [true], breached: EITHER };

const reports = environmentOf(
  'notice',
  'every kind of report, at each edge of the cool-down and of the breaker',
  [
    ...every({ observe_only: EITHER, measured: [false] }),
    ...every({ observe_only: EITHER, measured: [true], answers_alert: EITHER }),
    ...every({ ...ALERT, novel: EITHER, answers_alert: EITHER, cooldown: [0, 2], suppressed: [0, 1, 2] }),
    ...every({ ...ALERT, novel: [true], tripped: EITHER, recent_notices: [4, 5] }),
  ],
);

const episodes = environmentOf(
  'episode',
  'each attempt, with any number of proposals, acknowledgements and resolutions in any order',
  [
    ...every({ observe_only: EITHER, paused: EITHER, has_notice: EITHER }),
    ...every({ has_notice: [true], attempts: [1, 2], has_candidate: EITHER }),
  ],
  {
    endings: ['end-episode'],
    answers: { 'run-agent': events('agent.ended', { status: ['failed', 'timed_out', 'cancelled'] }) },
    moves: ({ has_candidate }) => [
      ...events('rule.proposed', { covered: EITHER }),
      ...events('notice.acknowledged', { own: has_candidate ? EITHER : [false] }),
      ...events('notice.resolved', {
        resolution: ['duplicate', 'already_covered', 'no_proposal', 'unactionable'],
        cited: [null, 'candidate', 'active', 'retired'],
      }),
    ],
  },
);

const UNDECIDED = { reason: ['replay_inconclusive'], regressed: EITHER };

const rounds = environmentOf(
  'rule',
  'every result of a replay and of a trial, at each edge of their limits',
  every({ observe_only: EITHER, can_replay: EITHER, replay_attempts: [0, 2, 3], out_of_time: EITHER }),
  {
    endings: ['record-standing', 'leave-rule'],
    answers: {
      'replay-cases': [
        ...events('replayed', { ...UNDECIDED, improved: EITHER, conclusive: [true] }),
        ...events('replayed', { ...UNDECIDED, improved: [false], conclusive: [false] }),
      ],
      'tally-trial': events('tallied', {
        sessions: [TRIAL_SESSIONS - 1, TRIAL_SESSIONS],
        spotless: EITHER,
        beats_baseline: EITHER,
      }),
    },
  },
);

export const ruleEnvironments: readonly Environment[] = [calls, reports, episodes, rounds];
