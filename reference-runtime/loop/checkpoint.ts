import type { Checkpoint, System } from '../../schemas/generated/index.js';
import { digestOf } from '../../schemas/load/canonical.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { summarise } from '../../schemas/load/explain.js';
import { conforms, problemsWith } from '../../schemas/load/validate.js';
import type { RunState } from './run-state.js';

/** All that an approval was given under. The endpoint, key and timing are left out: they may change with a restart. */
export function setupDigest({ setup, options }: RunState): string {
  const { timing: _timing, model, ...settings } = setup;
  return digestOf({ ...settings, model: model.name, instructions: options.instructions });
}

export function checkpointOf(run: RunState, system: System): Checkpoint {
  return {
    version: 1,
    setup_digest: setupDigest(run),
    system,
    items: [...run.conversation.items],
    elapsed_ms: Math.round(run.elapsedMs()),
  };
}

export function readCheckpoint(stored: unknown): Checkpoint {
  if (conforms('Checkpoint', stored)) return stored;
  throw new InputError({
    code: 'bad-checkpoint',
    cause: `this is not a checkpoint that can be resumed: ${summarise(problemsWith('Checkpoint', stored))}`,
    remedy: 'Pass the checkpoint exactly as the suspended run gave it.',
  });
}
