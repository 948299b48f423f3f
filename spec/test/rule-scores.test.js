import fc from 'fast-check';
import t from 'tap';
import { weighReplays } from '#dist/spec/rule-repair/evidence.js';
import { coveringRule } from '#dist/spec/rule-repair/overlap.js';
import { isScopeName, normalScope, scopeOf } from '#dist/spec/rule-repair/scopes.js';
import { advanceGate, breachesIn, gain, METRICS, trendsIn } from '#dist/spec/rule-repair/scores.js';
import { holds } from './holds.js';

const percent = fc.nat(100);
const score = percent.map((points) => points / 100);
const text = fc.string({ unit: 'grapheme', maxLength: 70 });

holds(
  t,
  'a gain between hundredths has no rounding error',
  percent,
  percent,
  (from, to) => gain(from / 100, to / 100) === (to - from) / 100,
);
holds(t, "a gate's peak never falls", fc.array(score, { minLength: 1 }), (values) => {
  let gate;
  return values.every((value) => {
    const before = gate?.peak ?? 0;
    ({ gate } = advanceGate(gate, value));
    return gate.peak >= before;
  });
});
holds(
  t,
  'a score that was not measured neither breaches nor moves a gate',
  fc.subarray(METRICS),
  score,
  (metrics, peak) => {
    const scores = Object.fromEntries(metrics.map((metric) => [metric, { value: null }]));
    const before = { coherence: { peak, flat: 4 } };
    const { gates, signatures } = trendsIn(scores, before);
    return (
      breachesIn(scores, {}).length + signatures.length === 0 &&
      JSON.stringify(gates) === JSON.stringify(before)
    );
  },
);
holds(
  t,
  'a replay counts as improved or regressed once its score moves by 0.05',
  percent,
  percent,
  (from, to) => {
    const replay = {
      kind: 'failure',
      signatures: [],
      baseline: { outcome_correct: from / 100 },
      scores: { outcome_correct: to / 100 },
    };
    const { improved, regressed } = weighReplays({}, [replay]);
    return improved === to - from >= 5 && regressed === from - to >= 5;
  },
);
holds(t, 'any stored scope gives a safe name', text, (scope) => isScopeName(scopeOf({ scope })));
holds(
  t,
  'normalising a scope a second time changes nothing',
  text,
  (name) => normalScope(normalScope(name)) === normalScope(name),
);
holds(t, 'a retired rule in another scope covers a proposal with the same words', text, (rule) => {
  const retired = { rule, status: 'retired', scope: 'other' };
  return coveringRule({ rule: ` ${rule}!` }, [retired]) === retired;
});
