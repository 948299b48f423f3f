// `harness shell`.
import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import type { ShellMount } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { openShell } from '../../tools/shell/open.js';
import type { Language } from '../extensions/shell-flags.js';
import { readStdinUpTo } from '../terminal/stdin.js';

export interface ShellFlags {
  readonly command?: string;
  readonly stdin?: boolean;
  readonly cwd?: string;
  readonly env?: Record<string, string>;
  readonly mount?: ShellMount[];
  readonly allowUrl?: string[];
  readonly language?: Language[];
  readonly maxCommands?: number;
  readonly maxLoopIterations?: number;
  readonly maxDurationMs?: number;
  readonly maxOutputBytes?: number;
  readonly restore?: string;
  readonly snapshot?: string;
  readonly json?: boolean;
}

const MAX_SNAPSHOT_BYTES = 256 * 1024 * 1024;
const MAX_STDIN_BYTES = 8 * 1024 * 1024;

function scriptOf(file: string | undefined, command: string | undefined): string {
  if (file === undefined && command !== undefined) return command;
  if (file !== undefined && command === undefined) return readText(file);
  throw new InputError({
    code: 'bad-options',
    cause: 'it runs one script',
    remedy: 'Give a file, or -c SCRIPT.',
  });
}

async function pipedText(): Promise<string> {
  const bytes = await readStdinUpTo(MAX_STDIN_BYTES);
  if (bytes) return bytes.toString();
  throw new InputError({
    code: 'stdin',
    cause: `stdin is over ${MAX_STDIN_BYTES} bytes`,
    remedy: 'Use --mount.',
  });
}

export async function runScript(file: string | undefined, flags: ShellFlags): Promise<void> {
  const script = scriptOf(file, flags.command);
  if (flags.snapshot !== undefined) accessSync(dirname(flags.snapshot), constants.W_OK);
  const shell = await openShell({
    cwd: flags.cwd,
    env: flags.env,
    mounts: flags.mount,
    allow_urls: flags.allowUrl,
    languages: flags.language,
    snapshot: flags.restore === undefined ? undefined : readText(flags.restore, MAX_SNAPSHOT_BYTES),
    limits: {
      max_commands: flags.maxCommands,
      max_loop_iterations: flags.maxLoopIterations,
      max_duration_ms: flags.maxDurationMs,
      max_output_bytes: flags.maxOutputBytes,
    },
  });
  const stdin = flags.stdin ? await pipedText() : undefined;
  process.once('SIGINT', () => void shell.cancel());
  const outcome = await shell.exec(script, { stdin });
  process.exitCode = outcome.exit_code;
  if (flags.json) console.log(JSON.stringify(outcome));
  else {
    process.stdout.write(outcome.stdout);
    process.stderr.write(outcome.stderr);
    for (const stream of ['stdout', 'stderr'] as const)
      if (outcome[`${stream}_truncated`]) console.error(`\nwarning: ${stream} was cut at its limit`);
  }
  if (flags.snapshot !== undefined) writeWhole(flags.snapshot, shell.snapshot(), 0o600);
}
