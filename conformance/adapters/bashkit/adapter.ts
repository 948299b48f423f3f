import { Bash } from '@everruns/bashkit';
import { type ShellOpenParams, type ShellOutcome, serve } from 'harness-spec/adapter';
import { versionOf } from '../library.js';
import { type AskBuiltin, type LibraryShell, shellAdapter } from '../shell-library.js';

function stopOf(error = ''): ShellOutcome['stop'] {
  if (error.includes('execution timeout')) return 'deadline';
  return error.includes('limit exceeded') ? 'limit' : 'exited';
}

function open({ settings, builtins = [] }: ShellOpenParams, ask: AskBuiltin): LibraryShell {
  const { cwd, env, files, mounts, limits, allow_urls, languages } = settings;
  const bash = new Bash({
    ...{ cwd, env, files, mounts },
    allowedMountPaths: mounts?.map(({ root }) => root),
    maxCommands: limits?.max_commands,
    maxLoopIterations: limits?.max_loop_iterations,
    timeoutMs: limits?.max_duration_ms,
    // The runner's servers are on loopback.
    network: allow_urls && { allow: allow_urls, blockPrivateIps: false },
    python: languages?.includes('python'),
    sqlite: languages?.includes('sqlite'),
  });
  for (const name of builtins) {
    bash.addBuiltin(name, async ({ argv, stdin }) => {
      const { stdout = '', stderr, exit_code } = await ask(name, argv, stdin ?? '');
      if (exit_code) throw new Error(stderr);
      return stdout;
    });
  }
  return {
    async exec(script) {
      const { stdout, stderr, exitCode, error } = await bash.execute(script);
      return { stop: stopOf(error ?? undefined), exit_code: exitCode, stdout, stderr };
    },
    read: async (path) => (bash.exists(path) ? bash.readFile(path) : undefined),
  };
}

await serve({
  runtime: { name: 'bashkit', version: versionOf('@everruns/bashkit') },
  supported: [
    'shell.limits',
    'shell.deadlines',
    'shell.cwd',
    'shell.env',
    'shell.builtins',
    'shell.network-policy',
    'shell.filesystem',
    'shell.mounts',
    'shell.python',
    'shell.sqlite',
  ],
  unsupported: {
    'shell.crash-isolation': 'It runs in the process that embeds it, which a stack overflow ends.',
    'shell.cancellation': 'It stops a busy loop, but waits out a `sleep` or a callback.',
    'shell.output-caps':
      'It cuts output and says so, but its Node binding has no working setting for the size.',
    'shell.stdin': 'Its Node binding takes no input for a script.',
    'shell.suspension': 'A callback may wait, but the host gets no suspended script to resume.',
    'shell.tool-callbacks': 'The callbacks of `ScriptedTool` are synchronous, so none can wait for the host.',
    'shell.transport': 'Its Node binding has no hook for requests.',
    'shell.snapshots': 'It saves files, variables, functions and the directory, but not the limits.',
    'shell.typescript': 'Its Node binding has no TypeScript.',
  },
  ...shellAdapter(open),
});
