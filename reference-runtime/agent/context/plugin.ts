import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { NamedAgent, Skill } from '../../../schemas/generated/index.js';
import { load } from '../../../schemas/load/load.js';
import { firstOfEachName } from '../../../spec/loop/functions/offer.js';
import { loadAgents } from './agents.js';
import type { OnFault } from './folder.js';
import { readSkills, type SkillInFolder } from './skills.js';

export interface Plugin {
  readonly name: string;
  readonly skills: Skill[];
  readonly agents: NamedAgent[];
}

export function readPlugin(
  directory: string,
  onFault?: OnFault,
): Omit<Plugin, 'skills'> & { skills: SkillInFolder[] } {
  const { name } = load('PluginManifest', join(directory, '.claude-plugin', 'plugin.json')).value;
  const part = (folder: string): string[] => [join(directory, folder)].filter((path) => existsSync(path));
  const prefixed = <Entry extends { name: string }>(entry: Entry): Entry => ({
    ...entry,
    name: `${name}:${entry.name}`,
  });
  return {
    name,
    skills: readSkills(part('skills'), onFault).map((found) => ({ ...found, skill: prefixed(found.skill) })),
    agents: loadAgents(part('agents'), onFault).map(prefixed),
  };
}

/** Reads a plugin's `skills/` and `agents/`, and names each `PLUGIN:NAME`. Nothing else in it is read or run. */
export function loadPlugin(directory: string, onFault?: OnFault): Plugin {
  const plugin = readPlugin(directory, onFault);
  return { ...plugin, skills: firstOfEachName(plugin.skills.map(({ skill }) => skill)) };
}
