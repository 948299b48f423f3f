// Guards and actions, written out for a reader.
import type { Action, Condition, Expression, Fields } from '../../../schemas/generated/index.js';

function writeFields(fields: Fields): string {
  const written = Object.entries(fields).map(([name, value]) => `${name}: ${writeValue(value)}`);
  return `{${written.join(', ')}}`;
}

function writeValue(value: Expression): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if ('context' in value) return value.context;
  if ('event' in value) return `event.${value.event}`;
  if ('record' in value) return writeFields(value.record);
  if ('holds' in value) return `(${writeCondition(value.holds)})`;
  return `${value.apply}(${value.to.map(writeValue).join(', ')})`;
}

function writePart(part: Condition): string {
  return 'combine' in part && part.of.length > 1 ? `(${writeCondition(part)})` : writeCondition(part);
}

export function writeCondition(condition: Condition): string {
  if ('combine' in condition) {
    const parts = condition.of.map(writePart).join(condition.combine === 'all' ? ' and ' : ' or ');
    return condition.combine === 'none' ? `not (${parts})` : parts;
  }
  const [value, ...others] = condition.of.map(writeValue);
  const forms: Record<typeof condition.test, string> = {
    atLeast: `${value} >= ${others[0]}`,
    exceeds: `${value} > ${others[0]}`,
    equals: `${value} == ${others[0]}`,
    isOneOf: `${value} in [${others.join(', ')}]`,
    isSet: `${value} is set`,
    isTrue: `${value}`,
  };
  return forms[condition.test];
}

export function writeAction(action: Action): string {
  if ('set' in action) return `set ${writeFields(action.set)}`;
  const fields = Object.keys(action.with).length > 0 ? ` ${writeFields(action.with)}` : '';
  if ('emit' in action) return `emit ${action.emit}${fields}`;
  if ('tell' in action) return `tell ${action.tell} ${action.event}${fields}`;
  return `start ${action.start}${action.key === undefined ? '' : `:${writeValue(action.key)}`}${fields}`;
}
