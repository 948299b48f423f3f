// What a child inherits. It can only ever have less than its parent.
import type {
  HookDefinition,
  Item,
  NamedAgent,
  RunResult,
  ToolDefinition,
  ToolResult,
} from '../../../schemas/generated/index.js';
import type { RunSetup, Share } from './run-setup.js';

export function agentOf(
  setup: RunSetup,
  { agent }: Readonly<Record<string, unknown>> = {},
): NamedAgent | undefined {
  return setup.agents?.find(({ name }) => name === agent);
}

/** AGENT-2: the parent's tools that the agent lists, or all of them if it has no list. */
export function toolsKept<Tool extends ToolDefinition>(
  tools: readonly Tool[] = [],
  agent: NamedAgent | undefined,
): Tool[] {
  return tools.filter(({ name }) => agent?.tools?.includes(name) ?? true);
}

/** DELEGATE-4: a stop hook judges the run's ending, and a child's report is not that. */
export function hooksKept<Hook extends HookDefinition>(hooks: readonly Hook[] = []): Hook[] {
  return hooks.filter(({ on }) => on !== 'stop');
}

/**
 * SKILL-5, DELEGATE-1, DELEGATE-3, AGENT-1, AGENT-4: a child's ceilings are its share, and it inherits the other
 * limits. It has no deadline of its own, because its parent's deadline ends it too.
 */
export function childSetup(parent: RunSetup, agent: NamedAgent | undefined, share?: Share): RunSetup {
  const {
    max_turns,
    max_input_tokens,
    max_output_tokens,
    max_cost_micro_usd,
    max_duration_ms,
    ...inherited
  } = parent.limits ?? {};
  const ceilings = Object.entries(share ?? {}).filter(([, ceiling]) => ceiling !== null);
  return {
    ...parent,
    model: { name: agent?.model ?? parent.model.name },
    tools: toolsKept(parent.tools, agent),
    hooks: hooksKept(parent.hooks),
    limits: { ...inherited, ...Object.fromEntries(ceilings) },
    output_schema: undefined,
    delegate: undefined,
    agents: undefined,
  };
}

const CHILD_INSTRUCTION =
  'Another agent has handed you this task. It sees only your last message, so put your whole report there.';

/** AGENT-1: the agent's instruction comes after the parent's. */
export function childInstructions(parent: string | undefined, agent: NamedAgent | undefined): string {
  return [parent, CHILD_INSTRUCTION, agent?.instructions].filter(Boolean).join('\n\n');
}

const CANNOT_WAIT = 'an approval was deferred, and a delegate cannot wait for one; make that call yourself';

/** DELEGATE-2, DELEGATE-10: the result of a `delegate` call. */
export function childReport({
  stop,
  turns = 0,
  output,
  conversation,
}: RunResult & { readonly conversation: readonly Item[] }): ToolResult {
  const text = output ?? conversation.findLast((item) => item.kind === 'text')?.text ?? '';
  const shown = stop.kind === 'awaiting-approval' ? { kind: stop.kind, reason: CANNOT_WAIT } : stop;
  return { output: { stop: shown, turns, text }, failed: stop.kind !== 'completed' };
}
