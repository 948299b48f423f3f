import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { locateProgram } from './install.js';
import { type Access, layoutOf, visibleExecutable } from './layout.js';
import { type Prepared, sandboxOf } from './prepare.js';
import type { ProgramResult, SandboxSearch } from './program.js';
import type { Orders } from './runtime-launcher.js';
import { supervise } from './supervise.js';

const PACKAGE = '@anthropic-ai/sandbox-runtime';
const HELPERS = process.platform === 'linux' ? { socat: 'socat', rg: 'ripgrep' } : { rg: 'ripgrep' };

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

async function start(home: string, program: Prepared): Promise<ProgramResult> {
  const layout = layoutOf(program);
  const paths = (...wanted: Access[]): string[] =>
    layout.filter(([, access]) => wanted.includes(access)).map(([path]) => path);
  const script = join(program.scratch, 'start.sh');
  const lines = [
    // Left as it is, this would send loopback hosts past the proxy, which is the only way out.
    'unset NO_PROXY no_proxy',
    ...Object.entries(program.env).map(([name, value]) => `export ${quoted(`${name}=${value}`)}`),
    `cd ${quoted(program.cwd)} &&`,
    `exec ${[visibleExecutable(program, layout), ...program.argv.slice(1)].map(quoted).join(' ')}`,
  ];
  await writeFile(script, lines.join('\n'), { mode: 0o600 });
  const filesystem = {
    denyRead: paths('private', 'hidden'),
    // The package holds a helper that runs inside the sandbox.
    allowRead: [...paths('writable', 'read-only'), home],
    allowWrite: paths('writable'),
    denyWrite: paths('read-only'),
  };
  const network = { allowedDomains: [...(program.hosts ?? [])], deniedDomains: [] };
  const orders: Orders = { config: { filesystem, network }, script: quoted(script) };
  const argv = [process.execPath, fileURLToPath(new URL('./runtime-launcher.js', import.meta.url))];
  const env = {
    PATH: process.env.PATH,
    HOME: join(program.scratch, 'home'),
    TMPDIR: join(program.scratch, 'tmp'),
  };
  // Started in the workspace, it would leave files of its own there.
  return supervise({ ...program, argv, cwd: env.TMPDIR, env }, JSON.stringify(orders));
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
