import { type ShellOpenParams, type ShellOutcome, type ShellSettings, serve } from 'harness-spec/adapter';
import {
  Bash,
  decodeBytesToUtf8,
  defineCommand,
  InMemoryFs,
  MountableFs,
  OverlayFs,
  ReadWriteFs,
} from 'just-bash';
import { outliveStrayRejections, versionOf } from '../library.js';
import { type AskBuiltin, type LibraryShell, shellAdapter } from '../shell-library.js';

/** A script may exit with these codes by itself, so the message counts too. */
function stopOf(exitCode: number, stderr: string): ShellOutcome['stop'] {
  if (exitCode === 124 && /deadline|time/.test(stderr)) return 'deadline';
  return exitCode === 126 && /too many|limit/i.test(stderr) ? 'limit' : 'exited';
}

function fileSystemOf({ files, mounts = [] }: ShellSettings): MountableFs | undefined {
  if (mounts.length === 0) return undefined;
  return new MountableFs({
    base: new InMemoryFs(files),
    mounts: mounts.map(({ path, root, writable }) => ({
      mountPoint: path,
      filesystem: writable
        ? new ReadWriteFs({ root })
        : new OverlayFs({ root, mountPoint: '/', readOnly: true }),
    })),
  });
}

function open({ settings, builtins = [] }: ShellOpenParams, ask: AskBuiltin): LibraryShell {
  const { cwd, env, files, limits, allow_urls, languages } = settings;
  const bash = new Bash({
    ...{ cwd, env, files },
    fs: fileSystemOf(settings),
    executionLimits: {
      maxCommandCount: limits?.max_commands,
      maxLoopIterations: limits?.max_loop_iterations,
      maxExecutionTimeMs: limits?.max_duration_ms,
    },
    // The runner's servers are on loopback.
    network: allow_urls && { allowedUrlPrefixes: allow_urls, denyPrivateRanges: false },
    python: languages?.includes('python'),
    javascript: languages?.includes('typescript'),
    customCommands: builtins.map((name) =>
      defineCommand(name, async (args, { stdin }) => {
        const { stdout = '', stderr = '', exit_code = 0 } = await ask(name, args, decodeBytesToUtf8(stdin));
        return { stdout, stderr, exitCode: exit_code };
      }),
    ),
  });
  return {
    async exec(script, stdin) {
      // `js-exec` is its name for `ts`.
      const named = languages?.includes('typescript') ? `ts() { js-exec "$@"; }; ${script}` : script;
      // It reports some failures, such as a redirect into a read-only mount, by throwing.
      const { stdout, stderr, exitCode } = await bash
        .exec(named, { stdin })
        .catch((error) => ({ stdout: '', stderr: String(error), exitCode: 1 }));
      return { stop: stopOf(exitCode, stderr), exit_code: exitCode, stdout, stderr };
    },
    read: async (path) => ((await bash.fs.exists(path)) ? bash.readFile(path) : undefined),
  };
}

outliveStrayRejections();
await serve({
  runtime: { name: 'just-bash', version: versionOf('just-bash') },
  supported: [
    'shell.limits',
    'shell.deadlines',
    'shell.cwd',
    'shell.env',
    'shell.stdin',
    'shell.builtins',
    'shell.network-policy',
    'shell.filesystem',
    'shell.mounts',
    'shell.python',
    'shell.typescript',
    'shell.crash-isolation',
  ],
  unsupported: {
    'shell.cancellation':
      'Its signal stops a `sleep` or a callback, but a busy loop keeps the signal from firing.',
    'shell.output-caps': 'Too much output ends the script, and no flag says that it was cut.',
    'shell.suspension': 'A command may wait, but the host gets no suspended script to resume.',
    'shell.tool-callbacks':
      'It calls tools from JavaScript only. For bash, the caller would parse and check the arguments.',
    'shell.transport': 'Its `fetch` option takes the place of the allow-list.',
    'shell.snapshots': 'It has no snapshots, and keeps only files from script to script.',
    'shell.sqlite':
      'It has `sqlite3`, but on by default: the caller would list every other command to drop it.',
  },
  ...shellAdapter(open),
});
