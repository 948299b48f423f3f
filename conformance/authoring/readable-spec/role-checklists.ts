// A checklist of the packs chapter's requirements for each role.
import { type Contents, checklistItem } from './contents.js';
import { blocks, link } from './markdown.js';

interface Role {
  readonly name: string;
  readonly title: string;
  readonly lead: string;
  /** Requirement ids under each heading. Without it, the role has the whole chapter, by capability. */
  readonly duties?: Readonly<Record<string, readonly string[]>>;
}

const ROLES: readonly Role[] = [
  {
    name: 'pack-author',
    title: 'pack author',
    lead: 'What every runtime will hold your pack to. Start from [the guide](../packs/build-a-pack.md).',
    duties: {
      'Pass `hcp lint`': ['PACK-1', 'PACK-2', 'PACK-3', 'PACK-11'],
      'Describe every input': ['EXEC-1', 'EXEC-2', 'EXEC-3'],
      'Choose each rule': ['EXEC-12', 'EXEC-5', 'EXEC-6', 'SENSE-8'],
      'Work within the limits': ['EXEC-11', 'EXEC-13', 'EXEC-15'],
      'Give each event a lasting key': ['SENSE-1', 'SENSE-4', 'SENSE-7'],
      'Know what a release costs your users': ['PACK-5', 'PACK-13'],
    },
  },
  {
    name: 'pack-runtime',
    title: 'pack runtime implementer',
    lead: 'Everything that a pack runtime must do. Start from [the guide](../packs/implement-a-runtime.md).',
  },
  {
    name: 'pack-host',
    title: 'pack host',
    lead: 'What a runtime can keep only if its host tells it the truth. Start from [the guide](../packs/hosts.md).',
    duties: {
      'Name the principal from your own sign-in': ['EXEC-4', 'EXEC-9', 'SENSE-3', 'PACK-9'],
      'Name the audience that will see the result': ['EXEC-5', 'SENSE-8'],
      'Ask a person, never the agent': ['EXEC-6', 'EXEC-7'],
      'Send every call through the runtime': ['EXEC-16', 'EXEC-17', 'EXEC-14'],
      'Offer what is available, and show why the rest is not': ['PACK-10', 'PACK-11'],
      'Pass webhooks on unchanged, and treat events as data': ['SENSE-4', 'SENSE-5', 'SENSE-7'],
    },
  },
];

const pageOf = ({ name }: Role): string => `checklist-${name}`;
const packsOf = ({ chapters }: Contents): Contents['chapters'][number] | undefined =>
  chapters.find(({ name }) => name === 'packs');

export function roleLinks(contents: Contents): string | undefined {
  const links = ROLES.map((role) => link(role.title, `${pageOf(role)}.md`));
  return packsOf(contents) && `For packs, each role has a checklist: ${links.join(', ')}.`;
}

/** Each page's name and text. */
export function roleChecklists(contents: Contents): [string, string][] {
  const requirements = packsOf(contents)?.requirements;
  if (!requirements) return [];
  const byCapability: Record<string, string[]> = {};
  for (const { id, capability } of requirements)
    byCapability[`\`${capability}\``] = [...(byCapability[`\`${capability}\``] ?? []), id];

  function item(id: string): string {
    const found = requirements?.find((each) => each.id === id);
    if (!found) throw new Error(`a role's checklist names ${id}, which the packs chapter lacks`);
    return checklistItem(found, contents);
  }
  return ROLES.map((role) => {
    const sections = Object.entries(role.duties ?? byCapability).flatMap(([heading, ids]) => [
      `## ${heading}`,
      ids.map(item).join('\n'),
    ]);
    return [pageOf(role), blocks(`# Checklist for a ${role.title}`, role.lead, ...sections)];
  });
}
