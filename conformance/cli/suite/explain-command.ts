import type { Command } from 'commander';
import { printJson } from '../common/options.js';

export function addExplainCommand(program: Command): void {
  program
    .command('explain')
    .description('explain a requirement, capability, fixture or finding')
    .argument('<id>', 'such as LOOP-7, approval.ask, approval/denied-call-never-runs or ran-cut-call')
    .argument('[paths...]', "fixture files or folders (default: the suite's own)")
    .option('--json', 'print JSON')
    .action(async (id: string, paths: string[], { json }: { json?: boolean }) => {
      const { data, text } = (await import('./explain.js')).explain(id, paths);
      if (json) printJson(data);
      else console.log(text);
    });
}
