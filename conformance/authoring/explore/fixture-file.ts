// A scenario that broke a requirement, as a file to commit.
import { Document, isCollection, visit } from 'yaml';
import { digestOf } from '../../../schemas/load/canonical.js';
import { requirementOf } from '../../../spec/catalogue.js';
import type { ExploredFixture, FixtureBody } from './chapter.js';

const MAX_INLINE_LENGTH = 70;

export function fixtureFor(scenario: FixtureBody, requirement: string): ExploredFixture {
  const { statement, capability } = requirementOf(requirement);
  const { needs = [], ...body } = scenario;
  const others = needs.filter((needed) => needed !== capability);
  return {
    id: `explored/${requirement.toLowerCase()}-${digestOf(scenario).slice(0, 8)}`,
    title: statement.replace(/\.$/, ''),
    capability,
    ...(others.length > 0 && { needs: others }),
    requirements: [requirement],
    // A plan may hold undefined fields, and the same object twice.
    ...JSON.parse(JSON.stringify(body)),
  };
}

/** In the style of the written fixtures: what is short stands on one line. */
export function fixtureText(fixture: ExploredFixture, comment: readonly string[]): string {
  const document = new Document(fixture);
  document.commentBefore = comment.map((line) => ` ${line.replace(/[\s\p{Cc}]+/gu, ' ')}`).join('\n');
  visit(document, (_key, node, ancestors) => {
    const owner = ancestors.at(-1);
    const isScript = owner !== undefined && 'key' in owner && ['model', 'steps'].includes(String(owner.key));
    if (isCollection(node) && !isScript) node.flow = JSON.stringify(node).length <= MAX_INLINE_LENGTH;
  });
  return document.toString({ lineWidth: 0 });
}
