// The parts that the settings themselves ask for.
import type { MemoryRecord, NamedAgent, Skill } from '../../schemas/generated/index.js';
import { workspaceTools } from '../tools/index.js';
import type { Extension } from './extension.js';
import type { AgentSettings } from './settings.js';

const files: Extension = ({ workspace, settings }) =>
  workspaceTools({
    workspace,
    write: settings.write,
    programs: settings.allowProgram,
    write_scope: settings.writeScope,
    scope_announce: settings.scopeAnnounce,
  });

export const BUILT_IN_PARTS: readonly Extension[] = [files];

export async function loadKnowledge(
  _settings: AgentSettings,
): Promise<{ skills: Skill[]; agents: NamedAgent[]; memories: MemoryRecord[] }> {
  return { skills: [], agents: [], memories: [] };
}
