// From a run's settings to the facts that the charts decide on. The runtime and the judge share it.

import type {
  HookDefinition,
  HookPoint,
  Risk,
  RunParams,
  Skill,
  Usage,
} from '../../../schemas/generated/index.js';
import type { Problem } from '../../../schemas/load/explain.js';
import { checkerFor, type UserSchema } from '../../../schemas/load/user-schema.js';
import { conforms } from '../../../schemas/load/validate.js';
import { byteLength } from '../../history/text.js';
import type { CallFacts, Spend } from '../signals.js';
import { highestRisk } from './calculations.js';
import { agentOf, toolsKept } from './child-setup.js';
import { DEFAULT_CHILD_TURNS, DEFAULT_CHILDREN_AT_ONCE, DEFAULT_TIMING } from './limits.js';
import { memoryFaults } from './memories.js';
import {
  ANSWER_TOOL,
  DELEGATE_TOOL,
  type OfferedTool,
  offerOf,
  parseArguments,
  targetOf,
  type WrittenCall,
} from './offer.js';
import { priceOf, ratesOf } from './price.js';

export { ANSWER_TOOL, parseArguments };

export type RunSetup = Pick<
  RunParams,
  | 'tools'
  | 'limits'
  | 'timing'
  | 'approver'
  | 'approve_up_to'
  | 'hooks'
  | 'prices'
  | 'context_window'
  | 'output_schema'
  | 'surface'
  | 'delegate'
  | 'agents'
  | 'memories'
> & {
  readonly model: { readonly name: string };
  readonly skills?: readonly Pick<Skill, 'name' | 'description'>[];
  /** The tools that have a scope. */
  readonly scoped_tools?: readonly string[];
};

export type LoopSettings = {
  readonly max_turns: number | null;
  readonly max_input_tokens: number | null;
  readonly max_output_tokens: number | null;
  readonly max_cost: number | null;
  readonly max_duration_ms: number | null;
  readonly max_retries: number;
  readonly back_off_ms: number;
  readonly context_window: number | null;
  readonly model_priced: boolean;
  readonly wants_answer: boolean;
  readonly has_approver: boolean;
  readonly approve_up_to: Risk;
  readonly has_hooks: boolean;
  readonly stop_hooks: number;
  readonly child_turns: number;
  readonly max_children: number;
  /** Each of these says what is wrong, if something is. */
  readonly tool_fault: string | null;
  readonly hook_fault: string | null;
  readonly memory_fault: string | null;
};

export const offeredTools = (setup: RunSetup): readonly OfferedTool[] => offerOf(setup).offered;

export function hooksAt<Hook extends HookDefinition>(
  hooks: readonly Hook[] = [],
  point: HookPoint,
  tool = '',
): Hook[] {
  return hooks.filter((hook) => hook.on === point && (hook.tools?.includes(tool) ?? true));
}

function toolFault(setup: RunSetup): string | null {
  if (setup.output_schema && setup.output_schema.type !== 'object') {
    return 'the output schema must have "type": "object"; wrap the value in a property';
  }
  const names = offerOf(setup).callable.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated === undefined) return null;
  return `two tools are named "${repeated}" (the loop's own count too); rename one`;
}

function hookFault({ hooks = [] }: RunSetup): string | null {
  for (const { name, on, tools } of hooks) {
    if (!conforms('HookPoint', on))
      return `hook "${name}" is on "${on}"; use before-call, after-call or stop`;
    if (on === 'stop' && tools) return `hook "${name}" is on stop, which has no call; remove its "tools"`;
  }
  return null;
}

export function loopSettings(setup: RunSetup): LoopSettings {
  const { limits = {}, hooks = [], memories = [] } = setup;
  const [badMemory] = memoryFaults(memories);
  return {
    max_turns: limits.max_turns ?? null,
    max_input_tokens: limits.max_input_tokens ?? null,
    max_output_tokens: limits.max_output_tokens ?? null,
    max_cost: limits.max_cost_micro_usd ?? null,
    max_duration_ms: limits.max_duration_ms ?? null,
    max_retries: setup.timing?.max_retries ?? DEFAULT_TIMING.max_retries,
    back_off_ms: setup.timing?.back_off_ms ?? DEFAULT_TIMING.back_off_ms,
    context_window: setup.context_window ?? null,
    model_priced: ratesOf(setup.prices, setup.model.name) !== undefined,
    wants_answer: setup.output_schema !== undefined,
    has_approver: setup.approver === true,
    approve_up_to: setup.approve_up_to ?? 'low',
    has_hooks: hooks.length > 0,
    stop_hooks: hooksAt(hooks, 'stop').length,
    child_turns: setup.delegate?.max_turns ?? DEFAULT_CHILD_TURNS,
    max_children: setup.delegate?.parallel ?? DEFAULT_CHILDREN_AT_ONCE,
    tool_fault: toolFault(setup),
    hook_fault: hookFault(setup),
    memory_fault: badMemory ? `${badMemory.cause}. ${badMemory.remedy}` : null,
  };
}

export function countsOf(usage: Usage | undefined): Omit<Spend, 'cost'> {
  return {
    input_tokens: usage?.input_tokens ?? null,
    output_tokens: usage?.output_tokens ?? null,
    cached_input_tokens: usage?.cached_input_tokens ?? null,
    cache_creation_input_tokens: usage?.cache_creation_input_tokens ?? null,
  };
}

export function spendOf(setup: RunSetup, reportedModel: string, usage: Usage | undefined): Spend {
  return { ...countsOf(usage), cost: priceOf(setup.prices, reportedModel, usage) };
}

export function answerCallOf(setup: RunSetup, calls: readonly { readonly name: string }[]): number | null {
  const index = setup.output_schema ? calls.findIndex(({ name }) => name === ANSWER_TOOL) : -1;
  return index < 0 ? null : index;
}

const OPENING_KEYWORDS = ['additionalProperties', 'unevaluatedProperties', 'allOf', 'anyOf', 'oneOf', '$ref'];

/** A field that a schema does not declare is refused, unless the schema says what to do with one. */
function argumentProblems(schema: UserSchema, value: unknown): Problem[] {
  const isSilent = 'properties' in schema && !OPENING_KEYWORDS.some((keyword) => keyword in schema);
  try {
    return checkerFor(isSilent ? { ...schema, additionalProperties: false } : schema)(value);
  } catch (error) {
    return [{ path: [], code: 'bad-schema', cause: `the tool's own schema is broken (${String(error)})` }];
  }
}

export function inspectCall(
  setup: RunSetup,
  call: WrittenCall,
): { readonly facts: CallFacts; readonly problems: readonly Problem[] } {
  const { tool, name, routed, ...target } = targetOf(setup, call);
  const value = parseArguments(target.arguments);
  const problems = tool && value ? argumentProblems(tool.input_schema, value) : [];
  const delegates = tool?.risk === null && name === DELEGATE_TOOL;
  const reach = delegates ? toolsKept(setup.tools, agentOf(setup, value)) : [];
  const facts: CallFacts = {
    published: tool !== undefined,
    routed,
    argument_bytes: byteLength(call.arguments),
    well_formed: value !== undefined,
    valid: problems.length === 0,
    risk: tool?.risk ?? null,
    mutates: tool?.mutates || reach.some(({ mutates }) => mutates),
    delegates,
    child_risk: highestRisk(reach.map(({ risk }) => risk)),
    scoped: setup.scoped_tools?.includes(name) ?? false,
    before_hooks: hooksAt(setup.hooks, 'before-call', name).length,
    after_hooks: hooksAt(setup.hooks, 'after-call', name).length,
  };
  return { facts, problems };
}
