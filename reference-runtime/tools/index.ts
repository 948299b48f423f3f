// Each part loads when it is first used, so that importing the runtime stays quick.
import type { WorkspaceOptions, WorkspaceTools } from './workspace-tools.js';
import type { WriteScope } from './write-scope.js';

export type { WorkspaceOptions, WorkspaceTools, WriteScope };

/** The four readers, and on request the two writers and a confined `run`. */
export async function workspaceTools(options: WorkspaceOptions): Promise<WorkspaceTools> {
  return (await import('./workspace-tools.js')).workspaceTools(options);
}

/** The judge that the writers use, for tools of your own. Each rule is `GLOB=allowed|partial-only|denied`. */
export async function writeScope(rules: readonly string[] = []): Promise<WriteScope> {
  return new (await import('./write-scope.js')).ScopeRules(rules);
}
