// Corrects, in place, slips that break the schema but have only one meaning, such as `Risk: LOW` for `risk: low`.
import type { ErrorObject } from 'ajv';
import { choicesOf, pathOf } from './explain.js';

type Container = Record<string, unknown>;

function containerAt(root: unknown, path: readonly string[]): Container | undefined {
  const found = path.reduce<unknown>((value, key) => (value as Container | undefined)?.[key], root);
  return typeof found === 'object' && found !== null ? (found as Container) : undefined;
}

const inOtherCase = (word: string, among: readonly unknown[]): string | undefined =>
  among.find((one): one is string => typeof one === 'string' && one.toLowerCase() === word.toLowerCase());

function rename(container: Container, typed: string | undefined, meant: string | undefined): boolean {
  if (typed === undefined || meant === undefined) return false;
  if (!Object.hasOwn(container, typed) || Object.hasOwn(container, meant)) return false;
  container[meant] = container[typed];
  delete container[typed];
  return true;
}

function replace(root: unknown, error: ErrorObject, meant: unknown): boolean {
  const path = pathOf(error);
  const key = path.pop();
  const container = containerAt(root, path);
  if (meant === undefined || key === undefined || !container || container[key] !== error.data) return false;
  container[key] = meant;
  return true;
}

/** A key or a choice in another letter case. Returns whether it changed anything. */
export function mendLetterCase(root: unknown, error: ErrorObject): boolean {
  const { keyword, params, data, propertyName } = error;
  const container = containerAt(root, pathOf(error));
  if (!container)
    return typeof data === 'string' && replace(root, error, inOtherCase(data, choicesOf(error)));
  if (keyword === 'required')
    return rename(
      container,
      inOtherCase(params.missingProperty, Object.keys(container)),
      params.missingProperty,
    );
  const typed: string | undefined = params.additionalProperty ?? propertyName;
  return typed !== undefined && rename(container, typed, inOtherCase(typed, choicesOf(error)));
}

/** YAML 1.1's words for true and false, where text is not allowed. Returns whether it changed anything. */
export function mendYesOrNo(root: unknown, error: ErrorObject): boolean {
  const { params, data } = error;
  if (params.type !== 'boolean' || typeof data !== 'string' || !/^(yes|no|on|off)$/i.test(data)) return false;
  return replace(root, error, /^(yes|on)$/i.test(data));
}
