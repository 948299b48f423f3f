import type { Command } from 'commander';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import type { Selection } from '../../engine/select.js';
import { filterOption, printJson, wireOption } from '../common/options.js';

interface ListFlags extends Selection {
  readonly requirements?: boolean;
  readonly capabilities?: boolean;
  readonly json?: boolean;
}

function print<Row extends { readonly id: string }>(
  rows: readonly Row[],
  json: boolean | undefined,
  text: (row: Row) => string,
): void {
  const width = Math.max(0, ...rows.map(({ id }) => id.length));
  if (json) printJson(rows);
  else console.log(rows.map((row) => `${row.id.padEnd(width)}  ${text(row)}`).join('\n'));
}

async function filtered<Row extends { readonly id: string; readonly capability?: string }>(
  rows: readonly Row[],
  globs: readonly string[] = [],
): Promise<readonly Row[]> {
  if (globs.length === 0) return rows;
  const matchers = globs.map((await import('../../engine/select.js')).matcherOf);
  return rows.filter(({ id, capability = id }) =>
    matchers.some((matches) => matches(id) || matches(capability)),
  );
}

async function list(paths: readonly string[], flags: ListFlags): Promise<void> {
  if (flags.requirements)
    return print(
      await filtered([...requirements.values()], flags.filter),
      flags.json,
      ({ statement }) => statement,
    );
  if (flags.capabilities) {
    const all = [...capabilities].map(([id, meaning]) => ({ id, meaning }));
    return print(await filtered(all, flags.filter), flags.json, ({ meaning }) => meaning);
  }
  const [{ loadSuite }, { selectCases }] = await Promise.all([
    import('../../engine/load-suite.js'),
    import('../../engine/select.js'),
  ]);
  const rows = new Map<string, { id: string; title: string; wires: string[] }>();
  for (const { fixture, wire } of selectCases(loadSuite(paths), flags)) {
    const { id, title, capability, needs = [], requirements, tags = [] } = fixture.value;
    const row = rows.get(id) ?? {
      id,
      title,
      ...{ capability, needs, requirements, tags, file: fixture.file },
      wires: [],
    };
    if (wire) row.wires.push(wire);
    rows.set(id, row);
  }
  print([...rows.values()], flags.json, ({ title }) => title);
}

export function addListCommand(program: Command): void {
  program
    .command('list')
    .description('list the fixtures, requirements or capabilities')
    .argument('[paths...]', "fixture files or folders (default: the suite's own)")
    .addOption(filterOption())
    .addOption(wireOption())
    .option('--requirements', 'list the requirements instead')
    .option('--capabilities', 'list the capabilities instead')
    .option('--json', 'print JSON')
    .action(list);
}
