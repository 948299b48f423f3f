import { mkdtempSync, rmSync } from 'node:fs';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';

await t.test('workspaces may lie in /dev/shm, though the sandbox has a /dev of its own', async (t) => {
  const workspaces = mkdtempSync('/dev/shm/harness-spec-');
  t.teardown(() => rmSync(workspaces, { recursive: true }));
  const cases = selectCases(loadSuite(), { filter: ['packs/read-cannot-write', 'packs/store-is-hidden'] });
  const { summary } = await runSuite(cases, { launch: await resolveRuntime(), workspaces });
  t.same(summary, { passed: 2, failed: 0, skipped: 0, errored: 0 });
});
