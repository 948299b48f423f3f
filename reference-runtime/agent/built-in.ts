// The parts that the settings themselves ask for.
import type { MemoryRecord, NamedAgent, Skill } from '../../schemas/generated/index.js';
import { connectMcp, workspaceTools } from '../tools/index.js';
import { loadAgents, loadMemories, loadPlugin, loadSkills } from './context/index.js';
import type { Extension } from './extension.js';
import { loadHookFile } from './hook-files/hook-file.js';
import type { AgentSettings, Warn } from './settings.js';

const files: Extension = ({ workspace, settings }) =>
  workspaceTools({
    workspace,
    write: settings.write,
    programs: settings.allowProgram,
    write_scope: settings.writeScope,
    scope_announce: settings.scopeAnnounce,
  });

const hooks: Extension = ({ workspace, settings }) =>
  settings.hooks === undefined ? undefined : { hooks: loadHookFile(settings.hooks, { workspace }) };

const mcp: Extension = async ({ settings, addSecret }) => {
  const servers = await connectMcp(settings.mcpProfile ?? [], addSecret);
  return { tools: servers.tools, announce: { mcp: servers.announce }, close: () => servers.close() };
};

export const BUILT_IN_PARTS: readonly Extension[] = [files, hooks, mcp];

export function loadKnowledge(
  { skillsDir = [], agentsDir = [], pluginDir = [], memoryDir, delegate }: AgentSettings,
  warn: Warn,
): { skills: Skill[]; agents: NamedAgent[]; memories: MemoryRecord[] } {
  const plugins = pluginDir.map((folder) => loadPlugin(folder));
  if (agentsDir.length > 0 && !delegate) warn('agents-unused', 'named agents are only used with --delegate');
  return {
    skills: [...loadSkills(skillsDir), ...plugins.flatMap(({ skills }) => skills)],
    agents: [...loadAgents(agentsDir), ...plugins.flatMap(({ agents }) => agents)],
    memories: memoryDir === undefined ? [] : loadMemories(memoryDir),
  };
}
