// Checks a manifest's `own_tool` by playing two simple cases that call it.
import type { WireName } from '../../../schemas/generated/index.js';
import { loadSuite, OWN_FIXTURES } from '../../engine/load-suite.js';
import { runSuite, type SuiteOptions } from '../../engine/run-suite.js';
import { selectCases } from '../../engine/select.js';
import type { Diagnosis } from './checks.js';

export async function checkOwnTool(options: SuiteOptions, wire: WireName): Promise<Diagnosis | undefined> {
  const { launch } = options;
  const cases = selectCases(
    loadSuite([
      `${OWN_FIXTURES}/core/history-grows.yaml`,
      `${OWN_FIXTURES}/core/each-result-to-its-call.yaml`,
    ]),
    { wire: [wire] },
  );
  const { results } = await runSuite(cases, options);
  const {
    failures = [],
    timeline = [],
    reason,
  } = results.find(({ status }) => status === 'failed' || status === 'errored') ?? {};
  const [first] = failures;
  if (!first && !reason) return undefined;
  if (failures.some(({ message }) => message.includes('a second time')))
    return {
      problem: `one call of "${launch.ownTool}" left its marker twice`,
      fix: 'Make own_tool.ran.text a text that the tool adds only once.',
    };
  if (first && !timeline.some(({ from }) => from === 'tool'))
    return {
      problem: `the model called "${launch.ownTool}", and nothing shows that it ran`,
      fix: 'Check own_tool.name and own_tool.arguments, and that the tool adds the marker to the place in own_tool.ran before it returns.',
    };
  return {
    problem: first
      ? `the tool ran, but ${first.message}${first.observed ? `: ${first.observed}` : ''}`
      : (reason ?? ''),
    fix: "Make own_tool.result a text that the tool's result holds.",
  };
}
