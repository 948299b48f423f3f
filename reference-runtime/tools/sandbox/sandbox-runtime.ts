import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shellQuoted } from '../../../schemas/support/shell-quote.js';
import { locateProgram } from './install.js';
import { type Access, isWithin, layoutOf, visibleExecutable } from './layout.js';
import { type Prepared, sandboxOf } from './prepare.js';
import type { ProgramResult, SandboxSearch } from './program.js';
import type { LaunchRequest } from './runtime-launcher.js';
import { notStarted, supervise } from './supervise.js';

const PACKAGE = '@anthropic-ai/sandbox-runtime';
const HELPERS = process.platform === 'linux' ? { socat: 'socat', rg: 'ripgrep' } : {};
/** The package lets every program write here, and so reach what another has left. */
const SHARED_FOLDERS = ['/tmp/claude', '/private/tmp/claude'];
const LOOPBACK_PORT = /^(localhost|127\.0\.0\.1):(\d+)$/i;

/**
 * Go programs, kubectl among them, never send a loopback address to a proxy, and on Linux the sandbox has a loopback
 * of its own. So each listed port of ours is relayed from there through the proxy, which still judges it.
 */
function loopbackRelays(hosts: readonly string[] = []): string[] {
  const socat = process.platform === 'linux' && locateProgram('socat');
  return hosts.flatMap((entry) => {
    const [, host, port] = LOOPBACK_PORT.exec(entry) ?? [];
    if (!socat || !port) return [];
    const listening = `:${Number(port).toString(16).toUpperCase().padStart(4, '0')} 00000000:0000 0A`;
    return [
      // HTTP_PROXY is http://USER:TOKEN@localhost:PORT.
      `token=\${HTTP_PROXY%@*}`,
      `${shellQuoted(socat)} TCP4-LISTEN:${port},bind=127.0.0.1,fork,reuseaddr "PROXY:127.0.0.1:${host}:${port},proxyport=\${HTTP_PROXY##*:},proxyauth=srt:\${token##*:}" >/dev/null 2>&1 &`,
      `until grep -q '${listening}' /proc/net/tcp || ! kill -0 $!; do sleep 0.005; done 2>/dev/null`,
    ];
  });
}

/** The package reads `*`, `?` and brackets as a pattern, and silently loses the rule for such a path. */
function misreadPath(layout: readonly [string, Access][], cwd: string): string | undefined {
  const isWithinA = (path: string, wanted: Access): boolean =>
    layout.some(([folder, access]) => access === wanted && isWithin(folder, path));
  const matters = (path: string, access: Access): boolean =>
    access !== 'read-only' || isWithinA(path, 'writable') || (path === cwd && isWithinA(path, 'private'));
  return layout.find(([path, access]) => /[*?[\]]/.test(path) && matters(path, access))?.[0];
}

async function start(home: string, program: Prepared): Promise<ProgramResult> {
  const layout = layoutOf(program);
  const misread = misreadPath(layout, program.cwd);
  if (misread) return notStarted(`${PACKAGE} cannot guard ${misread}; use a path without *, ?, [ or ]`);
  const shared = SHARED_FOLDERS.filter(
    (folder) => existsSync(folder) && !layout.some(([path]) => isWithin(folder, path)),
  );
  const paths = (...wanted: Access[]): string[] =>
    layout.filter(([, access]) => wanted.includes(access)).map(([path]) => path);
  const script = join(program.scratch, 'start.sh');
  const lines = [
    // Left as it is, this would send loopback hosts past the proxy, which is the only way out.
    'unset NO_PROXY no_proxy',
    ...loopbackRelays(program.hosts),
    ...Object.entries(program.env).map(([name, value]) => `export ${shellQuoted(`${name}=${value}`)}`),
    `cd ${shellQuoted(program.cwd)} &&`,
    `exec ${[visibleExecutable(program, layout), ...program.argv.slice(1)].map(shellQuoted).join(' ')}`,
  ];
  await writeFile(script, lines.join('\n'), { mode: 0o600 });
  const filesystem = {
    // The package would show a shared folder again, so it is the contents that are hidden.
    denyRead: [...paths('private', 'hidden'), ...shared.map((folder) => `${folder}/*`)],
    // The package holds a helper that runs inside the sandbox.
    allowRead: [...paths('writable', 'read-only'), home],
    allowWrite: paths('writable'),
    denyWrite: [...paths('read-only'), ...shared],
  };
  const network = { allowedDomains: [...(program.hosts ?? [])], deniedDomains: [] };
  const privateInput: LaunchRequest = { config: { filesystem, network }, script: shellQuoted(script) };
  const argv = [process.execPath, fileURLToPath(new URL('./runtime-launcher.js', import.meta.url))];
  const env = {
    PATH: process.env.PATH,
    HOME: join(program.scratch, 'home'),
    TMPDIR: join(program.scratch, 'tmp'),
  };
  // Started in the workspace, it would leave files of its own there.
  return supervise({ ...program, argv, cwd: env.TMPDIR, env }, JSON.stringify(privateInput));
}

export function findSandboxRuntime(): SandboxSearch {
  let home: string;
  try {
    home = join(createRequire(import.meta.url).resolve(PACKAGE), '../..');
  } catch {
    return { reason: `host lists and macOS need ${PACKAGE}. Run \`npm install ${PACKAGE}\`.` };
  }
  const missing = Object.entries(HELPERS).flatMap(([command, name]) =>
    locateProgram(command) ? [] : [name],
  );
  if (missing.length > 0) return { reason: `${PACKAGE} lacks a program. Install ${missing.join(' and ')}.` };
  return { sandbox: sandboxOf('sandbox-runtime', (program) => start(home, program)) };
}
