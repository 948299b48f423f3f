// What a chart file is written with, and the step from an XState machine to plain data.
import { type AnyStateMachine, assign } from 'xstate';
import type {
  Action,
  Chart,
  Condition,
  Expression,
  Fields,
  StateNode,
  Transition,
} from '../../schemas/generated/index.js';
import { evaluateFields, isMet, type Scope } from './expression.js';
import type { FieldSet } from './signals.js';

const definitions = new WeakMap<object, Condition | Action>();

function implement<Name extends string, Definition extends Condition | Action, Implementation extends object>(
  named: Record<Name, Definition>,
  build: (definition: Definition) => Implementation,
): Record<Name, Implementation> {
  const entries = Object.entries<Definition>(named).map(([name, definition]) => {
    const implementation = build(definition);
    definitions.set(implementation, definition);
    return [name, implementation];
  });
  return Object.fromEntries(entries);
}

export function guards<Name extends string>(
  named: Record<Name, Condition>,
): Record<Name, (scope: unknown) => boolean> {
  return implement(named, (condition) => (scope: unknown) => isMet(condition, scope as Scope));
}

/** Only `set` does anything inside XState. `step` carries out the others. */
export function actions<Name extends string>(named: Record<Name, Action>): Record<Name, () => void> {
  return implement(named, (action) =>
    'set' in action ? (assign((scope) => evaluateFields(action.set, scope)) as () => void) : () => {},
  );
}

export const set = (fields: Fields): Action => ({ set: fields });
export const emit = (effect: string, fields: Fields = {}): Action => ({ emit: effect, with: fields });
export const tell = (whom: string, event: string, fields: Fields = {}): Action => ({
  tell: whom,
  event,
  with: fields,
});
export const start = (chart: string, context: Fields, key?: Expression): Action => ({
  start: chart,
  ...(key !== undefined && { key }),
  with: context,
});

/** Each of these fields, with the value that it has in the event. */
export const passedOn = (fields: FieldSet): Fields => mapValues(fields, (_field, name) => ({ event: name }));

/** A transition's `meta`. */
export const cite = (...requirements: string[]): Transition['meta'] => ({ requirements });

type OneOrMany<Value> = Value | readonly Value[] | undefined;
type WrittenTransition = Omit<Transition, 'id' | 'actions'> & { readonly actions?: OneOrMany<string> };
interface WrittenState extends Omit<StateNode, 'states' | 'entry' | 'always' | 'on'> {
  readonly states?: Record<string, WrittenState>;
  readonly entry?: OneOrMany<string>;
  readonly always?: OneOrMany<WrittenTransition>;
  readonly on?: Record<string, OneOrMany<WrittenTransition>>;
}

const listOf = <Value>(written: OneOrMany<Value>): Value[] => [written ?? []].flat() as Value[];

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

function normalise({ states, entry, always, on, ...rest }: WrittenState, path: string): StateNode {
  const transitions = (written: OneOrMany<WrittenTransition>, trigger: string): Transition[] =>
    listOf(written).map((transition) => ({
      id: `${path}:${trigger}${transition.guard ? `[${transition.guard}]` : ''}`,
      ...transition,
      actions: listOf(transition.actions),
      meta: transition.meta ?? cite(),
    }));
  return {
    ...rest,
    ...(entry && { entry: listOf(entry) }),
    ...(always && { always: transitions(always, 'always') }),
    ...(on && { on: mapValues(on, transitions) }),
    ...(states && { states: mapValues(states, (state, name) => normalise(state, `${path}.${name}`)) }),
  };
}

/** A machine as plain JSON. Only this form is ever run, so an exported chart is the whole truth. */
export function chartOf(machine: AnyStateMachine): Chart {
  const definitionsOf = <Definition>(named: object): Record<string, Definition> =>
    mapValues(named as Record<string, object>, (implementation, name) => {
      const definition = definitions.get(implementation);
      if (!definition) throw new Error(`"${name}" in the ${machine.id} chart is not defined as data`);
      return definition as Definition;
    });
  const { schemas: _schemas, ...config } = machine.config;
  return {
    name: machine.id,
    config: normalise(config as WrittenState, machine.id),
    guards: definitionsOf(machine.implementations.guards),
    actions: definitionsOf(machine.implementations.actions),
  };
}

/** Every transition of a state and of the states inside it. */
export function transitionsOf({ always = [], on = {}, states = {} }: StateNode): Transition[] {
  return [...always, ...Object.values(on).flat(), ...Object.values(states).flatMap(transitionsOf)];
}
