// How a run opens and closes, as its host sees it.

import type { Stop, System, Usage } from '../../schemas/generated/index.js';
import { digestOf } from '../../schemas/load/canonical.js';
import { offeredTools } from '../../spec/loop/setup.js';
import type { LoopEffects, Spend } from '../../spec/loop/signals.js';
import { checkpointOf } from './checkpoint.js';
import type { RunOutcome } from './options.js';
import type { RunState } from './run-state.js';

const WARNINGS: Readonly<Record<string, string>> = {
  'summary-failed': 'the conversation was not summarised',
  'unpublished-tool': 'no such tool was offered',
  'unpublished-tool-routed': 'the tool is behind the verbs, and is treated as if it had been invoked',
};

const NO_DELEGATION = {
  tool: 'delegate',
  reason: 'agents were given, but delegation is off. Turn it on to use them.',
};

export function warn(run: RunState, code: string): void {
  run.emit({ kind: 'warning', code, message: [WARNINGS[code], run.trouble].filter(Boolean).join(': ') });
}

export function announceStart({ options, setup, emit }: RunState): void {
  emit({
    ...options.announce,
    kind: 'started',
    model: options.model.name,
    published_tools: offeredTools(setup).map(({ name }) => name),
    operations: [...new Set(setup.tools?.flatMap(({ operation }) => operation ?? []))],
    withheld: [
      ...(options.withheld ?? []),
      ...(options.agents?.length && !options.delegate ? [NO_DELEGATION] : []),
    ],
    skills: options.skills?.map(({ name }) => name) ?? [],
    memories: options.memories?.map(({ id }) => id) ?? [],
    agents: options.agents?.map(({ name }) => name) ?? [],
  });
  if (setup.prices) emit({ kind: 'rates', source: setup.prices.source, as_of: setup.prices.as_of });
}

/** `late` says that the run is ending. The messages then wait in the conversation for the next prompt. */
export function takeMessages(run: RunState, late: boolean): void {
  const messages = run.steering.take();
  for (const text of messages) run.prompts.push(run.conversation.addPrompt(text));
  for (const text of messages) run.emit({ kind: 'steered', text, late });
}

export function usageOf(spend: Spend): Usage | undefined {
  const { input_tokens, output_tokens, cached_input_tokens, cache_creation_input_tokens } = spend;
  if (input_tokens === null || output_tokens === null) return undefined;
  return {
    input_tokens,
    output_tokens,
    ...(cached_input_tokens !== null && { cached_input_tokens }),
    ...(cache_creation_input_tokens !== null && { cache_creation_input_tokens }),
  };
}

function outputOf(run: RunState, { kind }: Stop): RunOutcome['output'] {
  if (run.setup.output_schema) return kind === 'completed' ? run.answer : undefined;
  return kind === 'completed' || kind === 'provider-incomplete' ? run.text : undefined;
}

export function outcomeOf(
  run: RunState,
  { turns, ...ending }: LoopEffects['finish'],
  system: System,
): RunOutcome {
  if (!ending.stop) throw new Error('the charts ended the run without a stop');
  const stop = Object.fromEntries(
    Object.entries(ending.stop).filter(([, field]) => field !== null),
  ) as unknown as Stop;
  run.steering.close();
  const checkpoint = stop.kind === 'awaiting-approval' ? checkpointOf(run, system) : undefined;
  takeMessages(run, true);
  if (stop.kind === 'failed') stop.message = run.trouble;
  if (checkpoint) stop.checkpoint_id = digestOf(checkpoint).slice(0, 16);
  else if (stop.kind === 'refused') run.emit({ kind: 'refused', reason: stop.reason ?? '' });
  else run.emit({ kind: 'finished', stop, turns });
  const { prices } = run.setup;
  const output = outputOf(run, stop);
  const usage = usageOf(ending);
  return {
    stop,
    turns,
    ...(output !== undefined && { output }),
    ...(usage && { usage }),
    ...(prices &&
      ending.cost !== null && {
        cost: { micro_usd: ending.cost, source: prices.source, as_of: prices.as_of },
      }),
    ...(checkpoint && { checkpoint: { ...checkpoint } }),
    conversation: run.conversation.items,
  };
}
