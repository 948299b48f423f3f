import type { Command } from 'commander';

export function addValidateCommand(program: Command): void {
  program
    .command('validate')
    .description('check fixtures, packs, manifests or baselines without running them')
    .argument('<paths...>', "such files, folders of fixtures, or packs' folders")
    .option('--json', 'print the problems, or what was read, as JSON')
    .action(async (paths: string[], flags: { json?: boolean }) =>
      (await import('./validate-action.js')).validateAction(paths, flags),
    );
}
