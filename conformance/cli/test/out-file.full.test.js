// Files that can be written to but not replaced, which root can only have in a mount namespace.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import t from 'tap';

const REPORT = resolve('reports/runtimes/reference.json');
const COMMAND = [process.execPath, resolve('dist/conformance/cli/main.js'), 'report', REPORT];

const PLACES = {
  'a file that is mounted, as into a container': (dir) => ['--bind', `${dir}/real.xml`, `${dir}/to/out.xml`],
  'a writable file in a read-only folder': (dir) => [
    ...['--ro-bind', `${dir}/to`, `${dir}/to`],
    ...['--bind', `${dir}/real.xml`, `${dir}/to/out.xml`],
  ],
};

function reportTo(cwd, out, mounts = []) {
  const command = ['--dev-bind', '/', '/', ...mounts, ...COMMAND, '--reporter', 'junit', '--out', out];
  return spawnSync('bwrap', command, { cwd, encoding: 'utf8' });
}

for (const [place, mountsIn] of Object.entries(PLACES)) {
  t.test(`--out writes to ${place}`, async (t) => {
    const dir = t.testdir({ 'real.xml': 'old', to: { 'out.xml': '' } });
    t.equal(reportTo(dir, 'to/out.xml', mountsIn(dir)).stderr, '');
    t.match(readFileSync(`${dir}/real.xml`, 'utf8'), /<testsuites/);
  });
}

t.test('--out follows a link to a file that is not there yet', async (t) => {
  const dir = t.testdir({ 'latest.xml': t.fixture('symlink', 'real.xml') });
  t.equal(reportTo(dir, 'latest.xml').stderr, '');
  t.match(readFileSync(`${dir}/real.xml`, 'utf8'), /<testsuites/);
});
