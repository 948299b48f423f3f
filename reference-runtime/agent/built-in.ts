// The parts that the settings themselves ask for.
import { connectMcp, type WorkspaceOptions, workspaceTools } from '../tools/index.js';
import { INSTRUCTION_FILES } from './context/project-instructions.js';
import type { Extension } from './extension.js';
import { loadHookFile } from './hook-files/hook-file.js';

const files =
  (more: Partial<WorkspaceOptions>): Extension =>
  ({ workspace, settings }) =>
    workspaceTools({
      workspace,
      write: settings.write,
      programs: settings.allowProgram,
      write_scope: settings.writeScope,
      scope_announce: settings.scopeAnnounce,
      gitignore: settings.gitignore,
      exact_writes: settings.exactWrites,
      instruction_files: settings.projectInstructions === false ? [] : INSTRUCTION_FILES,
      ...more,
    });

const hooks: Extension = ({ workspace, settings }) =>
  settings.hooks === undefined ? undefined : { hooks: loadHookFile(settings.hooks, { workspace }) };

const mcp: Extension = async ({ settings, addSecret }) => {
  const servers = await connectMcp(settings.mcpProfile ?? [], addSecret);
  return { tools: servers.tools, announce: { mcp: servers.announce }, close: () => servers.close() };
};

/** `more` is for the file tools, and does not come from the settings. */
export const builtInParts = (more: Partial<WorkspaceOptions>): Extension[] => [files(more), hooks, mcp];
