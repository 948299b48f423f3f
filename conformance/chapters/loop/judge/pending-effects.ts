// Which observation matches which effect of the charts.
import type { RunResult } from '../../../../schemas/generated/index.js';
import { ANSWER_TOOL, hooksAt, offeredTools, type RunSetup } from '../../../../spec/loop/setup.js';
import type { LoopEffect } from '../../../../spec/loop/signals.js';
import type { ModelRequest } from '../../../model/kit/exchange.js';
import { brief } from '../../kit/expectation.js';
import { matches } from '../../kit/pattern.js';
import type { MadeCall, Observation, RunRecord } from '../case/observation.js';

export const OBSERVABLE: ReadonlySet<string> = new Set([
  'request-model',
  'ask-approver',
  'call-hook',
  'run-tool',
  'finish',
]);

function isRequestFor(
  { purpose, turn, force_answer }: LoopEffect<'request-model'>,
  request: ModelRequest,
  setup: RunSetup,
): boolean {
  const isBare = request.history.length === 1;
  if (purpose === 'summary') return isBare && request.tools.length === 0;
  const offersAll = offeredTools(setup).every(({ name }) => request.tools.some((tool) => tool.name === name));
  return offersAll && (turn === 1 || !isBare) && (request.forcedTool === ANSWER_TOOL) === force_answer;
}

/** As a pattern over the run's answer. The wording of a reason is the runtime's own. */
function endingOf({ stop, turns, input_tokens, output_tokens, cost }: LoopEffect<'finish'>): object {
  const { reason: _reason, cause: _cause, ...fields } = stop;
  return {
    stop: fields,
    turns,
    usage: input_tokens === null ? 'absent' : { input_tokens, output_tokens },
    cost: cost === null ? 'absent' : { micro_usd: cost },
  } satisfies Partial<Record<keyof RunResult, unknown>>;
}

export function isObservedAs(
  effect: LoopEffect,
  seen: Observation,
  { setup, result, followsCharts }: Pick<RunRecord, 'setup' | 'result' | 'followsCharts'>,
  calls: readonly MadeCall[],
): boolean {
  const call = 'call' in effect && effect.call !== null ? calls[effect.call] : undefined;
  switch (effect.type) {
    case 'request-model':
      return seen.kind === 'model-request' && isRequestFor(effect, seen.exchange.request, setup);
    case 'ask-approver':
      return seen.kind === 'approval-request' && seen.call === call;
    case 'run-tool':
      return seen.kind === 'tool-call' && seen.call === call;
    case 'call-hook': {
      const hook = hooksAt(setup.hooks, effect.point, call?.means.name)[effect.hook];
      return (
        seen.kind === 'hook-call' &&
        seen.call === call &&
        seen.params.hook === hook?.name &&
        seen.params.point === effect.point
      );
    }
    case 'finish':
      return (
        seen.kind === 'result' &&
        matches(followsCharts === false ? { stop: { kind: effect.stop.kind } } : endingOf(effect), result)
      );
    default:
      return false;
  }
}

export function describePending(effect: LoopEffect, calls: readonly MadeCall[]): string {
  const call = 'call' in effect && effect.call !== null ? calls[effect.call]?.label : undefined;
  switch (effect.type) {
    case 'request-model':
      return `a request for ${effect.purpose === 'summary' ? 'a summary' : `turn ${effect.turn}`}${effect.force_answer ? ' that forces the answer' : ''}`;
    case 'ask-approver':
      return `approval asked for ${call}`;
    case 'call-hook':
      return `${effect.point} hook ${effect.hook + 1} called${call ? ` for ${call}` : ''}`;
    case 'finish':
      return `the ending ${brief(endingOf(effect))}`;
    default:
      return `${call} run`;
  }
}
