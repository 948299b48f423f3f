import { loadSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { OWN_FIXTURES } from '#dist/conformance/engine/load-suite.js';
import { folderWith } from '../../../test/support.js';

await t.test('a runtime that agrees to everything and does nothing passes no rule fixture', async (t) => {
  const cases = selectCases(loadSuite([`${OWN_FIXTURES}/rules`]));
  const caseContext = {
    runtime: { request: async () => ({ ok: true }) },
    declares: (capability) => capability !== 'spec.loop',
    scratchFolder: () => folderWith(),
    listen: () => 'run',
    openModel: () => 'http://127.0.0.1/v1',
    note() {},
    timelineLength: () => 0,
    onHang() {},
  };
  for (const { fixture } of cases) {
    const { findings } = await fixture.driver.play(fixture.value, caseContext);
    t.not(findings.length, 0, fixture.value.id);
  }
});
