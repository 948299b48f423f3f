// Reports the steps of a spec as XState's inspection events. Each address of each run appears as an actor.
import type { InspectionEvent } from 'xstate';
import type { Chart, System } from '../../schemas/generated/index.js';
import type { Move } from './compile.js';
import { chartIn, createSpec, type Delivery, parentAddress, type Spec, type Step } from './step.js';

/** What `createInspector` and its variants return. */
export interface Inspector {
  readonly inspect: { next?(event: InspectionEvent): void };
}

/** The part of an actor that an inspector reads. */
interface Actor {
  readonly id: string;
  readonly sessionId: string;
  readonly logic: Pick<Chart, 'config'>;
  readonly _parent: Actor | undefined;
  getSnapshot(): object;
}

type Actors = Map<string, Actor>;

let actorCount = 0;

const rootOf = (actor: Actor): Actor => (actor._parent ? rootOf(actor._parent) : actor);

export function reportingTo({ inspect }: Inspector, charts: readonly Chart[]): Spec {
  const actorsBySystem = new WeakMap<System, Actors>();
  let actors: Actors = new Map();

  function report(type: InspectionEvent['type'], actorRef: Actor, fields: object = {}): void {
    inspect.next?.({ type, actorRef, rootId: rootOf(actorRef).sessionId, ...fields } as never);
  }

  function addActor(address: string, { chart, value, context }: Move['state']): Actor {
    const actor: Actor = {
      id: address,
      sessionId: `${address}#${++actorCount}`,
      logic: { config: chartIn(charts, chart).config },
      _parent: actors.get(parentAddress(address)),
      getSnapshot: () => ({ status: 'active', value, context }),
    };
    actors.set(address, actor);
    report('@xstate.actor', actor);
    return actor;
  }

  function observe(delivery: Delivery, { state, done }: Move): void {
    const isStart = 'chart' in delivery;
    const actor = (!isStart && actors.get(delivery.address)) || addActor(delivery.address, state);
    const event = isStart ? { type: 'xstate.init', input: delivery.context } : delivery.event;
    const snapshot = { status: done ? 'done' : 'active', value: state.value, context: state.context };
    report('@xstate.event', actor, { event, sourceRef: actors.get(delivery.from ?? '') });
    report('@xstate.snapshot', actor, { event, snapshot });
  }

  const spec = createSpec(charts, observe);

  function inRunOf(system: System, take: () => Step): Step {
    const known = actorsBySystem.get(system);
    actors = known ?? new Map();
    // A system from a checkpoint has charts that the inspector has not met.
    if (!known) for (const [address, state] of Object.entries(system)) addActor(address, state);
    const step = take();
    actorsBySystem.set(step.system, actors);
    return step;
  }

  return {
    charts,
    begin: (chart, context) => inRunOf({}, () => spec.begin(chart, context)),
    step: (system, address, event) => inRunOf(system, () => spec.step(system, address, event)),
  };
}
