// What passes between the host and the shells' process. Both sides are always of one version.
import type { OutputChunk } from '@everruns/bashkit';
import type { ShellCall } from '../../../../schemas/generated/index.js';
import type { Diagnostic } from '../../../../schemas/load/diagnostic.js';
import type { methods } from './interpreters.js';

export const MAX_MEMORY_GIB = 1;

export type Methods = typeof methods;

export interface Request {
  readonly id: number;
  readonly method: keyof Methods;
  readonly params: readonly unknown[];
}

export interface Answer {
  readonly id: number;
  readonly value?: unknown;
  /** Those of an InputError, or the message of any other. */
  readonly fault?: readonly Diagnostic[] | string;
}

/** What a running script does. After a call it waits for the method `reply`. */
export type Notice = { readonly shell: number } & (
  | { readonly output: OutputChunk }
  | { readonly call: ShellCall; readonly cwd: string }
);
