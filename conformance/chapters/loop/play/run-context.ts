import type { Cancellation } from '../../../../schemas/generated/index.js';
import type { RuntimeLink } from '../../kit/case-context.js';
import type { DiskView } from '../../kit/disk.js';
import type { Observation } from '../case/observation.js';
import type { PlannedRun } from '../case/runs.js';
import type { CallMatcher } from './call-matcher.js';

/** What the parts that the runner plays share during one run. */
export interface RunContext {
  readonly plan: PlannedRun;
  readonly runtime: RuntimeLink;
  readonly matcher: CallMatcher;
  /** Nothing, for a fixture that has no use for the disk. */
  look(): DiskView | undefined;
  observe(observation: Observation): void;
  /** Counts an occasion. If it is the one at which the fixture cancels, gives the barrier to hold the reply with. */
  cancelAt(during: Cancellation['during'], subject?: string): (() => Promise<void>) | undefined;
}
