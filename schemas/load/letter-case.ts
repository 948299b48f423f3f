import type { ErrorObject } from 'ajv';
import { choicesOf, pathOf } from '../explain.js';

type Container = Record<string, unknown>;

function containerAt(root: unknown, path: readonly string[]): Container | undefined {
  const found = path.reduce<unknown>((value, key) => (value as Container | undefined)?.[key], root);
  return typeof found === 'object' && found !== null ? (found as Container) : undefined;
}

/** Mends, in place, a key or choice that is wrong only in its letter case. Returns whether it did. */
export function mendLetterCase(root: unknown, error: ErrorObject): boolean {
  const isKey = error.keyword === 'additionalProperties';
  const typed: unknown = isKey ? error.params.additionalProperty : error.data;
  if (typeof typed !== 'string') return false;
  const meant = choicesOf(error).find((choice) => String(choice).toLowerCase() === typed.toLowerCase());
  const path = pathOf(error);
  const container = containerAt(root, isKey ? path : path.slice(0, -1));
  if (typeof meant !== 'string' || !container) return false;
  if (!isKey) container[path.at(-1) ?? ''] = meant;
  else if (Object.hasOwn(container, meant)) return false;
  else {
    container[meant] = container[typed];
    delete container[typed];
  }
  return true;
}
