// From a run's settings to the facts that the charts decide on. The runtime and the judge share it.

import type { Limits, ToolResult, Usage } from '../../schemas/generated/index.js';
import type { Problem } from '../../schemas/load/explain.js';
import { checkerFor, type UserSchema } from '../../schemas/load/user-schema.js';
import { calculate } from '../kit/signals.js';
import { agentOf, toolsKept } from './functions/child-setup.js';
import {
  ANSWER_TOOL,
  DELEGATE_TOOL,
  type OfferedTool,
  offerOf,
  parseArguments,
  targetOf,
  type WrittenCall,
} from './functions/offer.js';
import type { InspectedCall, RunSetup } from './functions/run-setup.js';
import { hooksAt } from './functions/setup-checks.js';
import {
  CALL_FACTS,
  type CallFacts,
  type EventOfType,
  type LoopSettings,
  loopSignals,
  RESULT_FACTS,
  type Reply,
  SETTINGS,
  SPEND,
  type Spend,
} from './signals.js';

export { ANSWER_TOOL, hooksAt, type InspectedCall, type LoopSettings, parseArguments, type RunSetup };

export const offeredTools = (setup: RunSetup): readonly OfferedTool[] => offerOf(setup).offered;

/** AGENT-4: the settings that the `loop` chart begins with, for a run or a child. */
export function loopSettings(setup: RunSetup): LoopSettings {
  return calculate(SETTINGS, setup);
}

/** The `limits` of a run that has these settings. */
export function limitsOf(settings: Partial<LoopSettings>): Limits {
  return Object.fromEntries(
    Object.entries(SETTINGS).flatMap(([name, { limit }]) => {
      const value = settings[name as keyof LoopSettings] ?? null;
      return limit && value !== null ? [[limit, value]] : [];
    }),
  );
}

export function spendOf(setup: RunSetup, model: string, usage: Usage | undefined): Spend {
  return calculate(SPEND, { setup, model, usage });
}

export function repliedEvent(reply: Reply): EventOfType<'model.replied'> {
  return { type: 'model.replied', ...calculate(loopSignals.events['model.replied'].fields, reply) };
}

export function finishedEvent(result: ToolResult): EventOfType<'tool.finished'> {
  return { type: 'tool.finished', ...calculate(RESULT_FACTS, result) };
}

/** With any of these, a schema may allow fields that its `properties` do not list. */
export const OPENING_KEYWORDS = [
  'additionalProperties',
  'unevaluatedProperties',
  'allOf',
  'anyOf',
  'oneOf',
  '$ref',
];

/** A field that a schema does not declare is refused, unless the schema says what to do with one. */
function argumentProblems(schema: UserSchema, value: unknown): Problem[] {
  const isSilent = 'properties' in schema && !OPENING_KEYWORDS.some((keyword) => keyword in schema);
  try {
    return checkerFor(isSilent ? { ...schema, additionalProperties: false } : schema)(value);
  } catch (error) {
    return [{ path: [], code: 'bad-schema', cause: `the tool's own schema is broken (${String(error)})` }];
  }
}

/** GATE-4, AGENT-3: checks a call against its tool, and gives the facts that the `tool-call` chart decides on. */
export function inspectCall(
  setup: RunSetup,
  call: WrittenCall,
): { readonly facts: CallFacts; readonly problems: readonly Problem[] } {
  const target = targetOf(setup, call);
  const { tool, name } = target;
  const value = parseArguments(target.arguments);
  const problems = tool && value ? argumentProblems(tool.input_schema, value) : [];
  const delegates = tool?.risk === null && name === DELEGATE_TOOL;
  const childTools = delegates ? toolsKept(setup.tools, agentOf(setup, value)) : undefined;
  return { facts: calculate(CALL_FACTS, { setup, call, target, value, problems, childTools }), problems };
}
