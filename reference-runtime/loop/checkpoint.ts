import type { Checkpoint, System } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { summarise } from '../../schemas/load/explain.js';
import { conforms, problemsWith } from '../../schemas/load/validate.js';
import { setupDigest } from '../../spec/loop/functions/setup-digest.js';
import type { RunState } from './run-state.js';

export function checkpointOf(run: RunState, system: System): Checkpoint {
  return {
    version: 1,
    setup_digest: setupDigest(run.setup, run.options.instructions),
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
