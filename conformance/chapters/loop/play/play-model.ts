import type { RunSetup } from '../../../../spec/loop/setup.js';
import type { ModelRequest, Reply, Script } from '../../../model/kit/exchange.js';
import type { Exchange } from '../case/observation.js';
import { scriptsOf } from '../case/runs.js';
import { replyOf } from '../case/script.js';
import type { RunContext } from './run-context.js';
import { splitBarrier } from './split-barrier.js';

const refusal = (message: string): Reply => ({ kind: 'rejection', status: 400, message });

function watched(reply: Reply): { reply: Reply; closed?: Promise<void> } {
  if (reply.kind !== 'answer' || reply.fault?.kind !== 'stall') return { reply };
  let onClose = (): void => {};
  const closed = new Promise<void>((resolve) => {
    onClose = resolve;
  });
  return { reply: { ...reply, onClose }, closed };
}

const firstPrompt = ({ history: [first] }: ModelRequest): string =>
  first?.kind === 'user' ? first.text : '';

/** Plays the model for one run and its children. `opening` is the first prompt of the run's conversation. */
export function playModel(
  { plan, runtime, matcher, observe, cancelAt }: RunContext,
  setup: RunSetup,
  opening: string,
): Script {
  const remaining = new Map(
    scriptsOf(plan).map(({ child, turns, path }) => {
      const each = turns.flatMap((turn, index) =>
        Array.from({ length: turn.times ?? 1 }, (_, repetition) => ({
          turn,
          path: [...plan.path, ...path, index],
          repetition,
        })),
      );
      return [child, each.values()];
    }),
  );
  const onSplit = splitBarrier(runtime);
  const tasks = Object.keys(plan.children ?? {}).sort((one, other) => other.length - one.length);

  // A request for the parent's summary quotes its calls, and so their tasks.
  function childIn(request: ModelRequest): string | undefined {
    const prompt = firstPrompt(request);
    return prompt.includes(opening) ? undefined : tasks.find((task) => prompt.includes(task));
  }

  function open(
    request: ModelRequest,
    reply: Reply,
    scripted?: Exchange['scripted'],
    closed?: Promise<void>,
  ): () => void {
    const child = childIn(request);
    const exchange = {
      request,
      reply,
      scripted,
      closed,
      child,
      calls: matcher.add(reply, setup, child),
      at: performance.now(),
    };
    observe({ kind: 'model-request', exchange });
    return () => observe({ kind: 'model-reply', exchange });
  }

  return {
    refused: (request) => open(request, refusal(request.violations[0]?.message ?? ''))(),
    reply(request) {
      const child = childIn(request);
      const scripted = remaining.get(child)?.next().value;
      const { reply, closed } = watched(
        scripted
          ? {
              ...replyOf(scripted.turn, request.credential?.secret),
              ...(scripted.turn.chunk_bytes && { onSplit }),
            }
          : refusal('This conversation has no further reply.'),
      );
      const release = open(request, reply, scripted, closed);
      const cancel = cancelAt('model', child);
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
