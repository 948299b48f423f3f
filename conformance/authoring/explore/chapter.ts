import type { Arbitrary } from 'fast-check';
import type { LoopFixture, PackFixture, RuleFixture, WireName } from '../../../schemas/generated/index.js';
import type { Declares } from '../../chapters/loop/case/if-declared.js';

export type ExploredFixture = LoopFixture | PackFixture | RuleFixture;

type WithoutHeader<Fixture> = Fixture extends unknown
  ? Omit<Fixture, 'id' | 'title' | 'capability' | 'requirements'>
  : never;
export type FixtureBody = WithoutHeader<ExploredFixture>;

/** What a chapter brings so that it can be explored. A plan is plain data, so that it can be shrunk from its value. */
export interface ExploredChapter<Plan = unknown> {
  /** Without these, no plan can be played. */
  readonly needs: readonly string[];
  /** The requirement that a runtime breaks if it fails a plan's own expectations, such as by refusing the run. */
  readonly defaultRequirement: string;
  plans(declares: Declares, wires: readonly WireName[]): Arbitrary<Plan>;
  bodyOf(plan: Plan, declares: Declares): FixtureBody;
}
