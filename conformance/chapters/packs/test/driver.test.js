import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { charts } from '#dist/spec/charts.js';
import { commandLine, conformance, folderWith } from '../../../test/support.js';

const inRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

t.test('a runtime that ignores grants fails on what the API saw, the invariant and the replay', async (t) => {
  const lax = structuredClone(charts);
  lax.find(({ name }) => name === 'invocation').guards.grantMissing = { test: 'isTrue', of: [false] };
  const file = join(
    folderWith({ 'charts.json': JSON.stringify({ version: 1, charts: lax }) }),
    'charts.json',
  );
  const args = [inRoot('dist/reference-runtime/surfaces/cli/main.js'), 'serve', '--charts', file];
  const { exitCode, stdout } = await conformance([
    ...['run', inRoot('fixtures/packs/no-grant-implies-another.yaml'), '--reporter', 'json'],
    ...['--runtime', commandLine({ command: process.execPath, args })],
  ]);
  t.equal(exitCode, 1);
  t.match(JSON.parse(stdout).results[0].failures, [
    { requirement: 'EXEC-4', message: 'outcome' },
    { requirement: 'EXEC-4', observed: '/api/get' },
    { requirement: 'EXEC-4', message: 'ran without its grant' },
    { requirement: 'PACK-14', message: 'departs from the invocation chart' },
  ]);
});

t.test('[hcp.lint] validate takes packs beside fixtures', async (t) => {
  const broken = folderWith({ 'surface.json': '{}' });
  const [good, bad] = await Promise.all([
    conformance([
      'validate',
      inRoot('fixtures/packs/gold/control'),
      inRoot('fixtures/packs/class-shapes.yaml'),
    ]),
    conformance(['validate', broken]),
  ]);
  t.match(good, { exitCode: 0, stdout: '1 fixture and 1 pack are valid.' });
  t.match(bad, { exitCode: 2, stderr: /surface\.json:1: "id" is missing[\s\S]*policy\.json: no such file/ });
});
