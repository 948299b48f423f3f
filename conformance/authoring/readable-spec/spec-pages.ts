// Every file of the readable spec.

import type { Charts } from '../../../schemas/generated/index.js';
import { environments } from '../../../spec/environments.js';
import { signals } from '../../../spec/signals.js';
import { chapterPage } from './chapter-page.js';
import { type Contents, checklistItem, pagedChapters } from './contents.js';
import { functionsPage, stepPage, toldEventsSection, typesSection } from './definition-pages.js';
import { loadDefinitions } from './definitions.js';
import { drawChart } from './diagram.js';
import { functionVectors } from './function-vectors.js';
import { jsonLines } from './json-lines.js';
import { blocks, code, link, prose, table } from './markdown.js';
import { proofsPage } from './proofs-page.js';
import { providerRulesPage } from './provider-rules-page.js';
import { roleChecklists, roleLinks } from './role-checklists.js';
import { signalsPage } from './signals-page.js';

export const BANNER = '<!-- Generated from spec/ and fixtures/ by `npm run docs`. Do not edit. -->\n';

const READING = `## Reading a diagram

- A blue box is a state, and each line in it is a transition: \`event [guard] → next state\`. A line without an event is taken at once.
- Lines are tried from the top, and the first whose guard holds is taken. An indented line is for the same event as the line above.
- A grey box holds transitions that apply in every state of its group. A double border ends the chart.
- Where many states lead to one ending, one arrow is drawn and the lines name the rest.

## Running a chart

An action is one of four things. \`set\` changes the chart's context. \`emit\` asks the runtime for an effect, whose outcome returns as an event. \`start\` begins a chart beneath this one. \`tell\` sends an event to another chart. In a guard, a bare name is a field of the context, and a comparison with an unset side is false.

These pages define the rest, so that the charts can be run in any language:

- [How a step works](step.md) gives the algorithm and the operators.
- [Functions](functions.md) defines each function that a chart or a requirement names.
- [Provider rules](provider-rules.md) states each request that a provider refuses.
- [charts.json](charts.json) holds every chart as data, and [the test vectors](step.md#test-vectors) say what running them must give.`;

function indexPage(contents: Contents): string {
  const rows = pagedChapters(contents).map(({ name, title, summary, charts, requirements }) => [
    link(prose(title), `${name}.md`),
    prose(summary),
    charts.map(code).join(', '),
    String(requirements.length),
  ]);
  return blocks(
    `# Harness Spec ${contents.version}`,
    'What an agent harness must do, as numbered requirements and the statecharts that carry them out.',
    `Each requirement belongs to a capability. Every harness is held to \`core\`, and to any other capability only if it declares it. The ${link('checklist', 'checklist.md')} lists what each one asks.`,
    roleLinks(contents),
    table(['Chapter', 'Subject', 'Charts', 'Requirements'], rows),
    `${link('Settings, events and effects', 'signals.md')} defines all that passes between a chart and its host. ${link('What the model check proves', 'proofs.md')} says which requirements have an invariant, and which are tested by fixtures only.`,
    READING,
  );
}

function checklistPage(contents: Contents): string {
  const requirements = contents.chapters.flatMap((chapter) => chapter.requirements);
  const sections = contents.chapters
    .flatMap((chapter) => Object.entries(chapter.capabilities))
    .flatMap(([id, meaning]) => [
      `## ${code(id)}`,
      prose(meaning),
      requirements
        .filter(({ capability }) => capability === id)
        .map((each) => checklistItem(each, contents))
        .join('\n'),
    ]);
  return blocks(
    '# Checklist',
    'What a harness must do to declare each capability. `conformance run --filter CAPABILITY` runs its fixtures.',
    ...sections,
  );
}

/** By path under docs/spec, in reading order. */
export async function specPages(contents: Contents): Promise<Map<string, string>> {
  const definitions = loadDefinitions();
  const calls = await functionVectors(definitions, contents);
  const pages = [
    ['README', indexPage(contents)],
    ...pagedChapters(contents).map((chapter) => [chapter.name, chapterPage(chapter, contents)]),
    ['signals', blocks(signalsPage(signals), toldEventsSection(contents.charts), typesSection(definitions))],
    ['step', stepPage(definitions)],
    ['functions', functionsPage(definitions, calls)],
    ['provider-rules', providerRulesPage(contents)],
    ['proofs', proofsPage(environments, contents)],
    ['checklist', checklistPage(contents)],
    ...roleChecklists(contents),
  ];
  const files = new Map(pages.map(([name, text]) => [`${name}.md`, `${BANNER}${text}\n`]));
  for (const chart of contents.charts) files.set(`diagrams/${chart.name}.svg`, await drawChart(chart));
  files.set('vectors/functions.json', jsonLines(calls, 4));
  const exported: Charts = { version: 1, charts: [...contents.charts] };
  return files.set('charts.json', `${JSON.stringify(exported, null, 1)}\n`);
}
