// A step is pure, and replays repeat the same steps: on each wire of a fixture, and in each attempt of a search.
import type { System } from '../../../schemas/generated/index.js';
import { spec } from '../../../spec/charts.js';
import type { Spec, Step } from '../../../spec/kit/step.js';

/** The cache is emptied at this size, so that memory does not grow with the suite. */
const MAX_KNOWN = 2000;
const NO_SYSTEM: System = {};

let known = new WeakMap<System, Map<string, Step>>();
let count = 0;

function recall(from: System, cause: unknown, take: () => Step): Step {
  const key = JSON.stringify(cause);
  const found = known.get(from)?.get(key);
  if (found) return found;
  if (++count % MAX_KNOWN === 0) known = new WeakMap();
  const step = take();
  known.set(from, (known.get(from) ?? new Map()).set(key, step));
  return step;
}

/** The spec's `begin` and `step`, cached. The results are shared, so a caller must not change them. */
export const knownSteps: Pick<Spec, 'begin' | 'step'> = {
  begin: (chart, context) => recall(NO_SYSTEM, [chart, context], () => spec.begin(chart, context)),
  step: (system, address, event) => recall(system, [address, event], () => spec.step(system, address, event)),
};
