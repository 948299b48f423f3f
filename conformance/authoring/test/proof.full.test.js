import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execaNode } from 'execa';
import { spec } from 'harness-spec/spec';
import t from 'tap';
import { generate } from '#dist/conformance/authoring/generate/generate.js';
import { generators } from '#dist/conformance/authoring/generate/generators.js';
import { loadSuite } from '#dist/conformance/engine/load-suite.js';
import { runSuite } from '#dist/conformance/engine/run-suite.js';
import { selectCases } from '#dist/conformance/engine/select.js';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';
import { environments } from '#dist/spec/environments.js';
import { conformance } from '../../test/support.js';

t.setTimeout(900_000);

t.test('generate writes nothing if the reference fails one of its fixtures', async (t) => {
  const folder = t.testdir({
    out: {},
    'fault.mjs': `
      import { loopGenerator } from '${import.meta.resolve('#dist/conformance/authoring/generate/loop.js')}';
      const { write } = loopGenerator;
      loopGenerator.write = (header, path) => ({
        ...write(header, path),
        ...(header.id.endsWith('text-was-cut') && { then: { stop: 'completed' } }),
      });`,
  });
  const { exitCode, stdout } = await execaNode(
    fileURLToPath(import.meta.resolve('#dist/conformance/cli/main.js')),
    ['generate', '--json', '--out', join(folder, 'out')],
    { reject: false, nodeOptions: ['--import', join(folder, 'fault.mjs')] },
  );
  t.same([exitCode, readdirSync(join(folder, 'out'))], [1, []]);
  t.same(
    JSON.parse(stdout).failing.map(({ id }) => id),
    ['generated/loop-running-reading-text-was-cut'],
  );
});

t.test(
  'generate writes fixtures that take the transitions that they claim, and notices stale ones',
  async (t) => {
    const out = t.testdir();
    t.equal((await conformance(['generate', '--out', out])).exitCode, 0);
    const taken = new Map();
    const onResult = ({ id }, transitions) => taken.set(id, transitions);
    const { summary } = await runSuite(selectCases(loadSuite([out])), {
      launch: referenceLaunch(),
      onResult,
    });
    const { fixtures } = generate(spec, environments, generators);
    t.same(summary, { passed: fixtures.length, failed: 0, skipped: 0, errored: 0 });
    t.same(
      fixtures.flatMap(({ fixture, covers }) => covers.filter((id) => !taken.get(fixture.id).includes(id))),
      [],
    );

    const [edited] = readdirSync(out);
    writeFileSync(join(out, edited), 'id: edited');
    writeFileSync(join(out, 'my-own.yaml'), 'id: mine');
    const { exitCode, stdout } = await conformance(['generate', '--check', '--json', '--out', out]);
    t.equal(exitCode, 1);
    t.same(JSON.parse(stdout).stale, [edited]);
  },
);
