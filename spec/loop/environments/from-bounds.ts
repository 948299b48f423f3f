// Builds an environment for the loop from its bounds.

import type { Json } from '../../../schemas/generated/index.js';
import { type Environment, environment } from '../../kit/environment.js';
import { plainEvent, plainValues } from '../../kit/signals.js';
import type { Effect } from '../../kit/step.js';
import { type LoopSettings, loopSettings } from '../setup.js';
import {
  type CallFacts,
  type EventOfType,
  type ExternalEvent,
  type FailureFacts,
  type LoopEffect,
  loopSignals,
  type ReplyFacts,
  SPEND,
  type Spend,
} from '../signals.js';
import { childMoves } from './children.js';
import { factsOf, type ModelCheckFact, modelCheckInvariants } from './facts.js';
import { inLoopTerms, type LoopMemory, NO_MEMORY, remember } from './memory.js';

export type ReplyShape = Partial<ReplyFacts & Spend>;

/** Each list holds variations on the plain case, which is also the default. */
export interface Bounds {
  readonly name: string;
  readonly bounds: string;
  readonly settings?: readonly Partial<LoopSettings>[];
  /** After this many replies, the model gives only the plain one. */
  readonly turns: number;
  readonly replies?: readonly ReplyShape[];
  readonly summaries?: readonly ReplyShape[];
  readonly failures?: readonly Partial<FailureFacts>[];
  readonly calls?: readonly Partial<CallFacts>[];
  readonly historyBytes?: readonly number[];
  readonly results?: readonly Partial<Omit<EventOfType<'tool.finished'>, 'type'>>[];
  readonly toolsFail?: boolean;
  readonly cancels?: boolean;
  /** How many messages the user may send during the run. */
  readonly messages?: number;
}

const PLAIN_REPLY = plainEvent(loopSignals, 'model.replied');
const PLAIN_FAILURE = plainEvent(loopSignals, 'model.failed');
const PLAIN_CALL = plainEvent(loopSignals, 'call.inspected');
const PLAIN_SETTINGS: LoopSettings = { ...loopSettings({ model: { name: '' } }), back_off_ms: 1 };
/** Well below and above the threshold. Runtimes measure a history differently, so a fixture cannot hit it exactly. */
const FOLDABLE_BYTES = [1000, 10_000];

const spendIn = ({ priced }: LoopMemory): Spend => ({
  ...plainValues(SPEND),
  ...(!priced && { cost: null }),
});

function repliesTo(
  { purpose }: LoopEffect<'request-model'>,
  bounds: Bounds,
  memory: LoopMemory,
): ExternalEvent[] {
  const varies = purpose === 'summary' || memory.replies < bounds.turns;
  const shapes = (varies && (purpose === 'summary' ? bounds.summaries : bounds.replies)) || [{}];
  return [
    ...shapes
      .filter(({ answer_call = null }) => memory.wants_answer || answer_call === null)
      .map((shape) => ({ ...PLAIN_REPLY, ...shape, ...(!memory.priced && { cost: null }) })),
    ...((varies && bounds.failures) || []).map((failure) => ({ ...PLAIN_FAILURE, ...failure })),
  ];
}

function inspections(call: number, { calls = [{}] }: Bounds, memory: LoopMemory): ExternalEvent[] {
  const known = memory.inspected[call];
  if (known) return [known];
  const possible = calls
    .map((shape) => ({ ...PLAIN_CALL, ...shape }))
    .filter(({ before_hooks, after_hooks }) => memory.has_hooks || before_hooks + after_hooks === 0);
  return call === memory.answer_call
    ? possible.filter(({ published }) => published).map((facts) => ({ ...facts, risk: null }))
    : possible;
}

function outcomes(effect: LoopEffect, bounds: Bounds, memory: LoopMemory): ExternalEvent[] {
  switch (effect.type) {
    case 'measure-history':
      return (bounds.historyBytes ?? [0]).map((bytes) => ({ type: 'history.measured', bytes }));
    case 'elide-results':
      return [0, effect.free_bytes + 1000].flatMap((freed_bytes) =>
        FOLDABLE_BYTES.map((foldable_bytes) => ({ type: 'history.elided', freed_bytes, foldable_bytes })),
      );
    case 'cut-history':
      return [effect.max_bytes, ...(bounds.historyBytes ?? [])].map((bytes) => ({
        type: 'history.cut',
        bytes,
      }));
    case 'request-model':
      return repliesTo(effect, bounds, memory);
    case 'wait':
      return [{ type: 'wait.elapsed' }];
    case 'inspect-call':
      return inspections(effect.call, bounds, memory);
    case 'check-scope':
      return (memory.inspected[effect.call]?.scoped ? [true, false] : [true]).map((allowed) => ({
        type: 'scope.checked',
        allowed,
      }));
    case 'ask-approver':
      return [
        ...(['allow', 'deny', 'defer'] as const).map((decision) => ({
          type: 'approval.answered' as const,
          decision,
        })),
        { type: 'approval.failed' },
      ];
    case 'call-hook':
      return (['proceed', 'block', 'failed'] as const).map((decision) => ({
        type: 'hook.answered',
        decision,
      }));
    case 'run-child':
      return [{ type: 'child.finished' }];
    case 'run-tool':
      return (bounds.toolsFail ? [false, true] : [false]).flatMap((failed) =>
        (bounds.results ?? [{}]).map((shape) =>
          plainEvent(loopSignals, 'tool.finished', { failed, ...shape }),
        ),
      );
    default:
      return [];
  }
}

function interruptions(
  { cancels, messages = 0 }: Bounds,
  { phase, has_deadline, messages: sent }: LoopMemory,
): ExternalEvent[] {
  const cancel: ExternalEvent[] = cancels ? [{ type: 'cancel' }] : [];
  const deadline: ExternalEvent[] = has_deadline ? [{ type: 'deadline' }] : [];
  const steer: ExternalEvent[] = sent < messages ? [{ type: 'steer' }] : [];
  if (phase === 'running') return [...cancel, ...deadline, ...steer];
  if (phase !== 'suspended') return [];
  return [
    { type: 'resume', decision: 'allow', same_setup: true },
    { type: 'resume', decision: 'deny', same_setup: true },
    { type: 'resume', decision: 'allow', same_setup: false },
    ...cancel,
  ];
}

function visible(effect: LoopEffect, memory: LoopMemory): Json | undefined {
  if (['measure-history', 'inspect-call', 'check-scope'].includes(effect.type)) return undefined;
  if (effect.type === 'limit-result' && memory.limited.includes(effect.call)) return undefined;
  const { address: _address, ...shown } = effect;
  // The wording of a refusal is the runtime's own.
  if (effect.type === 'finish' && effect.stop?.kind === 'refused')
    return { ...shown, stop: 'refused' } as Json;
  return shown as Json;
}

const asLoopEffect = (effect: Effect): LoopEffect => effect as unknown as LoopEffect;

export function loopEnvironment(bounds: Bounds): Environment {
  return environment<ModelCheckFact, LoopMemory>({
    name: `loop/${bounds.name}`,
    bounds: bounds.bounds,
    chart: 'loop',
    beginnings: (bounds.settings ?? [{}]).map((settings) => ({ ...PLAIN_SETTINGS, ...settings })),
    memory: NO_MEMORY,
    remember: (memory, traceEntry) => remember(memory, inLoopTerms(traceEntry)),
    outcomes: (effect, memory) => outcomes(asLoopEffect(effect), bounds, memory),
    internal: ['measure-history', 'elide-results', 'cut-history', 'inspect-call', 'check-scope'],
    interruptions: (memory) => [
      ...interruptions(bounds, memory).map((event) => ({ address: 'loop', event })),
      ...childMoves(memory.children, spendIn(memory)),
    ],
    escapes: ['cancel', 'deadline'],
    isEnding: ({ phase }) => phase === 'ended',
    facts: (traceEntry, memory) => factsOf(inLoopTerms(traceEntry), memory),
    invariants: modelCheckInvariants,
    visible: (effect, memory) => visible(asLoopEffect(effect), memory),
  });
}
