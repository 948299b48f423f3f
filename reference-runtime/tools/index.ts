// The heavy parts load when first used, so that importing the runtime stays quick.

import type { WriteScope } from './files/write-scope.js';
import type { McpTools } from './mcp/publish.js';
import type { WorkspaceOptions, WorkspaceTools } from './workspace-tools.js';

export type { McpTools, WorkspaceOptions, WorkspaceTools, WriteScope };

/** The four readers, and on request the two writers and a confined `run`. */
export async function workspaceTools(options: WorkspaceOptions): Promise<WorkspaceTools> {
  return (await import('./workspace-tools.js')).workspaceTools(options);
}

/** The check that the file-writing tools use, for tools of your own. Each rule is `GLOB=allowed|partial-only|denied`. */
export async function writeScope(rules: readonly string[] = []): Promise<WriteScope> {
  return new (await import('./files/write-scope.js')).ScopeRules(rules);
}

/** Starts each profile's server. Throws an InputError, with no server left running, if one is not as reviewed. */
export async function connectMcp(
  profileFiles: readonly string[],
  addSecret?: (secret: string) => void,
): Promise<McpTools> {
  if (profileFiles.length === 0) return { tools: [], announce: [], close: async () => {} };
  return (await import('./mcp/publish.js')).connectMcp(profileFiles, addSecret);
}
