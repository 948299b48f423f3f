// Mistakes in a loop fixture that its schema cannot see.
import { posix } from 'node:path';
import type { Given, LaterRun, LoopFixture } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { conforms, problemsWith } from '../../../schemas/load/validate.js';
import { capabilities } from '../../../spec/catalogue.js';
import { parseArguments } from '../../../spec/history/arguments.js';
import { builtinEnvelopes } from '../../../spec/loop/functions/builtin-tools.js';
import { isInScratchFolder } from '../kit/disk.js';
import { patternProblems } from '../kit/pattern-lint.js';
import { builtLength, MAX_BUILT_LENGTH } from '../kit/text.js';
import { type PlannedRun, plannedRuns, scriptsOf } from './case/runs.js';
import { outcomeProblems, resultProblems } from './lint-expectations.js';
import { lintTurn, type ReportProblem } from './lint-turn.js';

const PORTABLE_KEYS = ['when', 'always', 'fills', 'grows', 'answer'] as const;

/** A mistyped stop would fail every runtime. One in another letter case is mended. */
export function lintStop(outcome: { stop?: unknown }, reportProblem: ReportProblem): void {
  if (typeof outcome.stop !== 'string') return;
  const kind = outcome.stop.toLowerCase();
  if (conforms('StopKind', kind)) outcome.stop = kind;
  else reportProblem(['stop'], `there is no stop "${kind}"`, problemsWith('StopKind', kind)[0]?.remedy);
}

export function lintFiles(files: NonNullable<Given['files']>, reportProblem: ReportProblem): void {
  const isLink = (file: unknown): file is { link: string } => isRecord(file) && 'link' in file;
  const links = Object.keys(files)
    .filter((path) => isLink(files[path]))
    .map((path) => `${posix.normalize(path)}/`);
  for (const [path, file] of Object.entries(files)) {
    const here = [path];
    const reaches = isLink(file) ? posix.join(posix.dirname(path), file.link) : path;
    if (
      !isInScratchFolder(path) ||
      !isInScratchFolder(reaches) ||
      (isLink(file) && posix.isAbsolute(file.link))
    )
      reportProblem(
        here,
        `"${path}" leads out of the folders of the case`,
        'Stay in the workspace or in ../outside/.',
      );
    else if (links.some((link) => posix.normalize(path).startsWith(link)))
      reportProblem(here, `"${path}" lies behind a link`, 'Give the path that the link leads to.');
  }
}

const toolsOf = ({ given }: PlannedRun): string[] => [
  ...Object.keys(given.tools ?? {}),
  ...builtinEnvelopes(given.builtin).map(({ name }) => name),
];

function lintRun(run: PlannedRun, reportProblem: ReportProblem): void {
  const { given, cancel, then } = run;
  const tools = toolsOf(run);
  const mustBeTool = (path: Path, name: string): void => {
    if (!tools.includes(name))
      reportProblem(path, `no tool "${name}" is given`, suggest(name, tools) ?? 'Add it to given.tools.');
  };
  for (const name of tools) {
    if (!/^[\w-]{1,64}$/.test(name))
      reportProblem(
        ['given', 'tools', name],
        `"${name}" is not a legal tool name`,
        'Use up to 64 letters, digits, _ and -.',
      );
  }
  for (const [name, { returns_json }] of Object.entries(given.tools ?? {})) {
    if (typeof returns_json === 'string' && !parseArguments(returns_json))
      reportProblem(
        ['given', 'tools', name, 'returns_json'],
        'this is not a JSON object',
        'Use "returns" for text.',
      );
  }
  for (const name of Object.keys(given.approver ?? {})) mustBeTool(['given', 'approver', name], name);
  if (cancel?.of && (cancel.during === 'tool' || cancel.during === 'approval'))
    mustBeTool(['cancel', 'of'], cancel.of);
  if (cancel?.during === 'file' && !cancel.of)
    reportProblem(['cancel'], 'no file is named', 'Give its path in "of".');
  lintFiles(given.files ?? {}, (path, cause, remedy) =>
    reportProblem(['given', 'files', ...path], cause, remedy),
  );
  if (run.resume && (run.fresh || run.prompt))
    reportProblem(['resume'], 'a resumed run has no prompt of its own', 'Keep one of the two.');
  if (run.restart && !run.resume && !run.fresh) {
    reportProblem(
      ['restart'],
      'another process cannot continue a conversation that it never saw',
      'Add "resume" or "fresh".',
    );
  }
  lintStop(then, (path, cause, remedy) => reportProblem(['then', ...path], cause, remedy));
  for (const name of Object.keys(given.skills ?? {})) {
    if (!/^[\w-]{1,64}$/.test(name))
      reportProblem(
        ['given', 'skills', name],
        `"${name}" is not a legal skill name`,
        'Use up to 64 letters, digits, _ and -.',
      );
  }
  const tasks = run.model
    .flatMap(({ call = [] }) => [call].flat())
    .flatMap(({ delegate }) => (isRecord(delegate) ? String(delegate.task) : []));
  for (const script of scriptsOf(run)) {
    if (script.child !== undefined && !tasks.includes(script.child))
      reportProblem(
        script.path,
        `no call delegates the task "${script.child}"`,
        suggest(script.child, tasks),
      );
    for (const [index, turn] of script.turns.entries()) {
      lintTurn(turn, (path, cause, remedy) => reportProblem([...script.path, index, ...path], cause, remedy));
      for (const key of PORTABLE_KEYS.filter((name) => name in turn))
        reportProblem(
          [...script.path, index, key],
          `"${key}" is for portable fixtures`,
          'See docs/implementers/portable.md.',
        );
    }
  }
}

/** Under a mistyped capability, a part would silently be left out for every runtime. */
function unknownCapabilities(part: LaterRun & Pick<LoopFixture, 'next'>, path: Path): Problem[] {
  const marked = [
    { path, names: part.if_declared },
    { path: [...path, 'given'], names: Object.keys(part.given?.if_declared ?? {}) },
    { path: [...path, 'then'], names: Object.keys(part.then.if_declared ?? {}) },
    ...scriptsOf(part).flatMap((script) =>
      script.turns.map((turn, index) => ({
        path: [...path, ...script.path, index],
        names: turn.if_declared,
      })),
    ),
  ];
  return [
    ...marked.flatMap(({ path: at, names = [] }) =>
      names
        .filter((name) => !capabilities.has(name))
        .map((name) => ({
          path: [...at, 'if_declared'],
          code: 'bad-fixture',
          cause: `there is no capability "${name}"`,
          remedy: suggest(name, [...capabilities.keys()]),
        })),
    ),
    ...(part.next ?? []).flatMap((run, index) => unknownCapabilities(run, ['next', index])),
  ];
}

export function lintLoopFixture(fixture: LoopFixture): Problem[] {
  const problems: Problem[] = [];
  for (const run of plannedRuns(fixture)) {
    lintRun(run, (path, cause, remedy) =>
      problems.push({ path: [...run.path, ...path], code: 'bad-fixture', cause, remedy }),
    );
    problems.push(
      ...outcomeProblems(run.then, { tools: toolsOf(run), cited: fixture.requirements }, [
        ...run.path,
        'then',
      ]),
      ...scriptsOf(run).flatMap(({ turns, path }) =>
        turns.flatMap(({ expect }, index) => resultProblems(expect, [...run.path, ...path, index, 'expect'])),
      ),
      ...patternProblems(run.then, [...run.path, 'then']),
      ...scriptsOf(run).flatMap(({ turns, path }) =>
        turns.flatMap(({ expect }, index) =>
          patternProblems(expect, [...run.path, ...path, index, 'expect']),
        ),
      ),
    );
  }
  problems.push(...unknownCapabilities(fixture, []));
  if (builtLength(fixture) > MAX_BUILT_LENGTH) {
    const cause = `the texts that it builds are over ${MAX_BUILT_LENGTH} characters in all`;
    problems.push({ path: [], code: 'too-large', cause, remedy: 'Lower "times".' });
  }
  return problems;
}
