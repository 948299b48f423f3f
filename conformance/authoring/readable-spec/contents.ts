// What the pages are made from, and where each thing in them is found.
import type { Chart, FixtureHeader } from '../../../schemas/generated/index.js';
import type { Chapter } from '../../../spec/kit/chapter.js';
import type { Requirement } from '../../../spec/kit/requirement.js';
import { anchorOf, link, prose } from './markdown.js';

export interface ListedFixture extends Pick<FixtureHeader, 'id' | 'title' | 'requirements'> {
  /** From the root of the repository. */
  readonly file: string;
}

export interface Contents {
  readonly version: string;
  readonly chapters: readonly Chapter[];
  readonly charts: readonly Chart[];
  readonly fixtures: readonly ListedFixture[];
}

/** Leaves out chapters that say nothing, and gives a page to charts that no chapter explains. */
export function pagedChapters({ chapters, charts }: Contents): Chapter[] {
  const others: Chapter = {
    name: 'other-charts',
    title: 'Other charts',
    summary: 'Charts that belong to no chapter.',
    charts: charts.flatMap(({ name }) => (chapters.some((each) => each.charts.includes(name)) ? [] : name)),
    capabilities: {},
    requirements: [],
  };
  return [...chapters, others].filter((chapter) => chapter.requirements.length + chapter.charts.length > 0);
}

export function requirementLink(id: string, { chapters }: Contents): string {
  const home = chapters.find(({ requirements }) => requirements.some((requirement) => requirement.id === id));
  return home ? link(id, `${home.name}.md#${anchorOf(id)}`) : id;
}

export const checklistItem = ({ id, level, statement }: Requirement, contents: Contents): string =>
  `- [ ] ${requirementLink(id, contents)} (${level}) ${prose(statement)}`;

export const capabilityAnchor = (id: string): string => id.replaceAll('.', '');
