// From a call by role to a call of the runtime's own tool.
import { posix } from 'node:path';
import type { Role, RoleCall } from '../../../../schemas/generated/index.js';
import { isRecord } from '../../../../schemas/load/canonical.js';
import { parseOr } from '../../../model/kit/inspection.js';
import { fillData, type Values } from '../../kit/template.js';

const prefixed = (prefix: string, text: unknown): string[] =>
  String(text)
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => prefix + line);

/** The change in the format of OpenAI's `apply_patch` tool. It replaces whole lines. */
function patchOf(role: Role, path: string, given: Values): string {
  const change =
    role === 'edit'
      ? [`*** Update File: ${path}`, '@@', ...prefixed('-', given.old), ...prefixed('+', given.new)]
      : [`*** Add File: ${path}`, ...prefixed('+', given.content)];
  return ['*** Begin Patch', ...change, '*** End Patch'].join('\n');
}

export function roleArguments(role: Role, template: RoleCall, given: Values, workspace: string): unknown {
  if (typeof given.path !== 'string') return fillData(template.arguments, given);
  const path = posix.join(workspace, given.path);
  return fillData(template.arguments, {
    ...given,
    path,
    relative_path: given.path,
    patch: patchOf(role, path, given),
  });
}

/** `result` is the text of the first call's result. */
export function followUpArguments(template: unknown, result: string): unknown {
  const fields = parseOr(result, {});
  const entries = Object.entries(isRecord(fields) ? fields : {});
  return fillData(template, Object.fromEntries(entries.map(([key, value]) => [`result.${key}`, value])));
}
