import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { suggest } from '../../../schemas/load/suggest.js';
import type { Operation } from '../../packs/authoring/openapi.js';
import { invalid, PackError } from '../../packs/fault.js';
import { inColumns } from '../terminal/columns.js';
import { writeNewPack } from './new-pack.js';
import { acting, type CommonFlags, formatProblem, show, warn } from './terminal.js';

interface Options extends CommonFlags {
  readonly id?: string;
  readonly operation?: string[];
  readonly tag?: string[];
  readonly list?: boolean;
  readonly bearer?: boolean;
}

const commaList = (typed: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...typed
    .split(',')
    .map((one) => one.trim())
    .filter(Boolean),
];

async function chosenOf(
  all: readonly Operation[],
  { operation = [], tag = [] }: Options,
): Promise<Operation[]> {
  const { default: picomatch } = await import('picomatch');
  function matching(pattern: string, what: string, namesOf: (one: Operation) => string[]): Operation[] {
    const matches = picomatch(pattern, { nocase: true, bash: true });
    const found = all.filter((one) => namesOf(one).some((name) => name === pattern || matches(name)));
    if (found.length > 0) return found;
    throw invalid(
      `no operation has the ${what} "${pattern}"`,
      suggest(pattern, [...new Set(all.flatMap(namesOf))]) ?? 'See them with --list.',
    );
  }
  const chosen = new Set([
    ...operation.flatMap((pattern) => matching(pattern, 'id', ({ id }) => [id])),
    ...tag.flatMap((pattern) => matching(pattern, 'tag', ({ tags = [] }) => tags)),
  ]);
  return all.filter((one) => chosen.size === 0 || chosen.has(one));
}

async function importPack(file: string, folder: string | undefined, options: Options): Promise<void> {
  if (folder === undefined && !options.list)
    throw invalid(
      'there is no folder for the pack',
      'Give a folder to create, as in: hcp import FILE FOLDER. To see the operations, add --list.',
    );
  const { operationsOf, readDescription } = await import('../../packs/authoring/openapi.js');
  const api = await readDescription(file);
  const operations = await chosenOf(operationsOf(api), options);
  if (options.list || folder === undefined) {
    const listed = operations.map(({ id, method, path, tags = [] }) => ({ id, method, path, tags }));
    return show(
      options,
      listed,
      inColumns(listed.map(({ id, method, path, tags }) => [id, tags.join(','), `${method} ${path}`])),
    );
  }
  const { draftPack, nameOf } = await import('../../packs/authoring/draft-pack.js');
  const id = nameOf(options.id ?? basename(resolve(folder)));
  const { files, commands, notes } = draftPack(api, operations, { id, bearer: options.bearer });
  writeNewPack(folder, files);
  const { problems, warnings } = (await import('../../../schemas/packs/read-pack.js')).lintPack(folder);
  [...notes, ...warnings.map(formatProblem)].forEach(warn);
  if (problems.length > 0)
    throw new PackError(
      { code: 'invalid-pack', message: `the draft is in ${folder}, and needs mending by hand` },
      problems,
    );
  const text = `Drafted ${id} in ${folder}, with: ${commands.join(', ')}.\nEvery result is private, and every write asks first. Read it, then run: hcp test ${folder}`;
  show(options, { folder, id, commands, notes }, text);
}

export function addImportCommand(program: Command): void {
  program
    .command('import <file> [folder]')
    .description('draft a pack and its tests from an OpenAPI 3 file')
    .option('--list', 'only list the operations')
    .option('--operation <ids>', 'these operations, with * for any text; repeatable', commaList)
    .option('--tag <tags>', 'the operations with these tags; repeatable', commaList)
    .option('--id <id>', "the pack's id (default: the folder's name)")
    .option('--bearer', 'send a bearer token, whatever the file says')
    .option('--json', 'print JSON')
    .action(acting(importPack));
}
