import { fileURLToPath } from 'node:url';
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';
import { shell } from '#dist/spec/shell/requirements.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const suite = loadSuite([here('../../../../fixtures/shell')]);

t.test('every capability and requirement of the shell has a fixture', async (t) => {
  t.strictSame(new Set(suite.map(({ value }) => value.capability)), new Set(Object.keys(shell.capabilities)));
  t.strictSame(
    new Set(suite.flatMap(({ value }) => value.requirements)),
    new Set(shell.requirements.map(({ id }) => id)),
  );
});

for (const [manner, status] of Object.entries({ succeeds: 'failed', fails: 'failed', errs: 'errored' })) {
  t.test(`a shell that does nothing and always ${manner} passes no case`, async (t) => {
    const launch = { ...referenceLaunch(), args: [here('hollow-shell.js'), manner] };
    const { results } = await runSuite(selectCases(suite), { launch });
    t.strictSame(
      results.map((result) => result.status),
      suite.map(() => status),
    );
  });
}
