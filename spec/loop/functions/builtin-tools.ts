// What the gates need to know of a runtime's own workspace tools. Their schemas and wording are the runtime's.
import type { BuiltinTools, ToolDefinition } from '../../../schemas/generated/index.js';

type Envelope = Pick<ToolDefinition, 'name' | 'risk' | 'mutates'>;

export function builtinEnvelopes(builtin: BuiltinTools | undefined): Envelope[] {
  if (!builtin) return [];
  const writers = builtin.write ? ['file_write', 'file_edit'] : [];
  const runners = builtin.programs?.length ? ['run'] : [];
  return [
    ...['file_read', 'dir_list', 'search', 'find'].map(
      (name): Envelope => ({ name, risk: 'low', mutates: false }),
    ),
    ...writers.map((name): Envelope => ({ name, risk: 'medium', mutates: true })),
    ...runners.map((name): Envelope => ({ name, risk: 'high', mutates: true })),
  ];
}
