// Turns Ajv's errors into what a person can act on.
import type { ErrorObject } from 'ajv';
import { pointerKeys } from './json-pointer.js';
import { lookalikeIn } from './lookalikes.js';
import { suggest } from './suggest.js';

export type Path = readonly (string | number)[];

export interface Problem {
  readonly path: Path;
  readonly code: string;
  readonly cause: string;
  readonly remedy?: string;
}

const MAX_EXPLAINED = 10_000;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  object: 'a mapping',
  array: 'a list',
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  null: 'empty',
};

export const pathOf = ({ instancePath }: ErrorObject): string[] => pointerKeys(instancePath);

export function formatPath(path: Path): string {
  const segments = path.map((key) => (/^\d+$/.test(String(key)) ? `[${key}]` : `.${key}`));
  return segments.join('').replace(/^\./, '') || 'the top level';
}

export function choicesOf(error: ErrorObject): unknown[] {
  if (error.keyword === 'additionalProperties') return Object.keys(error.parentSchema?.properties ?? {});
  if (error.keyword === 'const') return [error.params.allowedValue];
  return error.params.allowedValues ?? [];
}

function shown(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a mapping';
  return JSON.stringify(typeof value === 'string' ? value.slice(0, 60) : value);
}

function isOfAnotherType(error: ErrorObject): boolean {
  if (error.keyword === 'type') return true;
  const isChoice = error.keyword === 'enum' || error.keyword === 'const';
  return isChoice && choicesOf(error).every((choice) => typeof choice !== typeof error.data);
}

function wanted(error: ErrorObject): string[] {
  if (error.keyword !== 'type') return choicesOf(error).map((choice) => JSON.stringify(choice));
  return [error.params.type].flat().map((type) => TYPE_NAMES[type] ?? type);
}

function quotingRemedy(data: unknown, options: string): string | undefined {
  if (typeof data !== 'string')
    return options.includes('text') && typeof data !== 'object' ? 'Put it in quotes.' : undefined;
  const isNumber = /^-?\d+(\.\d+)?$/.test(data) && /number|^\d/.test(options);
  return isNumber || (/^(true|false)$/.test(data) && options.includes(data))
    ? 'Remove the quotes.'
    : undefined;
}

function describe(error: ErrorObject, allowed: Iterable<string>): Problem {
  const path = pathOf(error);
  const place = formatPath(path);
  const { keyword, params, parentSchema } = error;
  if (keyword === 'additionalProperties') {
    const key: string = params.additionalProperty;
    const remedy = lookalikeIn(key) ?? suggest(key, choicesOf(error).map(String)) ?? 'Remove it.';
    return { path: [...path, key], code: 'unknown-key', cause: `unknown key "${key}" at ${place}`, remedy };
  }
  if (keyword === 'required') {
    const key: string = params.missingProperty;
    const remedy = `Add it. ${parentSchema?.properties?.[key]?.description ?? ''}`.trim();
    return { path, code: 'missing-key', cause: `"${key}" is missing at ${place}`, remedy };
  }
  if (isOfAnotherType(error)) {
    const options = [...allowed].join(' or ');
    const remedy = quotingRemedy(error.data, options) ?? lookalikeIn(error.data) ?? parentSchema?.description;
    return {
      path,
      code: 'wrong-type',
      cause: `${place} must be ${options}, but is ${shown(error.data)}`,
      remedy,
    };
  }
  if (keyword === 'enum' || keyword === 'const') {
    const remedy = lookalikeIn(error.data) ?? suggest(String(error.data), choicesOf(error).map(String));
    return { path, code: 'unknown-value', cause: `${place} cannot be ${shown(error.data)}`, remedy };
  }
  const cause = `${place} ${error.message}, but is ${shown(error.data)}`;
  return { path, code: 'bad-value', cause, remedy: lookalikeIn(error.data) ?? parentSchema?.description };
}

export function explain(errors: readonly ErrorObject[]): Problem[] {
  // A failed `anyOf` reports every branch. If one branch takes the value's type, the others' errors are dropped.
  const specific = errors
    .slice(0, MAX_EXPLAINED)
    .filter(({ keyword }) => !['anyOf', 'oneOf', 'if', 'propertyNames'].includes(keyword));
  const pathsOfRightType = new Set<string>();
  const wantedAt = new Map<string, Set<string>>();
  for (const error of specific) {
    const segments = error.instancePath.split('/');
    for (let depth = 1; depth < segments.length; depth++)
      pathsOfRightType.add(segments.slice(0, depth).join('/'));
    if (!isOfAnotherType(error)) pathsOfRightType.add(error.instancePath);
    else {
      const allowed = wantedAt.get(error.instancePath) ?? [];
      wantedAt.set(error.instancePath, new Set([...allowed, ...wanted(error)]));
    }
  }
  const problems = specific
    .filter((error) => !(isOfAnotherType(error) && pathsOfRightType.has(error.instancePath)))
    .map((error) => describe(error, wantedAt.get(error.instancePath) ?? []));
  return [...new Map(problems.map((problem) => [problem.cause, problem])).values()];
}

/** On one line, for a protocol error or a tool result. */
export function summarise(problems: readonly Problem[]): string {
  const causes = problems.slice(0, 5).map(({ cause }) => cause);
  return [...causes, ...(problems.length > 5 ? [`and ${problems.length - 5} more`] : [])].join('; ');
}
