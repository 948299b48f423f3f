// A path through the loop as the invariants read it, and the invariants that only the model checker can judge.
import { Breach, type Invariant, invariant } from '../../kit/invariant.js';
import { barred } from '../invariants/calls.js';
import type { Fact } from '../invariants/facts.js';
import { loopInvariants } from '../invariants/index.js';
import type { ExternalEvent, LoopEffect } from '../signals.js';
import { callOf, type LoopMemory, type LoopTraceEntry } from './memory.js';

export type ModelCheckFact =
  | Fact
  | { readonly kind: 'model-asked'; readonly by_child: true }
  | { readonly kind: 'message-sent' | 'messages-taken' }
  | { readonly kind: 'stop-blocked' }
  | { readonly kind: 'results-expected'; readonly count: number }
  /** For the calls at `from` and on, up to `to` or the last. */
  | { readonly kind: 'results-given'; readonly from: number; readonly to?: number };

const label = (call: number | null): string | null => (call === null ? null : `call ${call}`);

function effectFacts(effect: LoopEffect): ModelCheckFact[] {
  switch (effect.type) {
    case 'request-model':
      return [{ kind: 'model-asked' }];
    case 'ask-approver':
      return [{ kind: 'approval-asked', call: label(effect.call) }];
    case 'call-hook':
      return [{ kind: 'hook-called' }];
    case 'run-tool':
    case 'run-child':
      return [{ kind: 'tool-ran', call: label(effect.call) }];
    case 'take-messages':
      return [{ kind: 'messages-taken' }];
    case 'record-result':
      return [{ kind: 'results-given', from: effect.call, to: effect.call + 1 }];
    case 'skip-calls':
      return [{ kind: 'results-given', from: effect.from }];
    case 'finish': {
      const { stop, input_tokens, output_tokens, cost } = effect;
      if (stop.kind === 'awaiting-approval') return [];
      return [{ kind: 'ended', stop: stop.kind, input_tokens, output_tokens, cost }];
    }
    default:
      return [];
  }
}

function eventFacts(
  event: ExternalEvent,
  answers: LoopEffect | undefined,
  memory: LoopMemory,
): ModelCheckFact[] {
  const call = label(callOf(answers));
  switch (event.type) {
    case 'cancel':
      return [{ kind: 'cancelled' }];
    case 'steer':
      return [{ kind: 'message-sent' }];
    case 'scope.checked':
      return [{ kind: 'scope-checked', call, allowed: event.allowed }];
    case 'resume':
      return [
        {
          kind: 'approval-answered',
          call: label(memory.deferred),
          allowed: event.decision === 'allow' && event.same_setup,
        },
      ];
    case 'model.failed':
      return [{ kind: 'model-failed' }];
    case 'model.replied':
      return [
        { ...event, kind: 'model-replied' },
        { kind: 'results-expected', count: event.calls },
      ];
    case 'child.asked':
      return [{ kind: 'model-asked', by_child: true }];
    case 'child.spent':
      return [{ ...event, kind: 'model-replied', finish: 'complete' }];
    case 'call.inspected':
      return call ? [{ ...event, kind: 'call-made', call, unfinished: memory.unfinished }] : [];
    case 'approval.answered':
      return [{ kind: 'approval-answered', call, allowed: event.decision === 'allow' }];
    case 'hook.answered':
      if (answers?.type === 'call-hook' && answers.point === 'stop' && event.decision === 'block')
        return [{ kind: 'stop-blocked' }];
      return answers?.type === 'call-hook'
        ? [{ kind: 'hook-answered', point: answers.point, call, proceeded: event.decision === 'proceed' }]
        : [];
    default:
      return [];
  }
}

export function factsOf(traceEntry: LoopTraceEntry, memory: LoopMemory): ModelCheckFact[] {
  if (traceEntry.kind === 'began') return [{ kind: 'started', settings: traceEntry.context }];
  if (traceEntry.kind === 'effect') return effectFacts(traceEntry.effect);
  return eventFacts(traceEntry.event, traceEntry.answers, memory);
}

const completes = (fact: ModelCheckFact): boolean => fact.kind === 'ended' && fact.stop === 'completed';

export const modelCheckInvariants: readonly Invariant<ModelCheckFact>[] = [
  ...loopInvariants,
  barred({
    name: 'a call runs only once its scope has allowed it',
    requirement: 'SCOPE-1',
    severity: 'unwanted-effect',
    breach: 'ran, though its scope had not allowed it',
    needed: (call) => Number(call.scoped),
    grants: (fact) => fact.kind === 'scope-checked' && fact.allowed,
  }),
  invariant<ModelCheckFact, boolean>({
    name: 'an ending that a stop hook blocked does not complete the run',
    requirement: 'HOOK-8',
    initial: false,
    next(blocked, fact) {
      if (blocked && completes(fact)) return new Breach('the run completed, though a stop hook had blocked');
      return fact.kind === 'stop-blocked' || (blocked && fact.kind !== 'model-asked');
    },
  }),
  invariant<ModelCheckFact, 'none' | 'waiting' | 'taken'>({
    name: 'a run does not complete with a message undelivered',
    requirement: 'STEER-1',
    initial: 'none',
    next(message, fact) {
      if (fact.kind === 'message-sent') return 'waiting';
      if (fact.kind === 'messages-taken') return 'taken';
      if (fact.kind === 'model-asked' && message === 'taken') return 'none';
      return message !== 'none' && completes(fact)
        ? new Breach('the run completed, and the model was never sent the message')
        : message;
    },
  }),
  invariant<ModelCheckFact, readonly boolean[]>({
    name: 'each call gets exactly one result',
    requirement: 'LOOP-7',
    initial: [],
    next(given, fact) {
      if (fact.kind === 'results-expected') return Array.from({ length: fact.count }, () => false);
      if (fact.kind === 'results-given') {
        const { from, to = given.length } = fact;
        const twice = given.indexOf(true, from);
        if (to > given.length) return new Breach(`call ${from} got a result, but no such call is open`);
        if (twice >= 0 && twice < to) return new Breach(`call ${twice} got a second result`);
        return given.map((has, call) => has || (call >= from && call < to));
      }
      if ((fact.kind !== 'model-asked' && fact.kind !== 'ended') || 'by_child' in fact) return given;
      return given.includes(false) ? new Breach(`call ${given.indexOf(false)} got no result`) : [];
    },
  }),
  invariant<ModelCheckFact, boolean>({
    name: 'a run ends only once',
    requirement: 'LOOP-9',
    initial: false,
    next: (over, fact) =>
      fact.kind !== 'ended' ? over : over ? new Breach('the run ended a second time') : true,
  }),
];
