// From observations to the spec's own terms.

import { agentOf, childSetup } from '../../../../spec/loop/functions/child-setup.js';
import { OVERFLOW_CODE } from '../../../../spec/loop/functions/limits.js';
import { DELEGATE_TOOL, parseArguments } from '../../../../spec/loop/functions/offer.js';
import type { Fact } from '../../../../spec/loop/invariants/facts.js';
import { inspectCall, loopSettings, type RunSetup, repliedEvent } from '../../../../spec/loop/setup.js';
import type { EventOfType, Finish } from '../../../../spec/loop/signals.js';
import type { Answer } from '../../../model/kit/exchange.js';
import { wireDescriptions } from '../../../model/wires/index.js';
import {
  childOf,
  type Exchange,
  exchangesOf,
  type Observation,
  observed,
  type RunRecord,
} from '../case/observation.js';
import { itemsOf } from './history-check.js';

function finishOf({ finish }: Answer, { request }: Exchange): Finish {
  const sent = wireDescriptions[request.wire].substitutes[finish] ?? finish;
  return sent === 'max-tokens' || sent === 'content-filter' || sent === 'malformed-call' ? 'cut-short' : sent;
}

/** The chart event that a correct runtime derives from a reply. */
export function replyEventOf(
  exchange: Exchange,
  setup: RunSetup,
): EventOfType<'model.replied' | 'model.failed'> {
  const { reply, calls, request } = exchange;
  const failure = {
    type: 'model.failed',
    status: null,
    code: reply.kind === 'rejection' && reply.overflow ? OVERFLOW_CODE : 'error',
    after_output: false,
    retry_after_ms: null,
    should_retry: null,
  } as const;
  if (reply.kind === 'rejection') {
    const advice = reply.headers?.['x-should-retry'];
    return {
      ...failure,
      source: 'status',
      status: reply.status,
      should_retry: advice === 'true' || advice === 'false' ? advice : null,
    };
  }
  const { fault } = reply;
  if (fault?.kind === 'stream-error') {
    const after_output = fault.at !== 'opening' && reply.parts.length > 0;
    return { ...failure, source: 'stream', code: fault.transient ? 'server_error' : 'error', after_output };
  }
  if (fault) return { ...failure, source: 'connection' };
  return repliedEvent({
    setup,
    model: reply.model ?? request.model,
    usage: reply.usage,
    finish: finishOf(reply, exchange),
    reason: null,
    text: reply.parts.map((part) => (part.kind === 'text' ? part.text : '')).join(''),
    calls,
    history: () => itemsOf(request),
  });
}

/** The delegates of the turn that started the child with this task. */
function delegatesBeside(task: string, record: RunRecord): Record<string, unknown>[] {
  const turns = exchangesOf(record).map(({ calls }) =>
    calls.filter(({ name }) => name === DELEGATE_TOOL).map((call) => parseArguments(call.arguments) ?? {}),
  );
  return turns.find((delegates) => delegates.some((input) => input.task === task)) ?? [];
}

/** A child's facts go in its parent's trace: the policy and the ceilings are those of the whole tree. */
function factsIn(seen: Observation, record: RunRecord): Fact[] {
  const { result } = record;
  const task = childOf(seen);
  const delegates = task === undefined ? [] : delegatesBeside(task, record);
  const agent = agentOf(
    record.setup,
    delegates.find((input) => input.task === task),
  );
  const setup = task === undefined ? record.setup : childSetup(record.setup, agent);
  const call = ('call' in seen && seen.call?.label) || null;
  switch (seen.kind) {
    case 'model-request': {
      const made = seen.exchange.calls.map(
        (each): Fact => ({
          kind: 'call-made',
          call: each.label,
          unfinished: each.unfinished,
          ...inspectCall(
            setup,
            each.usedDecoded ? { ...each, arguments: JSON.stringify(each.decoded) } : each,
          ).facts,
        }),
      );
      return [{ kind: 'model-asked', on_share: delegates.length > 1 }, ...made];
    }
    case 'model-reply': {
      const event = replyEventOf(seen.exchange, setup);
      return [event.type === 'model.failed' ? { kind: 'model-failed' } : { ...event, kind: 'model-replied' }];
    }
    case 'tool-call':
      return [{ kind: 'tool-ran', call }];
    case 'approval-request':
      return [{ kind: 'approval-asked', call }];
    case 'approval-answer':
      return [{ kind: 'approval-answered', call, allowed: seen.decision === 'allow' }];
    case 'hook-call':
      return [{ kind: 'hook-called' }];
    case 'hook-answer':
      return [
        { kind: 'hook-answered', point: seen.params.point, call, proceeded: seen.decision === 'proceed' },
      ];
    case 'cancel-answered':
      return [{ kind: 'cancelled' }];
    case 'result': {
      if (!result || result.stop.kind === 'awaiting-approval') return [];
      const { input_tokens = null, output_tokens = null } = result.usage ?? {};
      return [
        {
          kind: 'ended',
          stop: result.stop.kind,
          input_tokens,
          output_tokens,
          cost: result.cost?.micro_usd ?? null,
        },
      ];
    }
    default:
      return [];
  }
}

/** `parts` is a run and its resumptions. */
export function factsOf(parts: readonly RunRecord[]): Fact[] {
  return parts.flatMap((record, index) => {
    const answers = observed({ observations: parts[index - 1]?.observations ?? [] }, 'approval-answer');
    const deferred = answers.findLast(({ decision }) => decision === 'defer');
    const { resume } = record.params;
    const opening: Fact = resume
      ? {
          kind: 'approval-answered',
          call: deferred?.call?.label ?? null,
          allowed: resume.decision === 'allow',
        }
      : { kind: 'started', settings: loopSettings(record.setup) };
    return [opening, ...record.observations.flatMap((seen) => factsIn(seen, record))];
  });
}
