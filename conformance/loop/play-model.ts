import type { ModelRequest, Reply, Script } from '../model/exchange.js';
import type { Exchange } from './observation.js';
import type { Scene } from './scene.js';
import { replyOf } from './script.js';

const refusal = (message: string): Reply => ({ kind: 'rejection', status: 400, message });

/** Plays the model for one run. */
export function playModel({ plan, ledger, observe, cancelAt }: Scene): Script {
  const turns = plan.model.flatMap((turn, index) =>
    Array.from({ length: turn.times ?? 1 }, (_, repetition) => ({
      turn,
      path: [...plan.path, 'model', index],
      repetition,
    })),
  );
  const remaining = turns.values();

  function open(request: ModelRequest, reply: Reply, scripted?: Exchange['scripted']): () => void {
    const exchange = { request, reply, scripted, calls: ledger.enter(reply), at: performance.now() };
    observe({ kind: 'model-request', exchange });
    return () => observe({ kind: 'model-reply', exchange });
  }

  return {
    refused: (request) => open(request, refusal(request.violations[0]?.message ?? ''))(),
    reply(request) {
      const { value: scripted } = remaining.next();
      const reply = scripted ? replyOf(scripted.turn) : refusal('This conversation has no further reply.');
      const release = open(request, reply, scripted);
      const cancel = cancelAt('model');
      if (cancel && reply.kind === 'answer') {
        return { ...reply, hold: { at: plan.cancel?.at ?? 'midway', until: () => cancel().then(release) } };
      }
      if (cancel)
        return cancel()
          .then(release)
          .then(() => reply);
      release();
      const cancelInBackOff = (reply.kind === 'rejection' || reply.fault) && cancelAt('back-off');
      if (cancelInBackOff) setImmediate(cancelInBackOff);
      return reply;
    },
  };
}
