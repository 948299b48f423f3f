// The reference's own tools, as the portable capabilities name them.
import type { Roles, RunParams } from '../../../schemas/generated/index.js';

export const ROLES: Roles = {
  read: { tool: 'file_read', arguments: { path: '{{relative_path}}' } },
  edit: { tool: 'file_edit', arguments: { path: '{{relative_path}}', old: '{{old}}', new: '{{new}}' } },
  write: { tool: 'file_write', arguments: { path: '{{relative_path}}', text: '{{content}}' } },
  shell: { tool: 'run', arguments: { argv: ['sh', '-c', '{{command}}'] } },
  delegate: { tool: 'delegate', arguments: { task: '{{task}}' } },
};

/** Turns on the tools that the run's roles need, unless the run has settings of its own for them. */
export function withRoles(params: RunParams): RunParams {
  const { roles = [], builtin, delegate } = params;
  const usesWorkspace = roles.some((role) => role !== 'delegate' && role !== 'answer');
  const programs = roles.includes('shell') ? ['sh'] : [];
  return {
    ...params,
    builtin: builtin ?? (usesWorkspace ? { write: true, programs } : undefined),
    delegate: delegate ?? (roles.includes('delegate') ? {} : undefined),
  };
}
