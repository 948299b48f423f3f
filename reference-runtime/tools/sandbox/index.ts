// Every real program is run through this module.
import { findBubblewrap } from './bubblewrap.js';
import { sandboxOf } from './prepare.js';
import type { Sandbox, SandboxSearch } from './program.js';
import { findSandboxRuntime } from './sandbox-runtime.js';
import { supervise } from './supervise.js';

export { locateProgram } from './install.js';
export type { Output, PlacedFile, Program, ProgramResult, Sandbox, SandboxSearch } from './program.js';

let bubblewrap: Promise<SandboxSearch> | undefined;

/** Probes once. `hosts` asks for a sandbox that can let listed hosts through. */
export async function findSandbox({
  hosts = [],
}: {
  readonly hosts?: readonly string[];
} = {}): Promise<SandboxSearch> {
  if (process.platform === 'darwin') return findSandboxRuntime();
  if (process.platform !== 'linux')
    return { reason: 'programs can be confined only on Linux and macOS. On Windows, use WSL 2.' };
  bubblewrap ??= findBubblewrap();
  const found = await bubblewrap;
  return found.sandbox && hosts.length > 0 ? findSandboxRuntime() : found;
}

/** Enforces no path and no host. The environment, files, deadline and caps are as in a sandbox. */
export const unconfined: Sandbox = sandboxOf('unconfined', (program) =>
  supervise({ ...program, argv: [program.executable, ...program.argv.slice(1)] }),
);
