import type { Command } from 'commander';
import { InputError } from '../../schemas/diagnostic.js';
import { printJson } from './options.js';

const counted = (count: number, noun: string): string[] =>
  count === 0 ? [] : [`${count} ${noun}${count === 1 ? '' : 's'}`];

async function validate(paths: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const { loadSuite } = await import('../suite/load-suite.js');
  const { lintPack, packFolderOf } = await import('../../schemas/packs/read-pack.js');
  const linted = [...new Set(paths.flatMap((path) => packFolderOf(path) ?? []))].map(lintPack);
  const others = paths.filter((path) => packFolderOf(path) === undefined);
  const problems = linted.flatMap((one) => one.problems);
  let fixtures: unknown[] = [];
  try {
    if (others.length > 0) fixtures = loadSuite(others).map(({ value }) => value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.diagnostics);
  }
  const packs = linted.flatMap(({ pack }) => pack ?? []);
  const valid = problems.length === 0;
  if (json) printJson({ valid, problems, fixtures, ...(linted.length > 0 && { packs }) });
  else if (!valid) throw new InputError(problems);
  else {
    const what = [...counted(fixtures.length, 'fixture'), ...counted(packs.length, 'pack')].join(' and ');
    console.log(`${what} ${fixtures.length + packs.length === 1 ? 'is' : 'are'} valid.`);
  }
  if (!valid) process.exitCode = 2;
}

export function addValidateCommand(program: Command): void {
  program
    .command('validate')
    .description('check fixtures or packs without running them')
    .argument('<paths...>', "fixture files, folders of them, or packs' folders")
    .option('--json', 'print the problems, or what was read, as JSON')
    .action(validate);
}
