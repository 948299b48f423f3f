import type { ChartEvent } from '../kit/compile.js';
import { type Environment, environment, type TraceEntry } from '../kit/environment.js';
import { every } from '../kit/every.js';
import type { Values } from '../kit/expression.js';
import { plainEvent } from '../kit/signals.js';
import type { Effect } from '../kit/step.js';
import { type PackFact, packInvariants } from './invariants.js';
import { READY, senseSignals } from './signals.js';

type Memory = { readonly asked: Values; readonly ended: boolean; readonly offered: number };

const EITHER = [true, false];
const MAX_OFFERS = 2;

const typed = (type: string, fields: readonly Values[]): ChartEvent[] =>
  fields.map((one) => ({ ...one, type }));

/** Of a pack that is absent or changed, nothing more can be known. */
const UNREADABLE = [{ installed: false, enabled: true }, { enabled: true }, { enabled: false }].map(
  (one) => ({
    ...READY,
    intact: false,
    granted: false,
    ...one,
  }),
);
const READABLE = { installed: [true], intact: [true], enabled: EITHER, granted: EITHER, bound: EITHER };
const MACHINE = { lacks_program: EITHER, lacks_sandbox: EITHER, unconfined: EITHER };
const FINISHED = typed('adapter.finished', every({ outcome: ['ok', 'adapter-failed', 'timed-out'] }));

const FACTS_OF_EFFECTS: Readonly<Record<string, 'stored' | 'cursor-moved' | 'saved' | 'audited' | 'ended'>> =
  {
    'store-event': 'stored',
    'move-cursor': 'cursor-moved',
    'save-change': 'saved',
    'write-audit': 'audited',
    answer: 'ended',
  };

function facts(traceEntry: TraceEntry, { asked }: Memory): PackFact[] {
  if (traceEntry.kind === 'began')
    return 'request' in traceEntry.context ? [{ kind: 'found', gates: traceEntry.context }] : [];
  if (traceEntry.kind === 'effect') {
    const { type, writable } = traceEntry.effect;
    const kind = FACTS_OF_EFFECTS[type];
    return type === 'run-adapter' ? [{ kind: 'ran', writable: writable === true }] : kind ? [{ kind }] : [];
  }
  const { type, ...fields } = traceEntry.event;
  if (type === 'resolved') return [{ kind: 'found', gates: { ...asked, ...fields } }];
  if (type === 'event.offered')
    return [{ kind: 'offered', seen: fields.seen === true, room: Number(fields.room) }];
  return fields.decision === 'allow' ? [{ kind: 'confirmed' }] : [];
}

function remember(memory: Memory, traceEntry: TraceEntry): Memory {
  if (traceEntry.kind === 'began') return { ...memory, asked: traceEntry.context };
  if (traceEntry.kind === 'effect')
    return { ...memory, ended: memory.ended || traceEntry.effect.type === 'answer' };
  const { type } = traceEntry.event;
  return { ...memory, offered: memory.offered + Number(type === 'event.offered') };
}

function environmentOf(
  chart: keyof typeof packInvariants,
  bounds: string,
  beginnings: readonly Values[],
  answers: Readonly<Record<string, (memory: Memory) => readonly ChartEvent[]>>,
): Environment {
  return environment<PackFact, Memory>({
    name: chart,
    bounds,
    chart,
    beginnings,
    memory: { asked: {}, ended: false, offered: 0 },
    remember,
    outcomes: (effect: Effect, memory) => answers[effect.type]?.(memory) ?? [],
    internal: ['assess'],
    // A removal answers with no status, so a reason would reach nobody.
    visible: (effect, { asked }) =>
      effect.type === 'assess'
        ? undefined
        : { ...effect, ...(asked.request === 'remove' && { reason: null }) },
    isEnding: ({ ended }) => ended,
    facts,
    invariants: packInvariants[chart],
  });
}

const CHANGES = { authorised: EITHER, present: EITHER };
const WIDENINGS = { widens_read: EITHER, widens_write: EITHER, widens_sense: EITHER };
const READINESSES = [...UNREADABLE.slice(1), ...every({ ...READABLE, ...MACHINE })];

const lifecycle = environmentOf(
  'pack',
  'every request, by anyone, of a pack in any state; every widening',
  [
    ...every({ request: ['status'], authorised: [true], present: EITHER, acceptable: [true] }),
    ...every({ request: ['install'], ...CHANGES, acceptable: [true], ...WIDENINGS }),
    ...every({ request: ['install'], authorised: EITHER, present: [false], acceptable: [false] }),
    ...every({ request: ['remove', 'enable', 'disable', 'grant', 'revoke'], ...CHANGES, acceptable: [true] }),
    ...every({ request: ['bind', 'unbind'], ...CHANGES, acceptable: EITHER }),
  ],
  {
    'save-change': () => [{ type: 'change.saved' }],
    assess: ({ asked }) => typed('assessed', asked.request === 'status' ? READINESSES : [READY]),
  },
);

const COMMAND = {
  known: true,
  valid: true,
  access: 'write',
  land: 'private',
  confirm: true,
  destructive: false,
};
const RESOLUTIONS = [
  ...UNREADABLE.map((readiness) => ({ ...readiness, ...COMMAND, known: false })),
  ...every({ ...READABLE, known: EITHER, valid: EITHER }).map((one) => ({
    ...READY,
    ...COMMAND,
    ...one,
  })),
  ...every({
    bound: EITHER,
    ...MACHINE,
    access: ['read', 'write'],
    land: ['private', 'shared', 'public'],
    confirm: EITHER,
  }).map((one) => ({ ...READY, ...COMMAND, ...one })),
  { ...READY, ...COMMAND, confirm: false, destructive: true },
];

const execution = environmentOf(
  'invocation',
  'every audience and rule, gates that fail alone and together, every answer, and any change while the question is open',
  every({ audience: ['private', 'shared', 'public'], has_approver: EITHER }),
  {
    resolve: () => typed('resolved', RESOLUTIONS),
    'ask-approver': () => [
      ...typed('approval.answered', every({ decision: ['allow', 'deny'] })),
      { type: 'approval.failed' },
    ],
    'run-adapter': () => [
      ...FINISHED.map((event) => ({ ...event, inconclusive: event.outcome === 'timed-out' })),
      { type: 'adapter.finished', outcome: 'adapter-failed', inconclusive: true },
    ],
  },
);

const SCHEDULE = { every_ms: [60_000], failures: [0, 1] };

const sensing = environmentOf(
  'sense',
  `polls and webhooks past every gate; ${MAX_OFFERS} events, seen or new, with room or without`,
  every({ source: ['poll', 'webhook'] }),
  {
    resolve: ({ asked }) =>
      [
        ...UNREADABLE.map((readiness) => ({ ...readiness, known: false, signed: false })),
        ...every({
          ...READABLE,
          known: EITHER,
          ...(asked.source === 'poll' ? { ...MACHINE, ...SCHEDULE, signed: [false] } : { signed: EITHER }),
        }),
      ].map((given) => plainEvent(senseSignals, 'resolved', given)),
    'run-adapter': () => FINISHED,
    'next-event': ({ offered }) => [
      { type: 'events.exhausted' },
      ...(offered < MAX_OFFERS ? typed('event.offered', every({ seen: EITHER, room: [0, 1, 2] })) : []),
    ],
  },
);

export const packEnvironments: readonly Environment[] = [lifecycle, execution, sensing];
