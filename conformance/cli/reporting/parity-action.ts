import type { Parity } from '../../../schemas/generated/index.js';
import { formatDiagnostic } from '../../../schemas/load/diagnostic.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { readRecord } from '../../reporting/parity/record.js';
import { counted, plain } from '../../reporting/results/text.js';
import { printJson } from '../common/options.js';
import type { ParityFlags } from './parity-command.js';

const MARKS = { held: '✓', failing: '✗', planned: '○', excluded: '·' } as const;

/** The columns are numbered, since their names would not fit a terminal. */
function asText({ note, capabilities }: Parity): string {
  const names = [...new Set(capabilities.flatMap(({ surfaces }) => Object.keys(surfaces)))];
  const width = Math.max(...capabilities.map(({ id }) => id.length));
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(width) + cells.map((cell) => cell.padStart(3)).join('');
  const numbers = names.map((_, index) => String(index + 1));
  const rows = capabilities.map(({ id, surfaces }) =>
    line(
      id,
      names.map((name) => (surfaces[name] ? MARKS[surfaces[name].status] : '?')),
    ),
  );
  const columns = names.map((name, index) => {
    const counts = Object.keys(MARKS).map(
      (status) =>
        `${capabilities.filter(({ surfaces }) => surfaces[name]?.status === status).length} ${status}`,
    );
    return `${String(index + 1).padStart(2)} ${name.padEnd(width - 3)}  ${counts.join(', ')}`;
  });
  const key = Object.entries(MARKS).map(([status, mark]) => `${mark} ${status}`);
  const help = `${key.join('  ')}    Add --json for evidence and reasons.`;
  return plain([line('', numbers), ...rows, '', ...columns, '', help, note].join('\n'));
}

async function check(folder: string, json = false): Promise<void> {
  const [{ checkParity }, { loadProject }, { readTestResults }] = await Promise.all([
    import('../../reporting/parity/check.js'),
    import('../../reporting/parity/project.js'),
    import('../../reporting/parity/test-results.js'),
  ]);
  const tests = await readTestResults(folder);
  const { parity, problems } = checkParity(loadProject(), tests);
  for (const problem of problems) console.error(plain(formatDiagnostic(problem)));
  if (problems.length > 0) process.exitCode = 1;
  if (json) printJson(parity);
  else
    console.log(
      `Checked ${parity.capabilities.length} capabilities: ${counted(problems.length, 'problem')}.`,
    );
}

export async function parityAction({ check: folder, json }: ParityFlags): Promise<void> {
  if (folder !== undefined) return check(folder, json);
  const parity = readRecord(packageRoot);
  if (json) printJson(parity);
  else console.log(asText(parity));
}
