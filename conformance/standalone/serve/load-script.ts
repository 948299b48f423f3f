import { fileURLToPath } from 'node:url';
import type { ModelScript, ScriptedTurn } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { validated } from '../../../schemas/load/load.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml, type Source } from '../../../schemas/load/source.js';
import { patternProblems } from '../../chapters/kit/pattern-lint.js';
import { builtLength, MAX_BUILT_LENGTH } from '../../chapters/kit/text.js';
import { lintTurn } from '../../chapters/loop/lint-turn.js';

/** A list of replies, a script that has one as its `model`, or the path of a file with either or a loop fixture. */
export type ScriptInput = readonly ScriptedTurn[] | ModelScript | string | URL;

/** These keys need a run's settings, which the standalone model does not have. */
const RUN_KEYS = ['fills', 'grows', 'answer'] as const;

function turnProblems(turns: readonly ScriptedTurn[], place: Path): Problem[] {
  const problems: Problem[] = [];
  for (const [index, turn] of turns.entries()) {
    const reportProblem = (path: Path, cause: string, remedy?: string): void =>
      void problems.push({ path: [...place, index, ...path], code: 'bad-script', cause, remedy });
    lintTurn(turn, reportProblem);
    for (const key of RUN_KEYS.filter((name) => name in turn))
      reportProblem([key], `"${key}" is for portable fixtures`, 'Use "say" or "call".');
    for (const key of ['expect', 'when'] as const)
      problems.push(...patternProblems(turn[key], [...place, index, key]));
  }
  return problems;
}

function scriptProblems(script: Pick<ModelScript, 'model'> & { next?: Pick<ModelScript, 'model'>[] }) {
  const problems = [
    ...turnProblems(script.model, ['model']),
    ...(script.next ?? []).flatMap(({ model }, index) => turnProblems(model, ['next', index, 'model'])),
  ];
  if (builtLength(script) <= MAX_BUILT_LENGTH) return problems;
  const cause = `the texts that it builds are over ${MAX_BUILT_LENGTH} characters in all`;
  return [...problems, { path: [], code: 'too-large', cause, remedy: 'Lower "times".' }];
}

export function scriptIn(source: Source): ModelScript {
  const { file, value, lineOf } = source;
  const lints = [{ problems: scriptProblems }];
  if (Array.isArray(value))
    return scriptIn({ file, value: { model: value }, lineOf: (path) => lineOf(path.slice(1)) });
  if (!isRecord(value) || !('then' in value)) return validated('ModelScript', source, lints).value;
  const { server, model, next = [] } = validated('LoopFixture', source, lints).value;
  return { server, model: [model, ...next.map((run) => run.model)].flat() };
}

/** Throws an InputError that names each mistake. */
export function loadScript(input: ScriptInput): ModelScript {
  if (typeof input === 'string' || input instanceof URL) {
    const file = input instanceof URL ? fileURLToPath(input) : input;
    return scriptIn(parseYaml(readText(file), file));
  }
  try {
    return scriptIn({ file: 'the script', value: structuredClone(input), lineOf: () => 0 });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A value has no lines.
    throw new InputError(error.diagnostics.map(({ line: _line, ...diagnostic }) => diagnostic));
  }
}
