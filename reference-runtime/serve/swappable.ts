// For `conformance mutate`, which would spend most of its time starting processes if each mutant had its own.
import type { Chart } from '../../schemas/generated/index.js';
import { paramsOf } from '../../schemas/protocol/peer.js';
import { createSpec, type Spec } from '../../spec/kit/step.js';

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
