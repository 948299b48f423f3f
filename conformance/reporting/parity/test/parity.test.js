import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import t from 'tap';
import { tallyOf } from '#dist/conformance/reporting/parity/case-evidence.js';
import { checkParity } from '#dist/conformance/reporting/parity/check.js';
import { deriveParity } from '#dist/conformance/reporting/parity/derive.js';
import { CONTRACT_FILE } from '#dist/conformance/reporting/parity/project.js';
import { publishable } from '#dist/conformance/reporting/parity/publishable.js';
import { readRecord, recordedTests } from '#dist/conformance/reporting/parity/record.js';
import { packageRoot } from '#dist/schemas/support/package-info.js';
import { capabilities } from '#dist/spec/catalogue.js';
import { surfaceCapabilities } from '#dist/spec/surface-capabilities.js';
import { conformance, folderWith } from '../../../test/support.js';
import { CORE, POLICY, reportOf, reportSaying, result } from '../../test/sample-report.js';
import { CONTRACT, FIXTURES, sampleProject, TEST_FILE, tapOf } from './sample-project.js';

const NAME = '[session.resume] it goes on';
const cellsOf = (parity, id) => parity.capabilities.find((row) => row.id === id).surfaces;
const problemsOf = async (sample, options) => checkParity(...(await sample.load(options))).problems;
async function problemsAfter(file, content) {
  const sample = await sampleProject();
  sample.write(file, content);
  return problemsOf(sample);
}

await t.test('evidence decides a cell, and the contract gives a reason for every other', async (t) => {
  const sample = await sampleProject();
  const { parity, problems } = checkParity(...(await sample.load()));
  t.strictSame(problems, []);
  t.match(cellsOf(parity, 'session.resume'), {
    'command-line': { status: 'held', evidence: [`${TEST_FILE}#${NAME}`] },
    bridges: { status: 'planned', reason: /No test/ },
    library: { status: 'excluded', reason: /files no session/ },
  });
  t.match(cellsOf(parity, 'core'), {
    protocol: { status: 'held', evidence: ['core/one', 'core/two'] },
    theirs: { status: 'failing', evidence: ['core/two'], reason: /provider's rule/ },
  });
  t.match(cellsOf(parity, 'approval.ask').theirs, { status: 'failing', reason: /policy/ });
  t.match(cellsOf(parity, 'loop.retry').theirs, { status: 'excluded', reason: 'it cannot' });
  t.equal(cellsOf(parity, 'loop.pause').protocol.status, 'planned', 'a declaration alone holds nothing');
  t.match(sample.read('README.md'), /^Before\n[\s\S]*`theirs`[\s\S]*\nAfter\n$/);
  const [project] = await sample.load();
  t.strictSame(
    deriveParity(project, recordedTests(readRecord(sample.root))),
    parity,
    'the record keeps the tests',
  );
  t.notOk(
    [...surfaceCapabilities.keys()].some((id) => capabilities.has(id)),
    'an id has one home',
  );
});

await t.test(
  'a core requirement counts wherever it breaks, and policy never counts against core',
  async (t) => {
    const report = reportOf([
      result('core/a', [POLICY], { capability: 'core' }),
      result('approval/a', [CORE]),
    ]);
    t.same(
      tallyOf(report, 'core').unmet.map(({ id }) => id),
      ['approval/a'],
    );
    t.match(tallyOf(reportOf([result('a/a', 'passed'), result('a/b', 'errored')]), 'approval.ask'), {
      fault: 'errored',
    });
  },
);

await t.test('the check fails on a missing cell', async (t) => {
  const problems = await problemsAfter(CONTRACT_FILE, CONTRACT.replace('[provider.*]', '[provider.presets]'));
  t.match(problems[0], { code: 'missing-cell', cause: /provider.named-credential on protocol/ });
  const unreported = await problemsOf(await sampleProject(), { adapters: ['theirs', 'new'] });
  t.match(unreported[0], { code: 'missing-cell', file: 'reports/runtimes/new.json' });
});

await t.test('the check fails on a test that no longer holds its cell', async (t) => {
  const fates = {
    deleted: ['TAP version 14\n1..0\n', /did not run/],
    renamed: [tapOf(`${NAME} again`), /did not run/],
    'only mentioned': [`${tapOf('another')}# ok 1 - ${NAME}\n`, /did not run/],
    'cut short': [tapOf(NAME).replace(/^ok 1.*/ms, ''), /did not run/],
    skipped: [tapOf(NAME).replace(`ok 1 - ${NAME}`, '$& # SKIP'), /was skipped/],
    'skipped in part': [tapOf(NAME, { inner: 'ok 1\nok 2 # TODO\n1..2' }), /was skipped/],
    empty: [tapOf(NAME, { inner: '1..0' }), /was skipped/],
    failed: [tapOf(NAME, { inner: 'not ok 1\n1..1', ok: 'not ok' }), /failed/],
  };
  for (const [fate, [tap, cause]] of Object.entries(fates))
    t.match(
      (await problemsAfter('tap/quick.tap', tap))[0],
      { code: 'lost-evidence', file: TEST_FILE, cause },
      fate,
    );
});

await t.test('the check fails on a fixture that is gone, though a saved report still has it', async (t) => {
  const problems = await problemsOf(await sampleProject(), { fixtures: FIXTURES.slice(1) });
  t.match(problems[0], { code: 'lost-evidence', cause: /core on protocol .*"core\/one" did not run/ });
});

await t.test('the check fails on each stale page, until it is regenerated', async (t) => {
  const sample = await sampleProject();
  const pages = [
    'parity.md',
    'status.md',
    'matrix.md',
    'matrix.html',
    'headline.md',
    'runtimes/theirs.html',
  ].map((name) => `reports/${name}`);
  for (const file of [...pages, 'README.md']) {
    sample.write(file, sample.read(file).replace(/theirs|core/, 'other'));
    t.same(
      (await problemsOf(sample)).map((problem) => [problem.code, problem.file]),
      [['stale-page', file]],
    );
    await sample.regenerate();
  }
  const file = 'reference-runtime/test/harness-more.test.js';
  sample.write('tap/full.tap', tapOf('[session.resume] also this', { file }));
  t.same(await problemsOf(sample), [], 'one more test of a held cell is no fault');
  sample.write('tap/full.tap', tapOf('[cli.tools] [library] a new cell', { file }));
  t.match((await problemsOf(sample))[0], { code: 'stale-page' });
  await sample.regenerate();
  t.same(await problemsOf(sample), []);
  t.equal(
    cellsOf(readRecord(sample.root), 'cli.tools').library.status,
    'held',
    'a test may name its surface',
  );
});

await t.test('a mistake in a tag, the contract or the folder is named', async (t) => {
  const [typo] = await problemsAfter('tap/quick.tap', tapOf('[session.resum] it goes on'));
  t.match(typo, { code: 'unknown-capability', remedy: /session\.resume/ });
  await t.rejects(
    problemsAfter(CONTRACT_FILE, CONTRACT.replace('status: planned', 'status: held')),
    /contract.yaml:\d+/,
  );
  await t.rejects(
    problemsAfter(CONTRACT_FILE, CONTRACT.replace(/reason: .*/, 'reason: " "')),
    /contract.yaml:\d+/,
  );
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  t.same(await problemsAfter(CONTRACT_FILE, windows(CONTRACT)), []);
  t.same(await problemsAfter('tap/quick.tap', windows(tapOf(NAME))), []);
});

await t.test(
  'a saved report names no place on this machine, and has no request body or stderr',
  async (t) => {
    const text = publishable(
      reportSaying(
        `${packageRoot}dist/a.js ${tmpdir()}/run-Xy12/b http://127.0.0.1:4321/v1 (load 1.5 on 2 cores)`,
      ),
    );
    const { results } = JSON.parse(text);
    t.equal(results[1].failures[0].message, '$PACKAGE/dist/a.js $TMP/SCRATCH/b http://127.0.0.1:PORT/v1');
    t.notMatch(text, /"(detail|stderr)"/);
  },
);

await t.test('the command prints the table, and a run without the evidence fails its check', async (t) => {
  const [shown, checked, lost] = await Promise.all([
    conformance(['parity', '--json']),
    conformance(['parity', '--check', folderWith({ 'a.tap': 'TAP version 14\n1..0\n' })]),
    conformance(['parity', '--check', folderWith()]),
  ]);
  t.match(cellsOf(JSON.parse(shown.stdout), 'session.resume')['command-line'], { status: 'held' });
  const released = JSON.parse(readFileSync('.tools/test/stored/samples/0.1.0/report.json', 'utf8')).runtime
    .supported;
  const planned = JSON.parse(shown.stdout).capabilities.filter(({ surfaces }) =>
    ['library', 'command-line', 'protocol', 'bridges'].some((name) => surfaces[name].status === 'planned'),
  );
  t.same(
    planned.map(({ id }) => id).filter((id) => released.includes(id)),
    [],
    'no released capability is only planned in the reference',
  );
  t.match(checked, { exitCode: 1, stderr: /session.resume on command-line is recorded as held/ });
  t.match(lost, { exitCode: 2, stderr: /no \.tap file is here/ });
});
