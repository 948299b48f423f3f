import type { Given, LaterRun, LoopFixture, ScriptedTurn } from '../../../../schemas/generated/index.js';
import type { Path } from '../../../../schemas/load/explain.js';
import { asDeclared, type Declares, isMeantFor } from './if-declared.js';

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

/** Without `declares`, the runs are those of a runtime that declares everything. */
export function plannedRuns(
  { given = {}, prompt, model, children, cancel, then, next = [] }: LoopFixture,
  declares: Declares = () => true,
): PlannedRun[] {
  const runs: PlannedRun[] = [];
  const add = (run: LaterRun, path: Path): void => {
    if (!isMeantFor(run, declares)) return;
    const own = asDeclared(run, declares);
    runs.push({ ...own, given: { ...runs.at(-1)?.given, ...own.given }, path });
  };
  add({ given, prompt, model, children, cancel, then, fresh: true }, []);
  for (const [index, later] of next.entries()) add(later, ['next', index]);
  return runs;
}
