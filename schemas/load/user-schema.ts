// Validation against schemas that arrive at run time: a tool's arguments, a structured answer.
import { createRequire } from 'node:module';
import { type Context, createContext, Script } from 'node:vm';
import type { Ajv, Options, ValidateFunction } from 'ajv';
import { appendingErrors } from './append-errors.js';
import { explain, type Problem } from './explain.js';

export type UserSchema = Readonly<Record<string, unknown>>;
type Checker = (value: unknown) => Problem[];

export const MAX_CHECK_MS = 2000;
const MAX_CACHED = 1024;
const MAX_ERRORS_OF_A_REF = 1000;
/**
 * A time limit costs a thread, so it is set only for a schema with these keywords, or with a pattern that repeats
 * or branches. Any other check takes at most the schema's size times the value's.
 */
const MAY_BE_COSTLY =
  /"(patternProperties|uniqueItems|\$ref|\$dynamicRef|\$recursiveRef)":|"pattern":"(?:[^"\\*+?{|]|\\.)*[*+?{|]/;

/** Patterns written for other languages often have escapes, such as `\_`, that the `u` flag forbids. */
function patternOf(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch {
    return new RegExp(source);
  }
}

const OPTIONS: Options = {
  // Checking against the meta-schema would cost more than a run; a broken keyword still throws.
  strict: false,
  validateSchema: false,
  validateFormats: false,
  meta: false,
  allErrors: true,
  verbose: true,
  addUsedSchema: false,
  logger: false,
  // Inlining and optimising both take more than linear time on a large schema.
  inlineRefs: false,
  code: {
    optimize: false,
    regExp: Object.assign(patternOf, { code: 'patternOf' }),
    process: (code) => appendingErrors(code, MAX_ERRORS_OF_A_REF),
  },
};

const checkers = new Map<string, Checker>();
const compilers = new Map<string, Ajv>();
let timed: { readonly script: Script; readonly context: Context } | undefined;

function compilerOf(dialect: '2019' | '2020'): Ajv {
  const known = compilers.get(dialect);
  if (known) return known;
  const Compiler: typeof Ajv = createRequire(import.meta.url)(`ajv/dist/${dialect}.js`);
  const compiler = new Compiler(OPTIONS).removeKeyword('id');
  compilers.set(dialect, compiler);
  return compiler;
}

/** Only a script's time limit can interrupt a pattern that backtracks. */
function withTimeLimit(work: () => boolean): boolean {
  timed ??= { script: new Script('work()'), context: createContext() };
  timed.context.work = work;
  try {
    return timed.script.runInContext(timed.context, { timeout: MAX_CHECK_MS });
  } finally {
    timed.context.work = undefined;
  }
}

function problemsOf(validate: ValidateFunction, value: unknown, mayBeCostly: boolean): Problem[] {
  try {
    if (mayBeCostly ? withTimeLimit(() => validate(value)) : validate(value)) return [];
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    if (!isLate && !(error instanceof RangeError)) throw error;
    const cause = `checking the value against its schema ${isLate ? `took over ${MAX_CHECK_MS} ms` : 'nests too deep'}`;
    const remedy = 'Give a smaller value, or simplify the patterns and $refs of the schema.';
    return [{ path: [], code: 'too-costly', cause, remedy }];
  }
  return explain(validate.errors ?? []);
}

function compiled(given: UserSchema): Checker {
  const text = JSON.stringify(given);
  const cached = checkers.get(text);
  if (cached) return cached;
  if (checkers.size >= MAX_CACHED) for (const cache of [checkers, compilers]) cache.clear();
  // With `$async`, Ajv would return a promise, which is truthy even for an invalid value.
  const { $schema, $async: _async, ...schema } = given;
  const hasOldTuples = /draft-0|2019-09/.test(String($schema)) && text.includes('"items":[');
  // Without an id, Ajv cannot follow `"$ref": "#"`.
  const validate = compilerOf(hasOldTuples ? '2019' : '2020').compile({ $id: 'schema', ...schema });
  const mayBeCostly = MAY_BE_COSTLY.test(text);
  const checker: Checker = (value) => problemsOf(validate, value, mayBeCostly);
  checkers.set(text, checker);
  return checker;
}

/** Throws if the schema itself is broken. */
export function checkerFor(schema: UserSchema): Checker {
  try {
    return compiled(schema);
  } catch (error) {
    throw error instanceof RangeError ? new Error('it nests too deep') : error;
  }
}
