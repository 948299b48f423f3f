import { type Command, InvalidArgumentError } from 'commander';
import type { ShellMount } from '../../../schemas/generated/index.js';
import { collect, wholeNumber } from '../../../schemas/support/command.js';
import { addLanguage, LANGUAGE_HELP, URL_HELP } from '../extensions/shell-flags.js';
import type { ShellFlags } from './shell-action.js';

function addVariable(typed: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(typed) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Give NAME=VALUE.');
  return { ...earlier, [name]: value };
}

function addMount(typed: string, earlier: readonly ShellMount[] = []): ShellMount[] {
  const [, root, path, mode] = /^(.+):(\/[^:]+)(?::(ro|rw))?$/i.exec(typed) ?? [];
  if (!root || !path)
    throw new InvalidArgumentError('Give FOLDER:/PATH, with :rw at the end to allow writes.');
  return [...earlier, { root, path, writable: mode?.toLowerCase() === 'rw' }];
}

export function addShellCommand(program: Command): void {
  const positive = wholeNumber(1);
  program
    .command('shell')
    .description('run a script in the virtual shell')
    .argument('[file]', 'a script file')
    .option('-c, --command <script>', 'the script itself')
    .option('--stdin', 'give the script what is piped in')
    .option('--cwd <path>', 'the virtual directory to start in')
    .option('--env <name=value>', 'set a variable; repeatable', addVariable)
    .option('--mount <folder:/path[:rw]>', 'show a real folder, read-only without :rw; repeatable', addMount)
    .option('--allow-url <url>', URL_HELP, collect)
    .option('--language <name>', LANGUAGE_HELP, addLanguage)
    .option('--max-commands <n>', 'commands (default: 10000)', positive)
    .option('--max-loop-iterations <n>', 'rounds of one loop (default: 10000)', positive)
    .option('--max-duration-ms <n>', 'time (default: 30000)', positive)
    .option('--max-output-bytes <n>', 'what is kept of each stream (default and most: 1048576)', positive)
    .option('--restore <file>', 'start from a snapshot')
    .option('--snapshot <file>', 'save a snapshot afterwards')
    .option('--json', 'print the outcome as JSON')
    .action(async (file: string | undefined, flags: ShellFlags) =>
      (await import('./shell-action.js')).runScript(file, flags),
    );
}
