// Which requirements the model check proves something of, and within which bounds.
import type { Environment } from '../../../spec/kit/environment.js';
import { type Contents, requirementLink } from './contents.js';
import { blocks, code, prose, table } from './markdown.js';

function proofsUnder(root: string, environments: readonly Environment[], contents: Contents): string[] {
  const invariants = new Set(environments.flatMap(({ invariants }) => invariants));
  return [
    `## The ${code(root)} chart`,
    table(
      ['Requirement', 'What is proved'],
      [...invariants].map(({ requirement, name }) => [requirementLink(requirement, contents), prose(name)]),
    ),
    table(
      ['Environment', 'Bounds'],
      environments.map(({ name, bounds }) => [code(name), prose(bounds)]),
    ),
  ];
}

export function proofsPage(environments: readonly Environment[], contents: Contents): string {
  const proved = new Set(
    environments.flatMap(({ invariants }) => invariants.map(({ requirement }) => requirement)),
  );
  const unproved = contents.chapters.flatMap(({ title, requirements }) => {
    const links = requirements.flatMap(({ id }) => (proved.has(id) ? [] : requirementLink(id, contents)));
    return links.length > 0 ? [[prose(title), links.join(', ')]] : [];
  });
  return blocks(
    '# What the model check proves',
    '`conformance check` proves each invariant below in every state that its chart reaches in the environments listed with it, and nothing beyond their bounds. An invariant may state only a part of its requirement. It is proved of the charts: only fixtures show what a runtime does.',
    ...[...new Set(environments.map(({ chart }) => chart))].flatMap((root) =>
      proofsUnder(
        root,
        environments.filter(({ chart }) => chart === root),
        contents,
      ),
    ),
    '## Tested by fixtures only',
    'The model check has no invariant for these.',
    table(['Chapter', 'Requirements'], unproved),
  );
}
