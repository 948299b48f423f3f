import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { PackClass } from '../../../schemas/generated/index.js';
import { PACK_FILES } from '../../../schemas/packs/pack.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { counted } from '../terminal/wording.js';
import { writeNewPack } from './new-pack.js';
import { acting, type CommonFlags, formatProblem, oneOf, show } from './terminal.js';

const CLASSES: readonly PackClass[] = [
  'public-read',
  'gated-write',
  'linked-channel',
  'emit-only',
  'control',
];

async function init(folder: string, options: CommonFlags & { class: PackClass }): Promise<void> {
  const gold = join(packageRoot, 'fixtures', 'packs', 'gold', options.class);
  writeNewPack(
    folder,
    Object.fromEntries(PACK_FILES.map((name) => [name, readFileSync(join(gold, name), 'utf8')])),
  );
  const text = `Copied the ${options.class} gold pack to ${folder}.\nEdit it, starting with the id in surface.json and the name in HARNESS.md. Then run: hcp lint ${folder}`;
  show(options, { folder, class: options.class, files: PACK_FILES }, text);
}

async function lint(folders: readonly string[], options: CommonFlags & { strict?: boolean }): Promise<void> {
  const { lintPack } = await import('../../../schemas/packs/read-pack.js');
  const linted = folders.map((folder) => lintPack(folder));
  const problems = linted.flatMap((one) => one.problems);
  const warnings = linted.flatMap((one) => one.warnings);
  const verdict =
    problems.length > 0
      ? counted(problems.length, 'problem')
      : `${counted(folders.length, 'pack')} ${folders.length === 1 ? 'is' : 'are'} valid`;
  const lines = [
    ...problems.map(formatProblem),
    ...warnings.map((warning) => `warning: ${formatProblem(warning)}`),
    `${verdict}${warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : ''}.`,
  ];
  show(options, { valid: problems.length === 0, problems, warnings }, lines.join('\n'));
  if (problems.length > 0 || (options.strict && warnings.length > 0)) process.exitCode = 2;
}

export function addAuthorCommands(program: Command): void {
  program
    .command('init <folder>')
    .description('start a pack from the gold pack of a class, which is its working example')
    .option('--class <class>', CLASSES.join(', '), oneOf(CLASSES), 'public-read')
    .option('--json', 'print JSON')
    .action(acting(init));
  program
    .command('lint <folders...>')
    .description('report every problem of each pack')
    .option('--strict', 'fail on a warning too')
    .option('--json', 'print JSON')
    .action(acting(lint));
}
