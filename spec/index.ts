import { spec } from './charts.js';
import type { Spec } from './kit/step.js';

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

export const begin: Spec['begin'] = spec.begin;
export const step: Spec['step'] = spec.step;
