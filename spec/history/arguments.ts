// A call's arguments, as they are read and as the provider is shown them afterwards.
import { isRecord } from '../../schemas/load/canonical.js';
import { byteLength, cutText } from './text.js';

export const MAX_ARGUMENT_BYTES = 64 * 1024;
const MAX_QUOTED_BYTES = 1024;
/** Whatever reads arguments recursively, such as a schema check, would run out of stack not far beyond this. */
export const MAX_ARGUMENT_DEPTH = 512;

const isNestedWithin = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((part) => isNestedWithin(part, depth - 1)));

export function parseArguments(written: string): Record<string, unknown> | undefined {
  try {
    // Some servers send no text at all for a call that takes no arguments.
    const value: unknown = JSON.parse(written || '{}');
    return isRecord(value) && isNestedWithin(value, MAX_ARGUMENT_DEPTH) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** GATE-2, GATE-6, WIRE-4: providers refuse arguments that are not an object, and huge ones would fill the window. */
export function replayedArguments({ arguments: text }: { readonly arguments: string }): string {
  const bytes = byteLength(text);
  if (bytes > MAX_ARGUMENT_BYTES) return JSON.stringify({ omitted: `${bytes} bytes of arguments` });
  return parseArguments(text) ? text || '{}' : JSON.stringify({ malformed: cutText(text, MAX_QUOTED_BYTES) });
}
