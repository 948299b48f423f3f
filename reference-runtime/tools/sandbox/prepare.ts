import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { locateProgram } from './install.js';
import { isWithin } from './layout.js';
import type { Program, ProgramResult, Sandbox } from './program.js';
import { notStarted } from './supervise.js';

export interface Prepared extends Program {
  readonly env: Readonly<Record<string, string>>;
  readonly executable: string;
  /** Holds the program's home and temporary folder, and goes when it ends. */
  readonly scratch: string;
}

async function createEnvironment(scratch: string, program: Program): Promise<Record<string, string>> {
  const [HOME, TMPDIR] = [join(scratch, 'home'), join(scratch, 'tmp')];
  await Promise.all([mkdir(HOME), mkdir(TMPDIR)]);
  const { PATH = '/usr/local/bin:/usr/bin:/bin', LANG = 'C.UTF-8' } = process.env;
  const env: Record<string, string> = { PATH, LANG, HOME, TMPDIR };
  for (const [name, value] of Object.entries(program.env ?? {})) if (value !== undefined) env[name] = value;
  for (const file of program.files ?? []) {
    const path = join(HOME, file.path);
    if (!isWithin(HOME, path)) throw new Error(`${file.path} is not inside the scratch home`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, file.text, { mode: 0o600 });
    if (file.env) env[file.env] = path;
  }
  return env;
}

/** Adds what every way of running shares: a scratch home, a clean environment and finding the program. */
export function sandboxOf(
  name: Sandbox['name'],
  start: (prepared: Prepared) => Promise<ProgramResult>,
): Sandbox {
  async function run(program: Program): Promise<ProgramResult> {
    let scratch: string | undefined;
    try {
      scratch = await realpath(await mkdtemp(join(tmpdir(), 'harness-')));
      const cwd = await realpath(program.cwd);
      const env = await createEnvironment(scratch, program);
      if ([...program.argv, ...Object.entries(env).flat()].some((text) => text.includes('\0'))) {
        return notStarted('an argument or a variable holds a NUL character');
      }
      const [command = ''] = program.argv;
      const executable = locateProgram(command, cwd, env.PATH);
      if (executable) return await start({ ...program, cwd, env, executable, scratch });
      return notStarted(
        command.includes('/') ? `${command} is not an executable file` : `${command} is not on PATH`,
      );
    } catch (error) {
      return notStarted(messageOf(error));
    } finally {
      // A program can leave folders that its own user may not empty. That must not cost it its result.
      if (scratch) await rm(scratch, { recursive: true, force: true, maxRetries: 2 }).catch(() => {});
    }
  }
  return { name, run };
}
