// Which hooks apply, and what would refuse a run.
import type { HookDefinition, HookPoint } from '../../../schemas/generated/index.js';
import { memoryFaults } from './memories.js';
import { offerOf } from './offer.js';
import type { RunSetup } from './run-setup.js';

export const POINTS: readonly string[] = ['before-call', 'after-call', 'stop'] satisfies HookPoint[];

export function hooksAt<Hook extends HookDefinition>(
  hooks: readonly Hook[] = [],
  point: HookPoint,
  tool = '',
): Hook[] {
  return hooks.filter((hook) => hook.on === point && (hook.tools?.includes(tool) ?? true));
}

/** ANSWER-5, VERB-5: what is wrong with the tools, if something is. */
export function toolFault(setup: RunSetup): string | null {
  if (setup.output_schema && setup.output_schema.type !== 'object') {
    return 'the output schema must have "type": "object"; wrap the value in a property';
  }
  const names = offerOf(setup).callable.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated === undefined) return null;
  return `two tools are named "${repeated}" (the loop's own count too); rename one`;
}

/** HOOK-1: what is wrong with the hooks, if something is. */
export function hookFault({ hooks = [] }: RunSetup): string | null {
  for (const { name, on, tools } of hooks) {
    if (!POINTS.includes(on)) return `hook "${name}" is on "${on}"; use before-call, after-call or stop`;
    if (on === 'stop' && tools) return `hook "${name}" is on stop, which has no call; remove its "tools"`;
  }
  return null;
}

export function memoryFault({ memories = [] }: RunSetup): string | null {
  const [first] = memoryFaults(memories);
  return first ? `${first.cause}. ${first.remedy}` : null;
}
