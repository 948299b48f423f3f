// Every generated page, by its path from the project's root.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Parity, ParityRow } from '../../../schemas/generated/index.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { groupBy } from '../results/summary.js';
import { counted, markdownCode } from '../results/text.js';
import { matrixOf } from '../site/harms.js';
import { type Site, STUDIO } from '../site/layout.js';
import { sitePages } from '../site/pages.js';
import { NO_RANKING } from '../site/wording.js';
import { sorted } from './case-evidence.js';
import { type Entry, pageAsMarkdown, type Section, tableAsMarkdown } from './markdown-page.js';
import { headline, matrixSections } from './matrix.js';
import type { Project } from './project.js';
import { formatRecord, RECORD_FILE, testIn } from './record.js';

const README_SLOT = /(?<=<!-- matrix -->\n)[\s\S]*?(?=<!-- \/matrix -->)/;
const STATE_PRECEDENCE = ['failing', 'held', 'planned', 'excluded'] as const;

/** Failing on any surface of the reference outweighs held on another. */
function stateOf({ contract }: Project, { surfaces }: ParityRow): string {
  const states = Object.keys(contract.surfaces).map((name) => surfaces[name]?.status);
  return STATE_PRECEDENCE.find((state) => states.includes(state)) ?? 'missing';
}

function holdersOf({ contract }: Project, { surfaces }: ParityRow): string {
  const lines = Object.keys(contract.surfaces).flatMap((surface) => {
    const { status, evidence = [] } = surfaces[surface] ?? {};
    const tests = evidence.flatMap((item) => testIn(item) ?? []);
    const fixtures = evidence.filter((item) => !testIn(item));
    const parts = [...groupBy(tests, ({ file }) => file)].map(
      ([file, { length }]) => `${counted(length, 'test')} in [${file.split('/').at(-1)}](../${file})`,
    );
    if (fixtures[0]) {
      const more = fixtures.length > 1 ? ` and ${counted(fixtures.length - 1, 'more fixture')}` : '';
      parts.unshift(`${markdownCode(fixtures[0])}${more}`);
    }
    return parts.length > 0
      ? `${surface}${status === 'failing' ? ' (failing)' : ''}: ${parts.join(', ')}`
      : [];
  });
  return lines.join('<br>') || 'Nothing';
}

function statusOf(project: Project, { capabilities }: Parity): Section[] {
  const states = [...groupBy(capabilities, (row) => stateOf(project, row))];
  const counts = states.map(([state, { length }]) => `${length} ${state}`).join(', ');
  const text = `The reference's ${capabilities.length} capabilities: ${counts}. One is held when cases or tests of it ran and passed on some surface, and none failed on any. [Parity](parity.md) gives each surface, and [parity.json](parity.json) names all the evidence.`;
  const families = [...groupBy(capabilities, ({ id }) => id.replace(/\..*/, ''))].map(([title, rows]) => ({
    title,
    text: '',
    table: {
      head: ['Capability', 'State', 'Meaning', 'Held by'],
      rows: rows.map((row) => [
        { text: row.id, quoted: true },
        ...[stateOf(project, row), row.meaning, holdersOf(project, row)].map((text) => ({ text })),
      ]),
    },
  }));
  return [{ title: 'Status', text }, ...families];
}

function reasonsOf(surface: string, { capabilities }: Parity): Entry[][] {
  const withoutFixture = capabilities.flatMap(({ id, surfaces }) => {
    const { status, reason } = surfaces[surface] ?? {};
    return status && reason ? { id, status, reason } : [];
  });
  return [...groupBy(withoutFixture, ({ status, reason }) => `${status} ${reason}`).values()].map((group) => [
    { text: group[0].status },
    { text: group[0].reason, quoted: true },
    { text: sorted(group.map(({ id }) => id)).join(', ') },
  ]);
}

function parityOf({ contract, adapters }: Project, parity: Parity): Section[] {
  const names = [...Object.keys(contract.surfaces), ...adapters];
  const rows = parity.capabilities.map(({ id, surfaces }) => [
    { text: id, quoted: true },
    ...names.map((name) => ({
      text: (surfaces[name]?.status ?? 'missing').replace(/held|failing/, '**$&**'),
    })),
  ]);
  const text = `Every capability on each surface of the reference, and on each adapted runtime. [The manual](../docs/project/parity.md) says what decides a cell. ${parity.note}`;
  return [
    { title: 'Parity', text, table: { head: ['Capability', ...names], rows } },
    ...names.map((name) => ({
      title: `Not held on ${name}`,
      text: contract.surfaces[name] ? `This surface is ${contract.surfaces[name].meaning}.` : '',
      table: { head: ['Cell', 'Reason', 'Capabilities'], rows: reasonsOf(name, parity) },
    })),
  ];
}

export const siteAt = (root: string): Site => ({ hasStudio: existsSync(join(root, 'reports', STUDIO)) });

export function pagesOf(project: Project, parity: Parity): Map<string, string> {
  const matrix = matrixOf(project.reports);
  const notJudged = new Map(
    Object.entries(project.contract.not_judged ?? {}).filter(([name]) => !project.reports.has(name)),
  );
  const summary = `${tableAsMarkdown(headline(matrix))}\n\n${NO_RANKING}\n`;
  const pages = new Map([
    [RECORD_FILE, formatRecord(parity)],
    ['reports/parity.md', pageAsMarkdown(parityOf(project, parity))],
    ['reports/status.md', pageAsMarkdown(statusOf(project, parity))],
    ['reports/matrix.md', pageAsMarkdown(matrixSections(matrix, notJudged))],
    ['reports/headline.md', summary],
  ]);
  for (const [path, text] of sitePages(matrix, notJudged, siteAt(project.root)))
    pages.set(`reports/${path}`, text);
  const readmeFile = join(project.root, 'README.md');
  const readme = existsSync(readmeFile) ? readFileSync(readmeFile, 'utf8') : '';
  if (README_SLOT.test(readme))
    pages.set(
      'README.md',
      readme.replace(README_SLOT, () => `\n${summary}\n`),
    );
  return pages;
}

export function writePages(project: Project, parity: Parity): void {
  const pages = pagesOf(project, parity);
  for (const file of globSync('reports/{findings,runtimes}/*.html', { cwd: project.root }))
    if (!pages.has(file)) rmSync(join(project.root, file));
  for (const [file, text] of pages) {
    mkdirSync(dirname(join(project.root, file)), { recursive: true });
    writeWhole(join(project.root, file), text);
  }
}
