// A scenario that broke a requirement, as a file to commit.
import { Document, isCollection, visit } from 'yaml';
import type { LoopFixture } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { requirementOf } from '../../../spec/catalogue.js';
import type { Scenario } from './scenario.js';

const MAX_INLINE_LENGTH = 70;

export function fixtureFor(scenario: Scenario, requirement: string): LoopFixture {
  const { statement, capability } = requirementOf(requirement);
  const { needs = [], ...body } = scenario;
  const others = needs.filter((needed) => needed !== capability);
  return {
    id: `explored/${requirement.toLowerCase()}-${digestOf(scenario).slice(0, 8)}`,
    title: statement.replace(/\.$/, ''),
    capability,
    ...(others.length > 0 && { needs: others }),
    requirements: [requirement],
    ...body,
  };
}

/** In the style of the written fixtures: what is short stands on one line. */
export function fixtureText(fixture: LoopFixture, comment: readonly string[]): string {
  const document = new Document(fixture);
  document.commentBefore = comment.map((line) => ` ${line.replace(/[\s\p{Cc}]+/gu, ' ')}`).join('\n');
  visit(document, (_key, node, ancestors) => {
    const owner = ancestors.at(-1);
    const isScript = owner !== undefined && 'key' in owner && String(owner.key) === 'model';
    if (isCollection(node) && !isScript) node.flow = JSON.stringify(node).length <= MAX_INLINE_LENGTH;
  });
  return document.toString({ lineWidth: 0 });
}
