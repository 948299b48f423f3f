import type { ReplayedStep, System } from '../../../../schemas/generated/index.js';
import type { Spec, Step } from '../../../../spec/kit/step.js';

/** Gives each step to the system of its run. It throws where the charts do. */
export function* playSteps(
  spec: Pick<Spec, 'begin' | 'step'>,
  steps: readonly ReplayedStep[],
): Generator<Step> {
  const systems = new Map<number, System>();
  for (const { run, chart, context = {}, address = '', event } of steps) {
    const step = event ? spec.step(systems.get(run) ?? {}, address, event) : spec.begin(chart ?? '', context);
    systems.set(run, step.system);
    yield step;
  }
}
