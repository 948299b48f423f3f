// The one way to run a real program.
import { findBubblewrap } from './bubblewrap.js';
import { sandboxOf } from './prepare.js';
import type { Sandbox, SandboxSearch } from './program.js';
import { supervise } from './supervise.js';

export { locateProgram } from './install.js';
export type { Output, PlacedFile, Program, ProgramResult, Sandbox, SandboxSearch } from './program.js';

let bubblewrap: Promise<SandboxSearch> | undefined;

/** Probes once for each kind of need. `hosts` asks for a sandbox that can let listed hosts through. */
export async function findSandbox(
  needs: { readonly hosts?: boolean | readonly string[] } = {},
): Promise<SandboxSearch> {
  const needsHosts = typeof needs.hosts === 'object' ? needs.hosts.length > 0 : needs.hosts;
  if (needsHosts || process.platform !== 'linux')
    return { reason: 'Only Linux without hosts can be confined.' };
  bubblewrap ??= findBubblewrap();
  return bubblewrap;
}

/** Enforces no path and no host. The environment, files, deadline and caps are as in a sandbox. */
export const unconfined: Sandbox = sandboxOf('unconfined', (program) =>
  supervise({ ...program, argv: [program.executable, ...program.argv.slice(1)] }),
);
