// What an environment of the loop remembers along a path.
import type { TraceEntry } from '../../kit/environment.js';
import type { LoopSettings } from '../setup.js';
import type { EventOfType, ExternalEvent, LoopEffect } from '../signals.js';
import { childrenAfter, type RunningChildren, withChild } from './children.js';

export type LoopTraceEntry =
  | { readonly kind: 'began'; readonly context: LoopSettings }
  | { readonly kind: 'effect'; readonly effect: LoopEffect }
  | {
      readonly kind: 'event';
      readonly address: string;
      readonly event: ExternalEvent;
      readonly answers?: LoopEffect;
    };

export const inLoopTerms = (traceEntry: TraceEntry): LoopTraceEntry =>
  traceEntry as unknown as LoopTraceEntry;

export type LoopMemory = {
  readonly phase: 'running' | 'interrupted' | 'suspended' | 'ended';
  readonly priced: boolean;
  readonly has_hooks: boolean;
  readonly has_deadline: boolean;
  readonly wants_answer: boolean;
  readonly replies: number;
  /** Sent by the user during the run. */
  readonly messages: number;
  /** Of the newest reply. */
  readonly answer_call: number | null;
  readonly unfinished: boolean;
  /** A call may be inspected twice before it starts, and must then be the same call. */
  readonly inspected: Readonly<Record<number, EventOfType<'call.inspected'>>>;
  readonly children: RunningChildren;
  readonly deferred: number | null;
  /** The open calls whose results have a limit. */
  readonly limited: readonly number[];
};

export const NO_MEMORY: LoopMemory = {
  phase: 'running',
  priced: false,
  has_hooks: false,
  has_deadline: false,
  wants_answer: false,
  replies: 0,
  messages: 0,
  answer_call: null,
  unfinished: false,
  inspected: {},
  children: {},
  deferred: null,
  limited: [],
};

export const callOf = (effect: LoopEffect | undefined): number | null =>
  effect && 'call' in effect ? effect.call : null;

const inspectedAmong = (
  { inspected }: LoopMemory,
  isKept: (call: number, facts: EventOfType<'call.inspected'>) => boolean,
): LoopMemory['inspected'] =>
  Object.fromEntries(Object.entries(inspected).filter(([call, facts]) => isKept(Number(call), facts)));

function afterEffect(memory: LoopMemory, effect: LoopEffect): LoopMemory {
  const others = memory.limited.filter((call) => call !== callOf(effect));
  switch (effect.type) {
    case 'limit-result':
      return { ...memory, limited: [...others, effect.call].sort() };
    case 'record-result':
      return {
        ...memory,
        limited: others,
        inspected: inspectedAmong(memory, (call) => call !== effect.call),
      };
    case 'run-child':
      return { ...memory, children: withChild(memory.children, effect.address, effect.share) };
    case 'abort':
      return { ...memory, children: {} };
    case 'finish':
      return { ...memory, phase: effect.stop?.kind === 'awaiting-approval' ? 'suspended' : 'ended' };
    default:
      return memory;
  }
}

function afterEvent(
  memory: LoopMemory,
  { address, event, answers }: LoopTraceEntry & { kind: 'event' },
): LoopMemory {
  switch (event.type) {
    case 'cancel':
    case 'deadline':
      return { ...memory, phase: 'interrupted' };
    case 'steer':
      return { ...memory, messages: memory.messages + 1 };
    case 'resume':
      return { ...memory, phase: 'running', deferred: null };
    case 'model.replied': {
      if (answers?.type === 'request-model' && answers.purpose === 'summary') return memory;
      const unfinished = event.finish === 'cut-short' && event.calls > 0;
      return {
        ...memory,
        replies: memory.replies + 1,
        answer_call: event.answer_call,
        unfinished,
        inspected: {},
      };
    }
    case 'call.inspected': {
      // Only delegates are looked at ahead of their turn. Any other call before this one has started.
      const now = callOf(answers) ?? 0;
      const kept = inspectedAmong(memory, (call, facts) => call > now || facts.delegates);
      return { ...memory, inspected: { ...kept, [now]: event } };
    }
    case 'child.asked':
    case 'child.spent':
    case 'child.finished':
      return { ...memory, children: childrenAfter(memory.children, address, event) };
    case 'approval.answered':
      return event.decision === 'defer' ? { ...memory, deferred: callOf(answers) } : memory;
    default:
      return memory;
  }
}

export function remember(memory: LoopMemory, traceEntry: LoopTraceEntry): LoopMemory {
  if (traceEntry.kind === 'effect') return afterEffect(memory, traceEntry.effect);
  if (traceEntry.kind === 'event') return afterEvent(memory, traceEntry);
  const { model_priced, has_hooks, max_duration_ms, wants_answer } = traceEntry.context;
  return { ...memory, priced: model_priced, has_hooks, has_deadline: max_duration_ms !== null, wants_answer };
}
