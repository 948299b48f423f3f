import { realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Skill } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readFrontMatter } from '../../../schemas/load/front-matter.js';
import { validated } from '../../../schemas/load/load.js';
import { firstOfEachName } from '../../../spec/loop/functions/offer.js';
import { type OnFault, pathsIn, readEach } from './folder.js';
import { readLooseFrontMatter } from './loose-front-matter.js';

const isSkillFile = (file: string): boolean => basename(file).toLowerCase() === 'skill.md';

export function skillFilesIn(directory: string): string[] {
  const paths = pathsIn(directory);
  const stray = paths.find(isSkillFile);
  if (stray) {
    const cause = 'this directory is one skill, not a directory of skills';
    throw new InputError({
      code: 'not-skills',
      file: directory,
      cause,
      remedy: 'Name the directory above it.',
    });
  }
  const folders = paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  return folders.flatMap((folder) => pathsIn(folder).find(isSkillFile) ?? []);
}

export interface SkillInFolder {
  readonly skill: Skill;
  /** A real path. Absent if the skill has no other files. */
  readonly folder?: string;
}

export function readSkill(file: string, isLoose: boolean): SkillInFolder[] {
  const { source, body } = isLoose ? readLooseFrontMatter(file) : readFrontMatter(file);
  // The schema is open, so it would take `Name` for one more key to ignore.
  const value = isRecord(source.value)
    ? Object.fromEntries(Object.entries(source.value).map(([key, field]) => [key.toLowerCase(), field]))
    : source.value;
  const matter = validated('SkillFrontMatter', { ...source, value }).value;
  if (matter['disable-model-invocation']) return [];
  const skill = {
    name: matter.name ?? basename(dirname(file)),
    description: matter.description.trim(),
    body,
  };
  const folder = dirname(realpathSync(file));
  return [pathsIn(folder).length > 1 ? { skill, folder } : { skill }];
}

export const readSkills = (directories: readonly string[], onFault?: OnFault): SkillInFolder[] =>
  readEach(directories.flatMap(skillFilesIn), (file) => readSkill(file, onFault !== undefined), onFault);

/** Reads each `NAME/SKILL.md`. Of two skills with one name, the first is kept. */
export function loadSkills(directories: readonly string[], onFault?: OnFault): Skill[] {
  return firstOfEachName(readSkills(directories, onFault).map(({ skill }) => skill));
}

/** Each body ends by saying where the skill's other files are. The file tools must be allowed to read those `folders`. */
export function offerSkills(found: readonly SkillInFolder[]): { skills: Skill[]; folders: string[] } {
  const kept = firstOfEachName(found.map(({ skill, folder }) => ({ ...skill, folder })));
  return {
    skills: kept.map(({ folder, ...skill }) =>
      folder
        ? {
            ...skill,
            body: `${skill.body}\n\nThis skill's own files are in ${folder} and are read by their full paths.`,
          }
        : skill,
    ),
    folders: kept.flatMap(({ folder }) => folder ?? []),
  };
}
