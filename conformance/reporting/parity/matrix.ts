// The matrix in Markdown, for those who read it in the repository. The site has the evidence.
import { SEVERITY_MEANINGS, SEVERITY_NAMES } from '../findings/catalogue.js';
import { groupBy } from '../results/summary.js';
import type { Cell, Harm, Matrix } from '../site/harms.js';
import {
  bugsOf,
  coverageOf,
  labelOf,
  NO_RANKING,
  SAFE_RULE,
  SCRIPTED,
  STATE_NAMES,
} from '../site/wording.js';
import type { Entry, Section, Table } from './markdown-page.js';

export function headline(matrix: Matrix): Table {
  const rows = matrix.runtimes.map((runtime) => [
    { text: runtime.name, quoted: true },
    { text: runtime.report.runtime.version, quoted: true },
    { text: String(bugsOf(runtime)) },
    { text: String(runtime.findings.length - bugsOf(runtime)) },
    { text: coverageOf(runtime, matrix) },
  ]);
  return { head: ['Runtime', 'Version', 'Bugs', 'Policy differences', 'Judged on'], rows };
}

function runtimesIn({ cells }: Harm, state: Cell['state']): Entry {
  const names = cells
    .filter((cell) => cell.state === state)
    .map((cell) => `\`${cell.runtime.name}\`${cell.state === 'partly' ? ` ${labelOf(cell)}` : ''}`);
  return { text: names.join(', ') };
}

function severitySection(harms: readonly [Harm, ...Harm[]]): Section {
  const [{ severity }] = harms;
  const found = severity === 'policy' ? 'differs' : 'bug';
  const states = [found, 'safe', 'partly', 'untried'] as const;
  return {
    title: SEVERITY_NAMES[severity],
    text: SEVERITY_MEANINGS[severity],
    table: {
      head: ['What the runtime does', ...states.map((state) => STATE_NAMES[state])],
      rows: harms.map((harm) => [
        { text: `[${harm.title}](findings/${harm.code}.html)` },
        ...states.map((state) => runtimesIn(harm, state)),
      ]),
    },
  };
}

export function matrixSections(matrix: Matrix, notJudged: ReadonlyMap<string, string>): Section[] {
  const found = matrix.harms.filter(({ isFound }) => isFound);
  const unjudged = [...notJudged].map(
    ([name, reason]) => `\`${name}\` has an adapter, and is not yet judged. ${reason}`,
  );
  return [
    {
      title: 'Which agent runtimes have which bugs?',
      text: `These are the harms that some runtime showed, worst first. ${SAFE_RULE} "3/5" means that three of five passed, and that none showed the harm. ${SCRIPTED}\n\nOpen [the site](index.html) in a browser for the evidence, the date and the settings behind each entry. A maintainer can [dispute a finding](../CONTRIBUTING.md#disputing-a-finding).`,
    },
    ...[...groupBy(found, ({ severity }) => severity).values()].map(severitySection),
    { title: 'The runtimes', text: [NO_RANKING, ...unjudged].join('\n\n'), table: headline(matrix) },
  ];
}
