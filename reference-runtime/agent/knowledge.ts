// The skills, named agents and memories of a conversation.
import type { MemoryRecord, NamedAgent, Skill } from '../../schemas/generated/index.js';
import { firstOfEachName } from '../../spec/loop/functions/offer.js';
import { loadAgents } from './context/agents.js';
import { discoverAgents, discoverSkills } from './context/discovery.js';
import { loadMemories } from './context/memories.js';
import { readPlugin } from './context/plugin.js';
import { offerSkills, readSkills } from './context/skills.js';
import type { ExtensionContext } from './extension.js';

export interface Knowledge {
  readonly skills: Skill[];
  /** Real paths of the folders in which skills keep further files. */
  readonly skillFolders: string[];
  readonly agents: NamedAgent[];
  readonly memories: MemoryRecord[];
}

export function loadKnowledge({ settings, workspace, warn }: ExtensionContext): Knowledge {
  const { skillsDir = [], agentsDir = [], pluginDir = [], memoryDir, delegate, discovery = true } = settings;
  const onFault = (message: string): void => warn('context-file', message);
  const onNamedFault = settings.strictContext ? undefined : onFault;
  const plugins = pluginDir.map((folder) => readPlugin(folder, onNamedFault));
  if (agentsDir.length > 0 && !delegate) warn('agents-unused', 'named agents are only used with --delegate');
  const { skills, folders } = offerSkills([
    ...readSkills(skillsDir, onNamedFault),
    ...plugins.flatMap((plugin) => plugin.skills),
    ...(discovery ? discoverSkills(workspace, onFault) : []),
  ]);
  return {
    skills,
    skillFolders: folders,
    agents: firstOfEachName([
      ...loadAgents(agentsDir, onNamedFault),
      ...plugins.flatMap(({ agents }) => agents),
      ...(discovery && delegate ? discoverAgents(workspace, onFault) : []),
    ]),
    memories: memoryDir === undefined ? [] : loadMemories(memoryDir),
  };
}
