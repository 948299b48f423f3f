// Builds a shell from its options.
import { posix } from 'node:path';
import type { Bash, FileSystem } from '@everruns/bashkit';
import { InputError, messageOf } from '../../schemas/diagnostic.js';
import { summarise } from '../../schemas/explain.js';
import type { ShellLimits, ShellSettings } from '../../schemas/generated/index.js';
import { problemsWith } from '../../schemas/validate.js';
import { curl } from './builtins/curl.js';
import { sleep } from './builtins/sleep.js';
import { toolCommand } from './builtins/tool.js';
import { typescript } from './builtins/typescript.js';
import { hostCommands } from './host-commands.js';
import { hostFolder, mountable } from './mounts.js';
import { fetchTransport } from './network.js';
import type { ShellBuiltin, ShellOptions } from './options.js';
import { loadBashkit, Withheld, whyNoTypescript } from './packages.js';
import { badSnapshot, readSnapshot } from './snapshot.js';
import { VirtualShell } from './virtual-shell.js';

const DEFAULT_LIMITS: Required<ShellLimits> = {
  max_commands: 10_000,
  max_loop_iterations: 10_000,
  max_duration_ms: 30_000,
  max_output_bytes: 1024 * 1024,
};

function check({ builtins = {}, toolbox: _toolbox, transport: _transport, ...settings }: ShellOptions): void {
  const problems = problemsWith('ShellOpenParams', { run_id: '', settings, builtins: Object.keys(builtins) });
  if (problems.length > 0) throw new InputError({ code: 'bad-options', cause: summarise(problems) });
  const reason = settings.languages?.includes('typescript') ? whyNoTypescript() : undefined;
  if (reason) throw new Withheld({ code: 'withheld', cause: reason });
}

function builtinsOf(options: ShellOptions, suspend: ShellBuiltin): Map<string, ShellBuiltin> {
  const { allow_urls = [], transport = fetchTransport, toolbox, languages, suspending = [] } = options;
  return new Map([
    ...Object.entries({
      sleep,
      curl: curl(allow_urls, transport),
      ...(toolbox && { tool: toolCommand(toolbox) }),
      ...(languages?.includes('typescript') && { ts: typescript }),
      ...options.builtins,
    }),
    ...suspending.map((name) => [name, suspend] as const),
  ]);
}

function restore(bash: Bash, state: Uint8Array): void {
  try {
    bash.restoreSnapshot(state);
  } catch (error) {
    const isMismatch = messageOf(error).includes('capability');
    throw badSnapshot(
      messageOf(error),
      isMismatch ? 'Give it the commands and languages that it had.' : undefined,
    );
  }
}

/** Before any mount, so that nothing is made on the host. */
function furnish(files: FileSystem, { cwd, files: texts = {} }: ShellSettings): void {
  try {
    if (cwd) files.mkdir(cwd, true);
    for (const [path, text] of Object.entries(texts)) {
      files.mkdir(posix.dirname(path), true);
      files.writeFile(path, text);
    }
  } catch (error) {
    throw new InputError({
      code: 'bad-options',
      cause: `the shell's files cannot be made: ${messageOf(error)}`,
    });
  }
}

export async function openShell(options: ShellOptions = {}): Promise<VirtualShell> {
  check(options);
  const { cwd, env = {}, mounts = [], languages = [] } = options;
  const bashkit = await loadBashkit();
  const saved = options.snapshot === undefined ? undefined : readSnapshot(options.snapshot);
  const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined);
  const limits = { ...DEFAULT_LIMITS, ...saved?.limits, ...Object.fromEntries(given) };
  const builtins = builtinsOf(options, (call) => shell.suspend(call));
  const { callbacks, definitions } = hostCommands(builtins, () => shell.signal);
  const bash = new bashkit.Bash({
    cwd,
    maxCommands: limits.max_commands,
    maxLoopIterations: limits.max_loop_iterations,
    timeoutMs: limits.max_duration_ms,
    python: languages.includes('python'),
    sqlite: languages.includes('sqlite'),
    customBuiltins: callbacks,
    allowedMountPaths: mounts.map(({ root }) => hostFolder(root)),
  });
  const shell: VirtualShell = new VirtualShell(bash, limits);
  // Not `Bash.fromSnapshot`, which drops the limits.
  if (saved) restore(bash, saved.state);
  for (const [name, value] of Object.entries(env)) bash.setEnv(name, value);
  furnish(bash.fs(), options);
  for (const mount of mounts) shell.mount(mount.path, mountable(bashkit, mount));
  for (const definition of definitions) await bash.execute(definition);
  if (saved && cwd) {
    // By way of a variable that `cd` sets anyway, so that the path is never parsed.
    bash.setEnv('OLDPWD', cwd);
    await bash.execute('cd "$OLDPWD"');
  }
  return shell;
}
