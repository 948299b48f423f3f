import type { AnyStateMachine } from 'xstate';
import type { Chart } from '../schemas/generated/index.js';
import { charts, spec } from './charts.js';
import { type Inspector, reportingTo } from './kit/inspector.js';
import { toMachine } from './kit/machine.js';
import { chartIn, type Spec } from './kit/step.js';

export { capabilities, chapters, requirements, SPEC_VERSION } from './catalogue.js';
export { charts, spec } from './charts.js';
export type { Chapter } from './kit/chapter.js';
export type { ChartEvent } from './kit/compile.js';
export { firstBreach, type Invariant } from './kit/invariant.js';
export type { Enforcement, Requirement, Severity } from './kit/requirement.js';
export { createSpec, type Effect, type Spec, type Step } from './kit/step.js';
export { priceOf } from './loop/functions/price.js';
export type { Fact } from './loop/invariants/facts.js';
export { loopInvariants } from './loop/invariants/index.js';
export { loopSettings } from './loop/setup.js';
export type { Inspector };

export const begin: Spec['begin'] = spec.begin;
export const step: Spec['step'] = spec.step;

/** A chart, or the spec's chart of that name, as an ordinary XState machine. */
export function machineOf(chart: string | Chart): AnyStateMachine {
  return toMachine(typeof chart === 'string' ? chartIn(charts, chart) : chart);
}

/** A spec that reports each step to an inspector of `@statelyai/inspect`. Give it to a run as its `spec`. */
export function inspectedSpec(inspector: Inspector, inspected: readonly Chart[] = charts): Spec {
  return reportingTo(inspector, inspected);
}
