import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import t from 'tap';
import { matches, mismatches } from '#dist/conformance/chapters/kit/pattern.js';

t.test('each operator accepts and rejects', async (t) => {
  const rows = [
    ['absent', undefined, null],
    [0, 0, '0'],
    [{ a: 1 }, { a: 1, b: 2 }, { a: 2 }],
    [{ a: 'absent' }, {}, undefined],
    [
      [1, 2],
      [1, 2],
      [1, 2, 3],
    ],
    [{ contains: ['a', 'b'] }, { text: 'ab' }, 'a'],
    [{ lacks: 'a' }, 'b', undefined],
    [{ besides: ['a', 'b'] }, 'a … b', 'a b\n'],
    [{ at_least: 2, at_most: 3 }, 3, 4],
    [{ at_most: 3 }, 0, undefined],
    [{ length: 3 }, '日', 'ab'],
    [{ is: { a: 1 } }, { a: 1 }, { a: 1, b: 2 }],
    [{ not: 1 }, 2, 1],
    [{ any_of: [1, 2] }, 2, 3],
    [{ includes: [1, 3] }, [1, 2, 3], [3, 2, 1]],
    [{ every: { at_least: 1 } }, [1, 2], [1, 0]],
    [{ in_any_order: [{ at_least: 1 }, 2] }, [2, 1], [2, 0]],
  ];
  for (const [pattern, good, bad] of rows)
    t.same([matches(pattern, good), matches(pattern, bad)], [true, false], JSON.stringify(pattern));
});

t.test('a mismatch names the deepest place that differs', async (t) => {
  t.same(mismatches({ a: [{ b: 1 }] }, { a: [{ b: 2 }] }), [{ path: ['a', 0, 'b'], pattern: 1, value: 2 }]);
});

t.test('in_any_order is equality of multisets', async (t) => {
  const list = fc.array(fc.nat(2), { maxLength: 4 });
  const agrees = (one, other) =>
    matches({ in_any_order: one }, other) === isDeepStrictEqual(one.toSorted(), other.toSorted());
  t.equal(fc.check(fc.property(list, list, agrees), { seed: 1, numRuns: 2000 }).counterexample, null);
});
