// Runs one chart purely: a state and an event in, a state and its actions out.
import {
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNodeConfig,
  createMachine,
  type ExecutableActionObject,
} from 'xstate';
import type {
  Action,
  Chart,
  ChartState,
  Json,
  StateNode,
  Transition,
} from '../../schemas/generated/index.js';
import { actions, guards, mapValues } from './define.js';
import type { Scope, Values } from './expression.js';

export interface ChartEvent {
  readonly type: string;
  readonly [field: string]: Json | undefined;
}

export interface Move {
  readonly state: ChartState;
  readonly done: boolean;
  /** Each with the context as it stood at that action. */
  readonly actions: readonly { readonly action: Action; readonly scope: Scope }[];
  readonly transitions: readonly string[];
  /** For each transition, the context and event that its guard was tested on. */
  readonly scopes: readonly Scope[];
}

export interface CompiledChart {
  begin(context: Values): Move;
  advance(state: ChartState, event: ChartEvent): Move;
}

const MAX_MICROSTEPS = 100;
/** XState's pure API does not say which transitions it took, so each is given this action. */
const TOOK = 'took';

function tagged({ always, on, states, ...rest }: StateNode): AnyStateNodeConfig {
  const tag = (transitions: readonly Transition[]): object[] =>
    transitions.map(({ id, ...transition }) => ({
      ...transition,
      actions: [{ type: TOOK, params: id }, ...transition.actions],
    }));
  return {
    ...rest,
    ...(always && { always: tag(always) }),
    ...(on && { on: mapValues(on, tag) }),
    ...(states && { states: mapValues(states, tagged) }),
  };
}

export function compile(chart: Chart): CompiledChart {
  const machine: AnyStateMachine = createMachine(
    {
      ...(tagged(chart.config) as object),
      context: ({ input }: { input: Values }) => ({ ...chart.config.context, ...input }),
      options: { maxIterations: MAX_MICROSTEPS },
    },
    { guards: guards(chart.guards), actions: actions(chart.actions) },
  );
  const snapshots = new WeakMap<ChartState, AnyMachineSnapshot>();

  function move(take: (scope: AnyActorScope) => AnyMachineSnapshot): Move {
    const taken: { action: Action; scope: Scope }[] = [];
    const transitions: string[] = [];
    const scopes: Scope[] = [];
    const actionExecutor = ({ type, params, info }: ExecutableActionObject): void => {
      const action = chart.actions[type];
      if (type === TOOK) {
        transitions.push(String(params));
        scopes.push(info);
      } else if (action) taken.push({ action, scope: info });
    };
    // This stands in for XState's private actor scope. The public `transition()` builds a throwaway actor on each
    // call: stepping then costs 0.54 ms of CPU a turn instead of 0.19, of a turn's 2.4. So XState's version is
    // pinned, and spec/test/compile.test.js checks that the two give the same results.
    const snapshot = take({
      actionExecutor,
      defer() {},
      self: {},
      system: { _sendInspectionEvent() {} },
    } as never);
    if (snapshot.status === 'error') throw snapshot.error;
    const state: ChartState = { chart: chart.name, value: snapshot.value, context: snapshot.context };
    snapshots.set(state, snapshot);
    return { state, done: snapshot.status === 'done', actions: taken, transitions, scopes };
  }

  return {
    begin: (context) => move((scope) => machine.getInitialSnapshot(scope, context)),
    advance(state, event) {
      const snapshot =
        snapshots.get(state) ?? machine.resolveState({ value: state.value, context: state.context });
      if (snapshot.status === 'done') return { state, done: true, actions: [], transitions: [], scopes: [] };
      return move((scope) => machine.transition(snapshot, event, scope));
    },
  };
}
