// What the loop's functions are given.
import type { RunParams, Skill, ToolDefinition } from '../../../schemas/generated/index.js';
import type { Problem } from '../../../schemas/load/explain.js';
import type { Target, WrittenCall } from './offer.js';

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

/** A call beside its tool, as the runtime and the judge both know it. */
export interface InspectedCall {
  readonly setup: RunSetup;
  readonly call: WrittenCall;
  readonly target: Target;
  /** The arguments, if they are a JSON object. */
  readonly value: Record<string, unknown> | undefined;
  readonly problems: readonly Problem[];
  /** The tools of the child, if the call starts one. */
  readonly childTools: readonly ToolDefinition[] | undefined;
}

/** A child's ceilings, or what is left of its parent's. Null is no bound. */
export type Share = Readonly<
  Record<'max_turns' | 'max_input_tokens' | 'max_output_tokens' | 'max_cost_micro_usd', number | null>
>;
