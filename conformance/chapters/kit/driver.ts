// What each kind of fixture implements. The runner itself knows no chapter.

import type { FixtureHeader, ReplayedStep, Shapes, WireName } from '../../../schemas/generated/index.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import type { Source } from '../../../schemas/load/source.js';
import type { ShapeName } from '../../../schemas/load/validate.js';
import type { Severity } from '../../../spec/kit/requirement.js';
import type { CaseContext } from './case-context.js';

/** A broken requirement, before the runner adds its statement and the fixture's line. */
export interface Finding {
  /** The fixture's first, if absent. */
  readonly requirement?: string;
  readonly message: string;
  /** The part of the fixture that it concerns. */
  readonly path?: Path;
  /** Names the check in a baseline, so it is the same in every run. By default, the path. */
  readonly check?: string;
  readonly expected?: string;
  readonly observed?: string;
  /** The harm that this check shows. The requirement's, if absent. */
  readonly severity?: Severity;
}

export interface Judgement {
  readonly findings: readonly Finding[];
  /** The chart transitions that the replay took. */
  readonly transitions: readonly string[];
  /** What the replay gave the charts. */
  readonly steps?: readonly ReplayedStep[];
  /** Why a legal choice of the runtime kept the case from testing anything. Without findings, the case is skipped. */
  readonly skipped?: string;
}

export interface Variant {
  readonly wire?: WireName;
  /** Capabilities that it needs besides the fixture's own. */
  readonly needs: readonly string[];
}

export interface Driver<Name extends ShapeName = ShapeName> {
  readonly kind: string;
  readonly shape: Name;
  /** The requirement that fails when a runtime differs from the charts, if the kind is replayed. */
  readonly replayRequirement?: string;
  /** Finds the mistakes that the schema cannot. */
  lint(fixture: Shapes[Name], file: string): Problem[];
  /** The cases that the fixture runs as. */
  variants(fixture: Shapes[Name]): Variant[];
  /**
   * Plays the case, and judges what the runtime did. It should import its code on first use, so that
   * listing fixtures stays quick. A RuntimeFault that it throws makes the case `errored`.
   */
  play(fixture: Shapes[Name], caseContext: CaseContext): Promise<Judgement>;
}

export interface Fixture extends Source<FixtureHeader> {
  readonly driver: Driver;
}

export interface Case extends Variant {
  readonly fixture: Fixture;
}
