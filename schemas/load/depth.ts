import { InputError } from './diagnostic.js';

export const MAX_DEPTH = 64;

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1));
}

export function tooDeep(file: string): InputError {
  const cause = `values nest over ${MAX_DEPTH} deep`;
  return new InputError({ code: 'too-deep', file, cause, remedy: 'Flatten them.' });
}
