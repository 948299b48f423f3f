import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Skill } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readFrontMatter } from '../../../schemas/load/front-matter.js';
import { validated } from '../../../schemas/load/load.js';
import { firstOfEachName } from '../../../spec/loop/functions/offer.js';
import { pathsIn, readEach } from './folder.js';

const isSkillFile = (file: string): boolean => basename(file).toLowerCase() === 'skill.md';

function skillFilesIn(directory: string): string[] {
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

function readSkill(file: string): Skill[] {
  const { source, body } = readFrontMatter(file);
  // The schema is open, so it would take `Name` for one more key to ignore.
  const value = isRecord(source.value)
    ? Object.fromEntries(Object.entries(source.value).map(([key, field]) => [key.toLowerCase(), field]))
    : source.value;
  const matter = validated('SkillFrontMatter', { ...source, value }).value;
  if (matter['disable-model-invocation']) return [];
  return [{ name: matter.name ?? basename(dirname(file)), description: matter.description.trim(), body }];
}

/** Reads each `NAME/SKILL.md`. Of two skills with one name, the first is kept. */
export function loadSkills(directories: readonly string[]): Skill[] {
  return firstOfEachName(readEach(directories.flatMap(skillFilesIn), readSkill));
}
