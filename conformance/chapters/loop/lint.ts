// Mistakes in a loop fixture that its schema cannot see.
import type { Given, LaterRun, LoopFixture, Outcome } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import { parseArguments } from '../../../spec/history/arguments.js';
import { builtinEnvelopes } from '../../../spec/loop/functions/builtin-tools.js';
import {
  lintFiles,
  lintName,
  lintStop,
  type ReportProblem,
  reportingTo,
  sizeProblems,
  under,
} from '../kit/lint.js';
import { patternProblems } from '../kit/pattern-lint.js';
import { type PlannedRun, plannedRuns, scriptsOf } from './case/runs.js';
import { lintOutcome, lintResults } from './lint-expectations.js';
import { lintTurn } from './lint-turn.js';

const PORTABLE_KEYS = ['when', 'always', 'fills', 'grows', 'answer'] as const;

const toolsOf = ({ given }: PlannedRun): string[] => [
  ...Object.keys(given.tools ?? {}),
  ...builtinEnvelopes(given.builtin).map(({ name }) => name),
];

function lintSetup(run: PlannedRun, report: ReportProblem): void {
  const { given, cancel } = run;
  const tools = toolsOf(run);
  const mustBeTool = (path: Path, name: string): void => {
    if (!tools.includes(name))
      report(path, `no tool "${name}" is given`, suggest(name, tools) ?? 'Add it to given.tools.');
  };
  for (const name of tools) lintName('tool', name, ['given', 'tools', name], report);
  for (const name of Object.keys(given.skills ?? {}))
    lintName('skill', name, ['given', 'skills', name], report);
  for (const [name, { returns_json }] of Object.entries(given.tools ?? {})) {
    if (typeof returns_json === 'string' && !parseArguments(returns_json))
      report(
        ['given', 'tools', name, 'returns_json'],
        'this is not a JSON object',
        'Use "returns" for text.',
      );
  }
  for (const name of Object.keys(given.approver ?? {})) mustBeTool(['given', 'approver', name], name);
  if (cancel?.of && (cancel.during === 'tool' || cancel.during === 'approval'))
    mustBeTool(['cancel', 'of'], cancel.of);
  if (cancel?.during === 'file' && !cancel.of)
    report(['cancel'], 'no file is named', 'Give its path in "of".');
  if (run.resume && (run.fresh || run.prompt))
    report(['resume'], 'a resumed run has no prompt of its own', 'Keep one of the two.');
  if (run.restart && !run.resume && !run.fresh)
    report(
      ['restart'],
      'another process cannot continue a conversation that it never saw',
      'Add "resume" or "fresh".',
    );
}

function lintScripts(run: PlannedRun, report: ReportProblem): void {
  const tasks = run.model
    .flatMap(({ call = [] }) => [call].flat())
    .flatMap(({ delegate }) => (isRecord(delegate) ? String(delegate.task) : []));
  for (const { child, turns, path } of scriptsOf(run)) {
    if (child !== undefined && !tasks.includes(child))
      report(path, `no call delegates the task "${child}"`, suggest(child, tasks));
    for (const [index, turn] of turns.entries()) {
      const reportInTurn = under([...path, index], report);
      lintTurn(turn, reportInTurn);
      lintResults(turn.expect, under(['expect'], reportInTurn));
      for (const key of PORTABLE_KEYS.filter((name) => name in turn))
        reportInTurn([key], `"${key}" is for portable fixtures`, 'See docs/implementers/portable.md.');
    }
  }
}

/** A `given` or a `then`, and each addition to it under `if_declared`. */
function partsOf<Part extends Given | Outcome>(part: Part, path: Path): [Part, Path][] {
  const additions = Object.entries<Given | Outcome>(part.if_declared ?? {});
  return [
    [part, path],
    ...additions.flatMap(([name, added]) => partsOf(added as Part, [...path, 'if_declared', name])),
  ];
}

function lintStops(outcome: Outcome, report: ReportProblem): void {
  lintStop(outcome, report);
  for (const [index, option] of (outcome.one_of ?? []).entries())
    lintStops(option, under(['one_of', index], report));
}

/** An addition can replace a key for one runtime and not for another, so these checks read the run as it is written. */
function problemsAsWritten(run: LaterRun, runPath: Path): Problem[] {
  const problems = patternProblems(run.then, [...runPath, 'then']);
  const report = reportingTo(problems);
  // Under a mistyped capability, a part would silently be left out for every runtime.
  function lintCapabilities(names: readonly string[] = [], path: Path): void {
    for (const name of names.filter((id) => !capabilities.has(id)))
      report(
        [...path, 'if_declared'],
        `there is no capability "${name}"`,
        suggest(name, [...capabilities.keys()]),
      );
  }
  lintCapabilities(run.if_declared, runPath);
  for (const [given, path] of partsOf(run.given ?? {}, [...runPath, 'given'])) {
    lintCapabilities(Object.keys(given.if_declared ?? {}), path);
    lintFiles(given.files ?? {}, under([...path, 'files'], report));
  }
  for (const [then, path] of partsOf(run.then, [...runPath, 'then'])) {
    lintCapabilities(Object.keys(then.if_declared ?? {}), path);
    lintStops(then, under(path, report));
  }
  for (const script of scriptsOf(run)) {
    for (const [index, turn] of script.turns.entries()) {
      const path = [...runPath, ...script.path, index];
      lintCapabilities(turn.if_declared, path);
      problems.push(...patternProblems(turn.expect, [...path, 'expect']));
    }
  }
  return problems;
}

/** A failure that shows only on an unusual server must never count against `core`. */
function serverProblems({ server, capability, requirements: [first = ''] }: LoopFixture): Problem[] {
  if (!server || (capability !== 'core' && requirements.get(first)?.capability !== 'core')) return [];
  const remedy = 'Give it a capability, and a first requirement, that a runtime may decline.';
  return [{ code: 'core-on-another-server', path: ['server'], cause: 'cannot be used to test core', remedy }];
}

export function lintLoopFixture(fixture: LoopFixture): Problem[] {
  const problems = [
    ...problemsAsWritten(fixture, []),
    ...(fixture.next ?? []).flatMap((run, index) => problemsAsWritten(run, ['next', index])),
  ];
  for (const run of plannedRuns(fixture)) {
    const report = under(run.path, reportingTo(problems));
    lintSetup(run, report);
    lintScripts(run, report);
    lintOutcome(run.then, { tools: toolsOf(run), cited: fixture.requirements }, under(['then'], report));
  }
  return [...problems, ...sizeProblems(fixture), ...serverProblems(fixture)];
}
