// The outcomes of effects that happen inside the runtime. What cannot be known is a choice in the search.

import { plainEvent } from '../../../../spec/kit/signals.js';
import { builtinEnvelopes } from '../../../../spec/loop/functions/builtin-tools.js';
import { fullAt, occupancy } from '../../../../spec/loop/functions/calculations.js';
import { inspectCall, type RunSetup } from '../../../../spec/loop/setup.js';
import {
  type CallOutcome,
  type ExternalEvent,
  type LoopEffect,
  loopSignals,
} from '../../../../spec/loop/signals.js';
import type { Choose } from '../../kit/search.js';
import { eventsOfTree, type MadeCall, type RunRecord } from '../case/observation.js';

/** One token. An empty history could not be made shorter. */
export const LEAST_BYTES = 4;

export interface Inference {
  readonly record: RunRecord;
  /** No history of this case can be larger. */
  readonly maxBytes: number;
  readonly choose: Choose;
}

export const runsInside = (call: MadeCall | undefined, { record }: Inference): boolean =>
  !record.params.tools?.some(({ name }) => name === call?.means.name);

/** Whether a call passes a check inside the runtime. Both are tried, starting with what its events report. */
function passes(call: MadeCall | undefined, refusal: CallOutcome, { record, choose }: Inference): boolean {
  const isSaid = eventsOfTree(record).some(
    (event) => event.kind === 'tool-completed' && event.call_id === call?.id && event.outcome === refusal,
  );
  return choose([!isSaid, isSaid]);
}

export function outcomeInside(
  effect: LoopEffect,
  setup: RunSetup,
  calls: readonly MadeCall[],
  inference: Inference,
): ExternalEvent | undefined {
  const { maxBytes, choose, record } = inference;
  switch (effect.type) {
    case 'inspect-call': {
      const call = calls[effect.call];
      if (!call) return undefined;
      // The schema of a built-in tool is the runtime's own.
      const isBuiltin = builtinEnvelopes(record.params.builtin).some(({ name }) => name === call.means.name);
      const { facts } = inspectCall(setup, call);
      return {
        type: 'call.inspected',
        ...facts,
        ...(isBuiltin && { valid: passes(call, 'invalid', inference) }),
      };
    }
    case 'check-scope':
      return { type: 'scope.checked', allowed: passes(calls[effect.call], 'out-of-scope', inference) };
    case 'measure-history': {
      const window = setup.context_window ?? null;
      const mayBeFull = occupancy(window, null, maxBytes) >= fullAt(window);
      return { type: 'history.measured', bytes: mayBeFull ? choose([LEAST_BYTES, maxBytes]) : LEAST_BYTES };
    }
    case 'elide-results':
      return { type: 'history.elided', freed_bytes: 0, foldable_bytes: choose([0, maxBytes]) };
    case 'cut-history':
      return { type: 'history.cut', bytes: choose([0, maxBytes]) };
    case 'wait':
      return { type: 'wait.elapsed' };
    case 'run-tool':
      return plainEvent(loopSignals, 'tool.finished');
    default:
      return undefined;
  }
}
