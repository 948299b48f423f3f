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
  /** Undefined for a fixture that does not use the disk. */
  viewDisk(): DiskView | undefined;
  observe(observation: Observation): void;
  /** Call it before each answer. If the fixture cancels here, it returns the function to await before answering. */
  cancelAt(during: Cancellation['during'], subject?: string): (() => Promise<void>) | undefined;
}
