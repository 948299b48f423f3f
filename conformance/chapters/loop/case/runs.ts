import type { Given, LaterRun, LoopFixture, ScriptedTurn } from '../../../../schemas/generated/index.js';
import type { Path } from '../../../../schemas/load/explain.js';

/** One run of a fixture, with all that it inherits. */
export interface PlannedRun extends LaterRun {
  readonly given: Given;
  readonly path: Path;
}

export interface PlannedScript {
  /** The task, for a child's script. */
  readonly child?: string;
  readonly turns: readonly ScriptedTurn[];
  /** From the run. */
  readonly path: Path;
}

export function scriptsOf({ model, children = {} }: LaterRun): PlannedScript[] {
  const theirs = Object.entries(children).map(([child, turns]) => ({
    child,
    turns,
    path: ['children', child],
  }));
  return [{ turns: model, path: ['model'] }, ...theirs];
}

export function plannedRuns({
  given = {},
  prompt,
  model,
  children,
  cancel,
  then,
  next = [],
}: LoopFixture): PlannedRun[] {
  const runs: PlannedRun[] = [{ given, prompt, model, children, cancel, then, fresh: true, path: [] }];
  for (const [index, later] of next.entries()) {
    runs.push({ ...later, given: { ...runs.at(-1)?.given, ...later.given }, path: ['next', index] });
  }
  return runs;
}
