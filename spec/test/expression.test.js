import fc from 'fast-check';
import t from 'tap';
import {
  all,
  any,
  apply,
  atLeast,
  equals,
  evaluate,
  exceeds,
  fieldsOf,
  isMet,
  isOneOf,
  isSet,
  isTrue,
  not,
  plus,
} from '#dist/spec/kit/expression.js';
import { holds } from './holds.js';

const { context, event } = fieldsOf();
const EMPTY = { context: {}, event: {} };
const met = (condition) => isMet(condition, EMPTY);
const small = fc.integer({ min: -3, max: 3 });
const conditions = fc.array(fc.boolean().map(isTrue), { maxLength: 4 });

holds(
  t,
  'exceeds is atLeast without equals',
  small,
  small,
  (one, other) => met(exceeds(one, other)) === met(all(atLeast(one, other), not(equals(one, other)))),
);
holds(t, 'no comparison is true of a field that is absent', small, (value) =>
  [isSet, isTrue, equals, isOneOf, atLeast, exceeds].every((test) => !met(test(event.gone, value))),
);
holds(
  t,
  'no number reaches a bound that is absent',
  small,
  (value) => !met(any(atLeast(value, context.gone), exceeds(value, context.gone))),
);
holds(
  t,
  "all, any and not follow De Morgan's law",
  conditions,
  (parts) => met(not(all(...parts))) === met(any(...parts.map(not))),
);

t.test('a sum reads the context and the event, and is unknown if either part is', async (t) => {
  const sum = plus(context.total, event.more);
  t.equal(evaluate(sum, { context: { total: 2 }, event: { more: 3 } }), 5);
  t.equal(evaluate(sum, { context: { total: 2 }, event: {} }), null);
});

t.test('two functions cannot be applied under one name', async (t) => {
  const add = () => 0;
  t.throws(() => apply(add), /"add" is not a unique name/);
});
