// Guards and values are data, so that they can be drawn, mutated and exported.
import type { Condition, Expression, Fields, Json } from '../../schemas/generated/index.js';

export type Values = Readonly<Record<string, Json>>;

export interface Scope {
  readonly context: Values;
  readonly event: Readonly<Record<string, Json | undefined>>;
}

type FieldsOf<Union> = Union extends unknown ? keyof Union : never;

/** Stand-ins for a chart's context and event fields, to write guards and actions with. */
export function fieldsOf<Context, Event>(): {
  context: Record<keyof Context, Expression>;
  event: Record<FieldsOf<Event>, Expression>;
} {
  const of = <Key extends PropertyKey>(source: keyof Scope): Record<Key, Expression> =>
    new Proxy({} as Record<Key, Expression>, { get: (_target, field) => ({ [source]: field }) });
  return { context: of('context'), event: of('event') };
}

type SpecFunction = (...operands: never[]) => Json;
const specFunctions = new Map<string, SpecFunction>();

/** Refers to a pure function by its name, which is how an exported chart finds it again. */
export function apply<Operands extends unknown[]>(
  calculate: (...operands: Operands) => Json,
  ...to: { [Index in keyof Operands]: Expression }
): Expression {
  const known = specFunctions.get(calculate.name) ?? calculate;
  if (known !== calculate || !calculate.name) throw new Error(`"${calculate.name}" is not a unique name`);
  specFunctions.set(calculate.name, calculate as unknown as SpecFunction);
  return { apply: calculate.name, to };
}

export const record = (fields: Fields): Expression => ({ record: fields });
export const holds = (condition: Condition): Expression => ({ holds: condition });

export const atLeast = (value: Expression, bound: Expression): Condition => ({
  test: 'atLeast',
  of: [value, bound],
});
export const exceeds = (value: Expression, bound: Expression): Condition => ({
  test: 'exceeds',
  of: [value, bound],
});
export const equals = (one: Expression, other: Expression): Condition => ({
  test: 'equals',
  of: [one, other],
});
export const isOneOf = (...of: Expression[]): Condition => ({ test: 'isOneOf', of });
export const isSet = (value: Expression): Condition => ({ test: 'isSet', of: [value] });
export const isTrue = (value: Expression): Condition => ({ test: 'isTrue', of: [value] });
export const all = (...of: Condition[]): Condition => ({ combine: 'all', of });
export const any = (...of: Condition[]): Condition => ({ combine: 'any', of });
export const not = (condition: Condition): Condition => ({ combine: 'none', of: [condition] });

export function evaluate(expression: Expression, scope: Scope): Json {
  if (expression === null || typeof expression !== 'object') return expression;
  if ('context' in expression) return scope.context[expression.context] ?? null;
  if ('event' in expression) return scope.event[expression.event] ?? null;
  if ('record' in expression) return evaluateFields(expression.record, scope);
  if ('holds' in expression) return isMet(expression.holds, scope);
  const calculate = specFunctions.get(expression.apply);
  if (!calculate) throw new Error(`the spec has no function "${expression.apply}"`);
  return calculate(...(expression.to.map((operand) => evaluate(operand, scope)) as never[]));
}

export function evaluateFields(fields: Fields, scope: Scope): Record<string, Json> {
  const values: Record<string, Json> = {};
  for (const name in fields) values[name] = evaluate(fields[name] ?? null, scope);
  return values;
}

export function isMet(condition: Condition, scope: Scope): boolean {
  if ('combine' in condition) {
    const met = (part: Condition): boolean => isMet(part, scope);
    if (condition.combine === 'all') return condition.of.every(met);
    return condition.of.some(met) === (condition.combine === 'any');
  }
  const [value = null, ...others] = condition.of.map((operand) => evaluate(operand, scope));
  if (value === null) return false;
  const [bound] = others;
  switch (condition.test) {
    case 'isSet':
      return true;
    case 'isTrue':
      return value === true;
    case 'equals':
    case 'isOneOf':
      return others.includes(value);
    case 'atLeast':
      return typeof value === 'number' && typeof bound === 'number' && value >= bound;
    case 'exceeds':
      return typeof value === 'number' && typeof bound === 'number' && value > bound;
  }
}

/** Unknown plus anything is unknown. */
export function add(one: number | null, other: number | null): number | null {
  return one === null || other === null ? null : one + other;
}

export const plus = (one: Expression, other: Expression): Expression => apply(add, one, other);
