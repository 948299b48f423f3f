import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { NamedAgent, Skill } from '../../../schemas/generated/index.js';
import { load } from '../../../schemas/load/load.js';
import { loadAgents } from './agents.js';
import { loadSkills } from './skills.js';

export interface Plugin {
  readonly name: string;
  readonly skills: Skill[];
  readonly agents: NamedAgent[];
}

/** Reads a plugin's `skills/` and `agents/`, and names each `PLUGIN:NAME`. Nothing else in it is read or run. */
export function loadPlugin(directory: string): Plugin {
  const { name } = load('PluginManifest', join(directory, '.claude-plugin', 'plugin.json')).value;
  const part = (folder: string): string[] => [join(directory, folder)].filter((path) => existsSync(path));
  const prefixed = <Entry extends { name: string }>(entry: Entry): Entry => ({
    ...entry,
    name: `${name}:${entry.name}`,
  });
  return {
    name,
    skills: loadSkills(part('skills')).map(prefixed),
    agents: loadAgents(part('agents')).map(prefixed),
  };
}
