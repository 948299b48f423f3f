// The test vectors of the operators and the functions.
import type { Condition, FunctionVectors, Json, OperatorVector } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { spec } from '../../../spec/charts.js';
import { isMet, isTrue } from '../../../spec/kit/expression.js';
import { builtSubject, loadExamples } from '../check/examples.js';
import type { Contents } from './contents.js';
import { type Definitions, namesUnder } from './definitions.js';

/** Examples at a limit of many kilobytes would outweigh all the others. */
const MAX_CALL_LENGTH = 2500;
const COMBINATIONS = ['all', 'any', 'none'];

export function operatorVectors(name: string, { operators }: Definitions): OperatorVector[] {
  return (operators[name]?.examples ?? []).map((of) => {
    const condition = (
      COMBINATIONS.includes(name) ? { combine: name, of: of.map(isTrue) } : { test: name, of }
    ) as Condition;
    return { condition, gives: isMet(condition, { context: {}, event: {} }) };
  });
}

/** The calls are the worked examples, each with its whole result. */
export async function functionVectors(
  definitions: Definitions,
  { version, charts }: Contents,
): Promise<FunctionVectors> {
  const examples = loadExamples();
  const subject = await builtSubject(spec, examples);
  const applied = namesUnder('apply', charts);
  const functions = [...definitions.functions].map(([name, { wording = false }]) => {
    const vectors = examples
      .flatMap(({ call }) =>
        call?.name === name ? (call.made(subject) as { given: Json[]; gives: Json }) : [],
      )
      .filter(
        (made) =>
          JSON.stringify(made).length <= MAX_CALL_LENGTH && !(isRecord(made.gives) && 'throws' in made.gives),
      );
    return [name, { used_by_charts: applied.includes(name), wording, vectors }];
  });
  return {
    version: 1,
    spec_version: version,
    operators: Object.keys(definitions.operators).flatMap((name) => operatorVectors(name, definitions)),
    functions: Object.fromEntries(functions),
  };
}
