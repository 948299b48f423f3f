// Looks for a case that the small loop fails once it has a fault.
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

export function mistakesIn(faults) {
  return faults.flatMap((fault, index) => {
    const { name, needs, list } = fault;
    const unknown = needs.find((capability) => !capabilities.has(capability));
    if (unknown) return `${name}: there is no capability ${unknown}`;
    if (faults.findIndex((other) => other.name === name && other.list === list) < index)
      return `${name}: the name is used twice`;
    try {
      transformSync(patchedSource(fault), { format: 'esm' });
      return [];
    } catch (error) {
      return error.errors ? `${name}: ${error.errors[0].text}` : error.message;
    }
  });
}

/** Yields each fault with the first case that it failed, if any. An errored case does not count. */
export async function* searchForFailures(faults, specVersion) {
  const all = selectCases(loadSuite(), { specVersion });
  const catches = new Map();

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
    const found = new AbortController();
    const { results } = await runSuite(cases, {
      launch: testRuntime('small-loop', fault.name, fault.list, ...fault.needs),
      specVersion,
      jobs: 3,
      signal: found.signal,
      onResult: ({ status }) => status === 'failed' && found.abort(),
    });
    const failed = results.find(({ status }) => status === 'failed');
    if (failed) catches.set(failed.id, (catches.get(failed.id) ?? 0) + 1);
    const runs = failed
      ? !SLIP.test(JSON.stringify(failed.timeline))
      : results.some(({ status }) => status === 'passed');
    return { fault, failed, runs };
  }

  const limit = pLimit(FAULTS_AT_ONCE);
  for (const outcome of faults.map((fault) => limit(search, fault))) yield await outcome;
}
