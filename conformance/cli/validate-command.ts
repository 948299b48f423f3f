import type { Command } from 'commander';
import { InputError } from '../../schemas/diagnostic.js';
import { printJson } from './options.js';

async function validate(paths: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const { loadSuite } = await import('../suite/load-suite.js');
  try {
    const fixtures = loadSuite(paths).map(({ value }) => value);
    if (json) printJson({ valid: true, problems: [], fixtures });
    else console.log(`${fixtures.length} ${fixtures.length === 1 ? 'fixture is' : 'fixtures are'} valid.`);
  } catch (error) {
    if (!json || !(error instanceof InputError)) throw error;
    printJson({ valid: false, problems: error.diagnostics, fixtures: [] });
    process.exitCode = 2;
  }
}

export function addValidateCommand(program: Command): void {
  program
    .command('validate')
    .description('check fixtures without running them')
    .argument('<paths...>', 'fixture files or folders')
    .option('--json', 'print the problems, or the fixtures as they were read, as JSON')
    .action(validate);
}
