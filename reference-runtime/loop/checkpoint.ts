import type { Checkpoint, Item, System } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { summarise } from '../../schemas/load/explain.js';
import { conforms, problemsWith } from '../../schemas/load/validate.js';
import { isSummary } from '../../spec/history/compaction.js';
import { setupDigest } from '../../spec/loop/functions/setup-digest.js';
import type { RunState } from './run-state.js';

export function checkpointOf(run: RunState, system: System): Checkpoint {
  return {
    version: 1,
    setup_digest: setupDigest(run.setup, run.options.instructions),
    system,
    items: [...run.conversation.items],
    prompts: run.prompts.map((prompt) => run.conversation.items.indexOf(prompt)),
    messages: run.steering.take(),
    elapsed_ms: Math.round(run.elapsedMs()),
  };
}

export function promptsIn({ items, prompts }: Checkpoint): Item[] {
  const positions = prompts ?? [items.findLastIndex((item) => item.kind === 'user' && !isSummary(item))];
  return positions.flatMap((position) => items[position] ?? []);
}

export function readCheckpoint(stored: unknown): Checkpoint {
  if (conforms('Checkpoint', stored)) return stored;
  throw new InputError({
    code: 'bad-checkpoint',
    cause: `this is not a checkpoint that can be resumed: ${summarise(problemsWith('Checkpoint', stored))}`,
    remedy: 'Pass the checkpoint exactly as the suspended run gave it.',
  });
}
