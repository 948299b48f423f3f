import { readFileSync, statSync } from 'node:fs';
import { locateProgram } from './install.js';
import { type Access, layoutOf, visibleExecutable } from './layout.js';
import { type Prepared, sandboxOf } from './prepare.js';
import type { ProgramResult, SandboxSearch } from './program.js';
import { notStarted, supervise } from './supervise.js';

// With its own process namespace, every descendant dies with the program. Root keeps its capabilities unless
// they are dropped.
const ISOLATION = '--unshare-all --cap-drop ALL --die-with-parent --new-session'.split(' ');
const BASE_MOUNTS = '--ro-bind / / --dev /dev --proc /proc'.split(' ');
const UBUNTU_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

function mount(path: string, access: Access): string[] {
  if (access === 'writable') return ['--bind', path, path];
  if (access === 'read-only') return ['--ro-bind', path, path];
  return statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
}

async function start(bwrap: string, program: Prepared): Promise<ProgramResult> {
  if (program.hosts?.length) return notStarted('this sandbox has no network, and hosts were listed');
  const layout = layoutOf(program);
  const options = [
    ...ISOLATION,
    ...BASE_MOUNTS,
    ...layout.flatMap(([path, access]) => mount(path, access)),
    ...layout.flatMap(([path, access]) => (access === 'hidden' ? ['--remount-ro', path] : [])),
    // Set inside, so that a variable such as LD_PRELOAD cannot act on bubblewrap itself.
    ...Object.entries(program.env).flatMap((variable) => ['--setenv', ...variable]),
    ...['--chdir', program.cwd],
  ];
  const argv = [bwrap, '--args', '3', '--', visibleExecutable(program, layout), ...program.argv.slice(1)];
  return supervise({ ...program, argv, env: {} }, options.map((option) => `${option}\0`).join(''));
}

function remedy(): string {
  const isRestricted =
    statSync(UBUNTU_SWITCH, { throwIfNoEntry: false }) && readFileSync(UBUNTU_SWITCH, 'utf8').trim() === '1';
  return isRestricted
    ? 'Ubuntu 24.04 and later restrict user namespaces: give bwrap an AppArmor profile that allows `userns`, ' +
        'or run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.'
    : 'It needs unprivileged user namespaces: allow them in the kernel, or in the container that this runs in.';
}

export async function findBubblewrap(): Promise<SandboxSearch> {
  const bwrap = locateProgram('bwrap');
  if (!bwrap)
    return { reason: 'bubblewrap is not installed. Install it, as with `sudo apt install bubblewrap`.' };
  const argv = [bwrap, ...ISOLATION, ...BASE_MOUNTS, '--', '/bin/sh', '-c', ':'];
  const probe = await supervise({ argv, cwd: '/', env: {}, timeoutMs: 30_000 });
  if (probe.exitCode === 0) return { sandbox: sandboxOf('bubblewrap', (program) => start(bwrap, program)) };
  return {
    reason: `bubblewrap cannot make a sandbox here (${probe.stderr.text.trim() || probe.summary}). ${remedy()}`,
  };
}
