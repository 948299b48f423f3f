import fc from 'fast-check';

/** A seeded test that the predicate, which comes last, is true of all values of the arbitraries before it. */
export function holds(t, title, ...parts) {
  const { failed, counterexample, errorInstance } = fc.check(fc.property(...parts), {
    seed: 1,
    numRuns: 200,
  });
  t.notOk(failed, title, { counterexample, error: errorInstance?.message });
}
