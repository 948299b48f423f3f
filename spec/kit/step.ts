// Composes the charts. The runtime, the judge and the model checker all move a system through here.
import type { Chart, ChartState, Json, System } from '../../schemas/generated/index.js';
import { type ChartEvent, type CompiledChart, compile, type Move } from './compile.js';
import { evaluate, evaluateFields, type Values } from './expression.js';

/** Something that the host must do. Its outcome comes back as an event to `address`. */
export interface Effect {
  readonly type: string;
  readonly address: string;
  readonly [field: string]: Json;
}

export interface Step {
  readonly system: System;
  readonly effects: readonly Effect[];
  /** The ids of the transitions taken, in order. */
  readonly transitions: readonly string[];
}

export interface Spec {
  readonly charts: readonly Chart[];
  /** A new system with one chart, whose address is its name. */
  begin(chart: string, context: Values): Step;
  /** An event for an address that has gone is dropped: its effect was overtaken. */
  step(system: System, address: string, event: ChartEvent): Step;
}

/** An event for a chart, or the start of one. `from` is the address of the chart that caused it, if one did. */
export type Delivery = { readonly address: string; readonly from?: string } & (
  | { readonly event: ChartEvent }
  | { readonly chart: string; readonly context: Values }
);

const MAX_DELIVERIES = 1000;

export const parentAddress = (address: string): string =>
  address.slice(0, Math.max(0, address.lastIndexOf('/')));

function recipients(system: System, from: string, whom: string): string[] {
  if (whom === 'descendants') return Object.keys(system).filter((address) => address.startsWith(`${from}/`));
  let address = parentAddress(from);
  while (whom !== 'parent' && address !== '' && system[address]?.chart !== whom)
    address = parentAddress(address);
  return [address];
}

export function chartIn(charts: readonly Chart[], name: string): Chart {
  const chart = charts.find((candidate) => candidate.name === name);
  if (!chart) throw new Error(`the spec has no chart "${name}"`);
  return chart;
}

/** `observe` is called for each chart that a step reaches, in order. */
export function createSpec(
  charts: readonly Chart[],
  observe?: (delivery: Delivery, move: Move) => void,
): Spec {
  const compiled = new Map<string, CompiledChart>();

  function chartNamed(name: string): CompiledChart {
    const known = compiled.get(name);
    if (known) return known;
    const fresh = compile(chartIn(charts, name));
    compiled.set(name, fresh);
    return fresh;
  }

  function deliver(delivery: Delivery, state: ChartState | undefined): Move | undefined {
    if ('chart' in delivery) return chartNamed(delivery.chart).begin(delivery.context);
    return state && chartNamed(state.chart).advance(state, delivery.event);
  }

  function settle(before: System, first: Delivery): Step {
    const system = { ...before };
    const effects: Effect[] = [];
    const transitions: string[] = [];
    const queue = [first];
    for (const delivery of queue) {
      if (queue.length > MAX_DELIVERIES) throw new Error('the charts tell each other events without end');
      const { address } = delivery;
      const move = deliver(delivery, system[address]);
      if (!move) continue;
      observe?.(delivery, move);
      system[address] = move.state;
      transitions.push(...move.transitions);
      for (const { action, scope } of move.actions) {
        if ('set' in action) continue;
        const fields = evaluateFields(action.with, scope);
        if ('emit' in action) effects.push(Object.assign(fields, { type: action.emit, address }));
        else if ('start' in action) {
          const key = action.key === undefined ? '' : `:${evaluate(action.key, scope)}`;
          queue.push({
            address: `${address}/${action.start}${key}`,
            from: address,
            chart: action.start,
            context: fields,
          });
        } else {
          const event = Object.assign(fields, { type: action.event });
          for (const to of recipients(system, address, action.tell))
            queue.push({ address: to, from: address, event });
        }
      }
      if (move.done) {
        for (const descendant of recipients(system, address, 'descendants')) delete system[descendant];
        // The root stays, so that its ending can be read.
        if (parentAddress(address) !== '') delete system[address];
      }
    }
    return { system, effects, transitions };
  }

  return {
    charts,
    begin: (chart, context) => settle({}, { address: chart, chart, context }),
    step: (system, address, event) => settle(system, { address, event }),
  };
}
