// Looks for a case that the small loop fails once it has a fault.
import { readFileSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import { capabilities } from 'harness-spec/spec';
import pLimit from 'p-limit';
import { testRuntime } from '../support.js';
import { patchedSource } from './fault.js';

/** Some cases wait on a clock, so a few faults are tried at once. */
const FAULTS_AT_ONCE = 3;
/** The loop reports what it throws as a failed run. These are slips in a patch, and no fault of a loop. */
const SLIP = /is not defined|is not a function|before initialization|Assignment to constant/;

/** The fixture that caught each kept fault. It is only tried first, so a stale entry costs time and nothing else. */
const CAUGHT_BY = new URL('./caught-by.json', import.meta.url);
const caughtBy = JSON.parse(readFileSync(CAUGHT_BY, 'utf8'));

export function saveCatches(catches) {
  const entries = Object.entries({ ...caughtBy, ...catches }).sort(([one], [other]) =>
    one < other ? -1 : 1,
  );
  writeFileSync(CAUGHT_BY, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

export function mistakesIn(faults) {
  return faults.flatMap((fault, index) => {
    const { name, needs } = fault;
    const unknown = needs.find((capability) => !capabilities.has(capability));
    if (unknown) return `${name}: there is no capability ${unknown}`;
    if (faults.findIndex((other) => other.name === name) < index) return `${name}: the name is used twice`;
    try {
      transformSync(patchedSource(fault), { format: 'esm' });
      return [];
    } catch (error) {
      return error.errors ? `${name}: ${error.errors[0].text}` : error.message;
    }
  });
}

const hasFailed = ({ status }) => status === 'failed';

/** Yields each fault with the first case that it failed, if any. An errored case does not count. */
export async function* searchForFailures(faults, specVersion) {
  const all = selectCases(loadSuite(), { specVersion });
  const catches = new Map();

  async function untilFailure(fault, cases) {
    const found = new AbortController();
    const { results } = await runSuite(cases, {
      launch: testRuntime('small-loop', fault.name, fault.list, ...fault.needs),
      specVersion,
      jobs: 3,
      signal: found.signal,
      onResult: (result) => hasFailed(result) && found.abort(),
    });
    return results;
  }

  async function search(fault) {
    const declared = new Set(['core', ...fault.needs]);
    // The likeliest first: those that need most of the declaration, and then those that caught other faults.
    const cases = all
      .filter(({ needs }) => needs.every((capability) => declared.has(capability)))
      .map((each) => ({
        each,
        needs: each.needs.filter((id) => id !== 'core').length,
        catches: catches.get(each.fixture.value.id) ?? 0,
      }))
      .sort((one, other) => other.needs - one.needs || other.catches - one.catches)
      .map(({ each }) => each);
    const hinted = cases.filter(({ fixture }) => fixture.value.id === caughtBy[fault.name]);
    let results = hinted.length > 0 ? await untilFailure(fault, hinted) : [];
    if (!results.some(hasFailed)) results = await untilFailure(fault, cases);
    const failed = results.find(hasFailed);
    if (failed) catches.set(failed.id, (catches.get(failed.id) ?? 0) + 1);
    const runs = failed
      ? !SLIP.test(JSON.stringify(failed.timeline))
      : results.some(({ status }) => status === 'passed');
    return { fault, failed, runs };
  }

  const limit = pLimit(FAULTS_AT_ONCE);
  for (const outcome of faults.map((fault) => limit(search, fault))) yield await outcome;
}
