// For `conformance mutate`, which would spend most of its time starting processes if each mutant had its own.
import type { Chart, RunParams, RunResult } from '../../../schemas/generated/index.js';
import { conforms } from '../../../schemas/load/validate.js';
import type { Host } from '../../../schemas/protocol/adapter.js';
import { paramsOf } from '../../../schemas/protocol/peer.js';
import { createSpec, type Spec } from '../../../spec/kit/step.js';
import type { RunOutcome } from '../../loop/options.js';
import { serveRun } from './run-method.js';

/** Altered charts may cycle without waiting for anything. That run fails here, and the process lives on. */
const MAX_STEPS_WITHOUT_WAITING = 2000;

/** A spec that stands for whichever charts were given last. `swap` replaces those that it names. */
export function swappable(base: readonly Chart[]): { spec: Spec; swap(params: unknown): void } {
  let current = createSpec(base);
  let steps = 0;
  const spec: Spec = {
    get charts() {
      return current.charts;
    },
    begin: (chart, context) => current.begin(chart, context),
    step(system, address, event) {
      if (steps === 0) setImmediate(() => (steps = 0));
      if (++steps > MAX_STEPS_WITHOUT_WAITING) throw new Error('the charts cycle without end');
      return current.step(system, address, event);
    },
  };
  function swap(params: unknown): void {
    const { charts } = paramsOf('Charts', params);
    current = createSpec(base.map((chart) => charts.find(({ name }) => name === chart.name) ?? chart));
  }
  return { spec, swap };
}

/**
 * Altered charts may end a run with no stop, or count a turn 0. A message that breaks its schema would leave the
 * case unjudged, so the run fails instead, and it is for the fixture to notice.
 */
export async function serveAlteredRun(
  params: RunParams,
  host: Host<RunOutcome>,
  spec: Spec,
): Promise<RunResult> {
  const message = 'the charts gave a value that the protocol has no place for';
  const emit: typeof host.emit = (event) => {
    if (!conforms('RunEvent', event)) throw new Error(message);
    host.emit(event);
  };
  const result = await serveRun(params, { ...host, emit }, spec);
  return conforms('RunResult', result) ? result : { stop: { kind: 'failed', cause: 'environment', message } };
}
