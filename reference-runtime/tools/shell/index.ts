import type { Shell, ShellOptions } from './common/options.js';

export type { ShellCall, ShellLimits, ShellOutcome, ShellReply } from '../../../schemas/generated/index.js';
export type { Siblings } from '../../loop/options.js';
export type {
  Shell,
  ShellBuiltin,
  ShellBuiltinContext,
  ShellOptions,
  ShellToolbox,
  ShellTransport,
} from './common/options.js';

/** Rejects with an InputError for bad options, or with the install command if an optional package is absent. */
export async function openShell(options: ShellOptions = {}): Promise<Shell> {
  return (await import('./open.js')).openShell(options);
}
