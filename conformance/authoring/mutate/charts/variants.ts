// The small alterations of a chart's conditions and values. Each comes with its name, such as `raise:attempt.2`.
import type { Action, Condition, Expression, Fields, Json } from '../../../../schemas/generated/index.js';
import { not, plus } from '../../../../spec/kit/expression.js';

type Variant<Value> = [name: string, altered: Value];

export function replaced<Item>(items: readonly Item[], index: number, ...others: Item[]): Item[] {
  return [...items.slice(0, index), ...others, ...items.slice(index + 1)];
}

/** The variants of a part, as variants of the whole. The part's place joins each name. */
function within<Part, Whole>(
  place: string | number,
  variants: Variant<Part>[],
  whole: (part: Part) => Whole,
): Variant<Whole>[] {
  return variants.map(([name, part]) => {
    const [how, inner] = name.split(':');
    return [`${how}:${place}${inner ? `.${inner}` : ''}`, whole(part)];
  });
}

/** Text with a space in it is wording, which the specification leaves open. */
export function literalVariants(value: Json): Variant<string | number | boolean>[] {
  if (typeof value === 'number')
    return [['raise', value + 1], ...(value > 0 ? [['lower', value - 1] satisfies Variant<number>] : [])];
  if (typeof value === 'boolean') return [['flip', !value]];
  if (typeof value === 'string') return value.includes(' ') ? [] : [['misspell', `${value}x`]];
  return value === null ? [['fill', 1]] : [];
}

/** Operands are numbered from 1. */
const operandVariants = (operands: readonly Expression[]): Variant<Expression[]>[] =>
  operands.flatMap((operand, index) =>
    within(index + 1, expressionVariants(operand), (altered) => replaced(operands, index, altered)),
  );

function expressionVariants(value: Expression): Variant<Expression>[] {
  if (value === null || typeof value !== 'object') return literalVariants(value);
  if ('record' in value) return fieldVariants(value.record).map(([name, record]) => [name, { record }]);
  if ('apply' in value) return operandVariants(value.to).map(([name, to]) => [name, { ...value, to }]);
  if (!('holds' in value)) return [];
  const conditions: Variant<Condition>[] = [['negate', not(value.holds)], ...conditionVariants(value.holds)];
  return conditions.map(([name, holds]) => [name, { holds }]);
}

/**
 * A field that is not a literal is also made null, as if it had been forgotten. A word is exchanged for one that
 * `others` give the same field, since a misspelt one would only break a schema.
 */
function fieldVariants(fields: Fields, others: readonly Fields[] = []): Variant<Fields>[] {
  return Object.entries(fields).flatMap(([field, value]) => {
    const word = others.map((other) => other[field]).find((one) => typeof one === 'string' && one !== value);
    let variants = expressionVariants(value);
    if (typeof value === 'string' && word !== undefined) variants = [['exchange', word]];
    if (value !== null && typeof value === 'object') variants = [['forget', null], ...variants];
    return within(field, variants, (altered) => ({ ...fields, [field]: altered }));
  });
}

const fieldsOf = (action: Action): Fields => ('set' in action ? action.set : action.with);

/** `others` are the actions of its chart. */
export function actionVariants(action: Action, others: readonly Action[]): Variant<Action>[] {
  return fieldVariants(fieldsOf(action), others.map(fieldsOf)).map(([name, fields]) => [
    name,
    'set' in action ? { set: fields } : { ...action, with: fields },
  ]);
}

/** Each boundary moved by one, each literal altered, and each part of a combination or a list dropped. */
export function conditionVariants(condition: Condition): Variant<Condition>[] {
  if ('combine' in condition) {
    const { of } = condition;
    return of.flatMap((part, index) => {
      const whole = (...parts: Condition[]): Condition => ({
        ...condition,
        of: replaced(of, index, ...parts),
      });
      if (of.length === 1)
        return conditionVariants(part).map(([name, altered]): Variant<Condition> => [name, whole(altered)]);
      return [[`drop-part:${index + 1}`, whole()], ...within(index + 1, conditionVariants(part), whole)];
    });
  }
  const [value = null, bound = null] = condition.of;
  let operands = operandVariants(condition.of);
  if (condition.test === 'atLeast' || condition.test === 'exceeds') {
    const isBound = ([name]: Variant<unknown>): boolean => name.endsWith(':2');
    operands = [
      ['raise-bound', [value, plus(bound, 1)]],
      ['lower-bound', [value, plus(bound, -1)]],
      ...operands.filter((variant) => !isBound(variant)),
    ];
  }
  if (condition.test === 'isOneOf')
    for (let index = 1; index < condition.of.length; index++)
      operands.push([`drop-item:${index + 1}`, replaced(condition.of, index)]);
  return operands.map(([name, of]) => [name, { ...condition, of }]);
}
