// One chapter: its diagrams, its requirements, and then each chart in full.
import type { Chart } from '../../../schemas/generated/index.js';
import type { Chapter } from '../../../spec/kit/chapter.js';
import { transitionsOf } from '../../../spec/kit/define.js';
import type { Requirement } from '../../../spec/kit/requirement.js';
import { nameOf, type OutlinedState, outline } from '../state-space/outline.js';
import {
  type Contents,
  capabilityAnchor,
  type ListedFixture,
  pagedChapters,
  requirementLink,
} from './contents.js';
import { contextTable, functionLink } from './definition-pages.js';
import { anchorOf, blocks, code, link, prose, table } from './markdown.js';
import { writeAction, writeCondition } from './notation.js';

const isGenerated = ({ file }: ListedFixture): boolean => file.includes('/generated/');
const capabilityLink = (id: string): string => link(code(id), `checklist.md#${capabilityAnchor(id)}`);

function transitionLinks(requirement: string, contents: Contents): string[] {
  const chapters = pagedChapters(contents);
  return contents.charts.flatMap(({ name, config }) => {
    const page = chapters.find(({ charts }) => charts.includes(name))?.name;
    return transitionsOf(config)
      .filter(({ meta }) => meta.requirements.includes(requirement))
      .map(({ id }) => link(code(id), `${page}.md#${anchorOf(id)}`));
  });
}

function enforcers({ id, enforcedBy = {} }: Requirement): string[] {
  const { functions, invariants, judges, providerRules, host } = enforcedBy;
  return [
    functions && `Functions: ${functions.map(functionLink).join(', ')}`,
    invariants && `Invariants: ${invariants.map(prose).join('; ')}`,
    judges && `Judged by: ${judges.map(code).join(', ')}`,
    providerRules &&
      `The scripted model refuses a request that breaks ${link('one of these provider rules', `provider-rules.md#${anchorOf(id)}`)}.`,
    host && `Left to the host: ${prose(host)}`,
  ].flatMap((line) => line ?? []);
}

function requirementSection(requirement: Requirement, contents: Contents): string {
  const { id, level, statement, reason, capability, since, severity } = requirement;
  const fixtures = contents.fixtures.filter(({ requirements }) => requirements.includes(id));
  const written = fixtures
    .filter((fixture) => !isGenerated(fixture))
    .map((fixture) => link(prose(fixture.id), `../../${fixture.file}`));
  const generated = fixtures.length - written.length;
  const transitions = transitionLinks(id, contents);
  const facts = [
    `Why: ${prose(reason)}`,
    `Capability: ${capabilityLink(capability)}, since ${since}`,
    ...(severity ? [`Severity: ${code(severity)}`] : []),
    ...(transitions.length > 0 ? [`Transitions: ${transitions.join(', ')}`] : []),
    ...enforcers(requirement),
    `Fixtures: ${written.join(', ') || 'none written'}${generated > 0 ? `; ${generated} generated` : ''}`,
  ];
  return blocks(
    `### ${id}`,
    `**${level}.** ${prose(statement)}`,
    facts.map((fact) => `- ${fact}`).join('\n'),
  );
}

function stateSection({ path, node, exits }: OutlinedState, contents: Contents): string {
  const remarks = [
    path.includes('.') && node.description && prose(node.description),
    node.type === 'final' && 'Ends the chart.',
    node.initial && `Begins in ${code(node.initial)}.`,
    node.entry && `On entry: ${node.entry.map(code).join(', ')}.`,
  ];
  const rows = exits.map(({ id, event, guard, actions, to, meta }) => [
    `<a id="${anchorOf(id)}"></a>${event ? code(event) : 'at once'}`,
    guard ? code(guard) : '',
    actions.map(code).join(', '),
    to ? code(nameOf(to)) : 'stays',
    meta.requirements.map((cited) => requirementLink(cited, contents)).join(', '),
  ]);
  return blocks(
    `### State ${code(path)}`,
    remarks.filter(Boolean).join(' '),
    table(['On', 'If', 'Do', 'Next', 'For'], rows),
  );
}

function definitions<Definition>(
  heading: readonly string[],
  named: Readonly<Record<string, Definition>>,
  write: (definition: Definition) => string,
): string {
  return table(
    heading,
    Object.entries(named).map(([name, definition]) => [code(name), code(write(definition))]),
  );
}

function chartSection(chart: Chart, contents: Contents): string {
  return blocks(
    `## The ${code(chart.name)} chart in full`,
    contextTable(chart),
    ...outline(chart).map((state) => stateSection(state, contents)),
    `### Guards and actions of ${code(chart.name)}`,
    definitions(['Guard', 'Holds when'], chart.guards, writeCondition),
    definitions(['Action', 'Does'], chart.actions, writeAction),
  );
}

export function chapterPage(chapter: Chapter, contents: Contents): string {
  const charts = chapter.charts.flatMap((name) => contents.charts.filter((chart) => chart.name === name));
  return blocks(
    `# ${prose(chapter.title)}`,
    prose(chapter.summary),
    table(
      ['Capability', 'Meaning'],
      Object.entries(chapter.capabilities).map(([id, meaning]) => [capabilityLink(id), prose(meaning)]),
    ),
    ...charts.flatMap(({ name, config }) => [
      `## The ${code(name)} chart`,
      `${prose(config.description ?? '')} (${link('How to read it', 'README.md#reading-a-diagram')}.)`.trim(),
      `!${link(`The ${name} chart`, `diagrams/${name}.svg`)}`,
    ]),
    chapter.requirements.length > 0 ? '## Requirements' : '',
    ...chapter.requirements.map((requirement) => requirementSection(requirement, contents)),
    ...charts.map((chart) => chartSection(chart, contents)),
  );
}
