// A chart as a machine for XState's own actors and tools.
import { type AnyStateMachine, assign, createMachine, emit } from 'xstate';
import type { Action, Chart } from '../../schemas/generated/index.js';
import type { ChartEvent } from './compile.js';
import { guards, mapValues } from './define.js';
import { evaluate, evaluateFields, type Scope, type Values } from './expression.js';

function emittedBy(action: Exclude<Action, { set: unknown }>, scope: Scope): ChartEvent {
  const fields = evaluateFields(action.with, scope);
  if ('emit' in action) return { ...fields, type: action.emit };
  if ('tell' in action)
    return { type: 'chart.tell', whom: action.tell, event: { ...fields, type: action.event } };
  return {
    type: 'chart.start',
    chart: action.start,
    key: evaluate(action.key ?? null, scope),
    input: fields,
  };
}

/** Its `input` overrides the chart's context. Whatever reaches beyond the chart is emitted, for `actor.on`. */
export function toMachine(chart: Chart): AnyStateMachine {
  const actions = mapValues(chart.actions, (action) =>
    'set' in action
      ? assign((scope) => evaluateFields(action.set, scope))
      : emit((scope) => emittedBy(action, scope)),
  );
  return createMachine(
    {
      ...(chart.config as object),
      context: ({ input }: { input?: Values }) => ({ ...chart.config.context, ...input }),
    },
    { guards: guards(chart.guards), actions: actions as Record<string, () => void> },
  );
}
