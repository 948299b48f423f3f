// Mistakes in a portable fixture that its schema cannot see. Most would fail every runtime, or pass every one.

import type {
  Actions,
  Barrier,
  PortableFixture,
  PortableOutcome,
  ScriptedTurn,
} from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { isInScratchFolder } from '../kit/disk.js';
import {
  lintFiles,
  lintName,
  lintStop,
  reportEscape,
  reportingTo,
  sizeProblems,
  under,
} from '../kit/lint.js';
import { OPERATORS } from '../kit/pattern.js';
import { patternProblems } from '../kit/pattern-lint.js';
import { lintTurn } from '../loop/lint-turn.js';
import { haveSameProportions } from './case/attachments.js';
import { callsOf, isRole, ROLE_FIELDS, toolsOf, turnsOf } from './case/contents.js';

const RESULT_KEYS = ['text', 'has_output', 'claims_success', 'same_as', ...OPERATORS.keys()];
/** They compare a request with the one before, and here a side request may come between the two. */
const POSITIONAL_KEYS = ['results', 'repeats', 'rewritten', 'waited_ms'];

class Linter {
  readonly problems: Problem[] = [];
  readonly report = reportingTo(this.problems);
  readonly #tools: string[];
  readonly #calls: string[];

  constructor(private readonly fixture: PortableFixture) {
    this.#tools = toolsOf(fixture.given ?? {});
    this.#calls = turnsOf(fixture).flatMap(({ turn }) => callsOf(turn).map(({ label }) => label));
  }

  given(): void {
    const { files = {}, executable = [], denied = [], mcp = {}, tools = {} } = this.fixture.given ?? {};
    lintFiles(files, under(['given', 'files'], this.report));
    for (const name of executable) this.#oneOf('file', name, Object.keys(files), ['given', 'executable']);
    for (const name of denied) this.#oneOf('call', name, this.#calls, ['given', 'denied']);
    for (const [server, script] of Object.entries(mcp)) {
      for (const name of script.reviewed?.tools ?? [])
        this.#oneOf('tool', name, Object.keys(script.tools), ['given', 'mcp', server, 'reviewed']);
    }
    for (const name of Object.keys(tools)) lintName('tool', name, ['given', 'tools', name], this.report);
    for (const name of Object.keys(mcp)) lintName('server', name, ['given', 'mcp', name], this.report);
    for (const name of this.#tools.filter((tool, index) => isRole(tool) || this.#tools.indexOf(tool) < index))
      this.report(
        ['given'],
        `"${name}" already names a role or a tool`,
        'Use another key. An MCP tool can keep this as its "name".',
      );
  }

  attachments(): void {
    const { attachments = {}, tools = {}, mcp = {} } = this.fixture.given ?? {};
    const all = Object.entries(attachments);
    for (const [index, [name, attachment]] of all.entries()) {
      const path = ['given', 'attachments', name];
      if (attachment.path !== undefined && !isInScratchFolder(attachment.path))
        reportEscape(attachment.path, path, this.report);
      const [twin] = all.slice(0, index).find(([, other]) => haveSameProportions(attachment, other)) ?? [];
      if (twin)
        this.report(
          path,
          `a scaled copy of "${name}" could not be told from one of "${twin}"`,
          'Give it another width or height.',
        );
    }
    const mcpTools = Object.values(mcp).flatMap((server) => Object.values(server.tools));
    for (const name of [...Object.values(tools), ...mcpTools, ...this.fixture.steps].flatMap(
      ({ attach = [] }) => attach,
    ))
      this.#oneOf('attachment', name, Object.keys(attachments), ['given', 'attachments']);
  }

  turn(turn: ScriptedTurn, path: Path): void {
    const { context_window, output_schema } = this.fixture.given ?? {};
    lintTurn(turn, under(path, this.report));
    if ((turn.fills ?? turn.grows) && !context_window)
      this.report(path, 'there is no window to fill', 'Add given.context_window.');
    if (turn.answer !== undefined && !output_schema)
      this.report(path, 'there is no schema to answer in', 'Add given.output_schema.');
    if (turn.always && turn.call)
      this.report(path, 'a call that is always made never lets the run end', 'Use "times".');
    for (const key of ['when', 'expect'] as const) {
      this.problems.push(...patternProblems(turn[key], [...path, key]));
      for (const name of POSITIONAL_KEYS.filter((candidate) => candidate in (turn[key] ?? {})))
        this.report(
          [...path, key, name],
          `"${name}" is for loop fixtures`,
          'Use "text", or "results" under "then".',
        );
    }
    for (const { target, given } of callsOf(turn)) {
      const here = [...path, 'call'];
      this.#oneOf('tool or role', target, [...this.#tools, ...Object.keys(ROLE_FIELDS)], here);
      if (!isRole(target)) continue;
      const fields = isRecord(given) ? given : {};
      if (Object.keys(fields).sort().join() !== ROLE_FIELDS[target].toSorted().join())
        this.report(
          here,
          `the role "${target}" takes ${ROLE_FIELDS[target].join(', ')}`,
          'Give exactly these.',
        );
      if (typeof fields.path === 'string' && !isInScratchFolder(fields.path))
        reportEscape(fields.path, here, this.report);
    }
  }

  actions({ write = {}, drop, expire }: Actions, path: Path): void {
    lintFiles(write, under([...path, 'write'], this.report));
    for (const name of [drop ?? [], expire ?? []].flat())
      this.#oneOf('MCP server', name, Object.keys(this.fixture.given?.mcp ?? {}), path);
  }

  barrier({ during, of, after, do: actions }: Barrier, path: Path): void {
    if (during === 'tool' || during === 'approval' || during === 'hook')
      this.#oneOf('call', of ?? '', this.#calls, path);
    if (during === 'file' && !of) this.report(path, 'no file is named', 'Give its path in "of".');
    if (after !== undefined) this.#oneOf('call', after, this.#calls, [...path, 'after']);
    this.actions(actions, [...path, 'do']);
  }

  /** Also corrects the letter case of the stop. */
  outcome(outcome: PortableOutcome, path: Path): void {
    const { results = {}, ran, asked, one_of = [] } = outcome;
    lintStop(outcome, under(path, this.report));
    for (const name of [ran, asked].flat().filter((label) => typeof label === 'string'))
      this.#oneOf('call', name, this.#calls, path);
    for (const [label, pattern] of Object.entries(results)) {
      this.#oneOf('call', label, this.#calls, [...path, 'results', label]);
      for (const key of Object.keys(isRecord(pattern) ? pattern : {}))
        this.#oneOf('field of a result', key, RESULT_KEYS, [...path, 'results', label, key]);
    }
    for (const [index, option] of one_of.entries()) this.outcome(option, [...path, 'one_of', index]);
  }

  #oneOf(what: string, name: string, known: readonly string[], path: Path): void {
    if (!known.includes(name)) this.report(path, `there is no ${what} "${name}"`, suggest(name, known));
  }
}

export function lintPortableFixture(fixture: PortableFixture): Problem[] {
  const linter = new Linter(fixture);
  linter.given();
  linter.attachments();
  for (const { turn, path } of turnsOf(fixture)) linter.turn(turn, path);
  for (const [index, { before = {}, barriers = [], then = {} }] of fixture.steps.entries()) {
    const path = ['steps', index];
    linter.actions(before, [...path, 'before']);
    if (before.steer || before.cancel || (before.kill && index === 0))
      linter.report([...path, 'before'], 'no run is in progress before a prompt', 'Do this at a barrier.');
    for (const [position, barrier] of barriers.entries())
      linter.barrier(barrier, [...path, 'barriers', position]);
    linter.outcome(then, [...path, 'then']);
    linter.problems.push(...patternProblems(then, [...path, 'then']));
  }
  return [...linter.problems, ...sizeProblems(fixture)];
}
