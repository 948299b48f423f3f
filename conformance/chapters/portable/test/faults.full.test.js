import { loadSuite } from 'harness-spec/conformance';
import pLimit from 'p-limit';
import t from 'tap';
import { faults } from './faults/index.js';
import { smallAgent } from './support.js';

const HANG_MS = 6000;
/** The agent reports what it throws as a failed run or call. These messages show a mistake in the patch itself. */
const BROKEN_PATCH = /is not defined|is not a function|before initialization|Cannot read properties/;

t.setTimeout(900_000);
const only = new RegExp(process.argv[2] ?? '');
const all = loadSuite(['fixtures/portable']);
const suite = all.filter(({ value }) => only.test(value.id));
const play = await smallAgent(t);
const limit = pLimit(12);

await t.test('every portable fixture has a fault', async (t) => {
  t.strictSame(Object.keys(faults).sort(), all.map(({ value }) => value.id).sort());
});

await t.test('an agent with other choices than the reference passes every one', async (t) => {
  const results = await Promise.all(suite.map((fixture) => limit(play, fixture)));
  for (const { id, status, reason, failures } of results) t.equal(status, 'passed', id, { reason, failures });
});

await t.test(
  'each fails that agent once it has the fault, for a requirement that the fixture names',
  async (t) => {
    // A hang is awaited in a process of its own, which the runner may kill.
    const hangs = { timeoutMs: HANG_MS, slot: 'hangs' };
    const playFaulty = (fixture, { id, requirements } = fixture.value) =>
      play(fixture, { fault: id, ...(requirements.includes('LOOP-9') && hangs) });
    const results = await Promise.all(suite.map((fixture) => limit(playFaulty, fixture)));
    for (const { id, status, reason, requirements, failures, timeline = [] } of results) {
      const broken = failures.map(({ requirement }) => requirement);
      const patchError = timeline.map(({ text }) => text).find((text) => BROKEN_PATCH.test(text));
      t.ok(!patchError && broken.some((requirement) => requirements.includes(requirement)), id, {
        status,
        reason,
        broken,
        patchError,
      });
    }
  },
);
