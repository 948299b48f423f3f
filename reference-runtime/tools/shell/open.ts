// Builds a shell from its options.

import type { ShellLimits } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { summarise } from '../../../schemas/load/explain.js';
import { problemsWith } from '../../../schemas/load/validate.js';
import { curl } from './builtins/curl.js';
import { sleep } from './builtins/sleep.js';
import { toolCommand } from './builtins/tool.js';
import { typescript } from './builtins/typescript.js';
import { fetchTransport } from './common/network.js';
import type { ShellBuiltin, ShellOptions } from './common/options.js';
import { Withheld, whyNoShell, whyNoTypescript } from './common/packages.js';
import { Interpreter } from './interpreter.js';
import { hostFolder } from './mounts.js';
import { readSnapshot } from './snapshot.js';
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
  const reason = whyNoShell() ?? (settings.languages?.includes('typescript') ? whyNoTypescript() : undefined);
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

export async function openShell(options: ShellOptions = {}): Promise<VirtualShell> {
  check(options);
  const { cwd, env, files, languages = [] } = options;
  const saved = options.snapshot === undefined ? undefined : readSnapshot(options.snapshot);
  const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined);
  const limits = { ...DEFAULT_LIMITS, ...saved?.limits, ...Object.fromEntries(given) };
  const builtins = builtinsOf(options, (call) => shell.suspend(call));
  const mounts = (options.mounts ?? []).map((mount) => ({ ...mount, root: hostFolder(mount.root) }));
  const interpreter = await Interpreter.open(
    { limits, languages, mounts, commands: [...builtins.keys()] },
    { cwd, env, files, state: saved?.state },
  );
  const shell: VirtualShell = new VirtualShell(interpreter, builtins);
  return shell;
}
