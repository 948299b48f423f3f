import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { brokenBy, playedResult, worseOf } from '#dist/conformance/engine/case-result.js';
import { formatBaseline, readBaseline } from '#dist/conformance/reporting/baseline/baseline-file.js';
import { updated } from '#dist/conformance/reporting/baseline/changes.js';
import { againstBaseline, requiring } from '#dist/conformance/reporting/baseline/gate.js';
import { exitCodeOf } from '#dist/conformance/reporting/results/summary.js';
import { requirementOf } from '#dist/spec/catalogue.js';
import { baselineWith, CORE, POLICY, reportOf, result } from './sample-report.js';

t.setTimeout(300_000);
const entry = (id, more) => ({ id, wire: 'openai-chat', requirement: CORE, ...more });
const listing = (failures, capabilities = []) =>
  baselineWith({ capabilities, failures, exists: ({ id }) => id !== 'a/gone' });
const fixture = (id, more = '') =>
  `id: ${id}\ntitle: It answers\ncapability: core\nrequirements: [LOOP-1]\nwires: [openai-chat]\nmodel: [{ say: Hi }]\nthen: { stop: completed }\n${more}`;

function markAsNewer(t, id) {
  const requirement = requirementOf(id);
  const { since } = requirement;
  requirement.since = '1.10';
  t.teardown(() => Object.assign(requirement, { since }));
}

t.test('a run is held to its baseline, and an update touches only what was judged', async (t) => {
  const rows = [
    ['a known failure', [CORE], [entry('a/b')], 0, 1],
    ['a new failure', [CORE], [], 1, 1],
    ['a further requirement in a known case', [CORE, POLICY], [entry('a/b')], 1, 2],
    ['the same failure on another wire', [CORE], [entry('a/b', { wire: 'openai-responses' })], 1, 2],
    ['an entry that now passes', 'passed', [entry('a/b')], 1, 0],
    ['an entry that names no fixture', 'passed', [entry('a/gone')], 1, 0],
    ['an entry that was not selected', 'passed', [entry('a/other')], 0, 1],
    ['an unstable entry that passes', 'passed', [entry('a/b', { unstable: true })], 0, 1],
    ['an errored case', 'errored', [entry('a/b')], 1, 1],
  ];
  for (const [name, outcome, entries, code, left] of rows) {
    const report = reportOf([result('a/b', outcome)]);
    const lines = formatBaseline('b.yaml', { ...updated(report, listing(entries)), fixtures: [], text: '' });
    t.same(
      [exitCodeOf(againstBaseline(report, listing(entries))), lines.split('{ id').length - 1],
      [code, left],
      name,
    );
  }
});

t.test('dropping a listed or required capability fails the run', async (t) => {
  const report = reportOf([result('a/b', 'passed')]);
  const baseline = listing([], ['loop.pause']);
  t.match(againstBaseline(report, baseline).gate.objections, [
    { kind: 'capability-dropped', subject: 'loop.pause' },
  ]);
  t.same(updated(report, baseline).capabilities, ['loop.pause', 'approval.ask']);
  t.equal(exitCodeOf(requiring(report, ['loop.pause'])), 1);
  t.equal(exitCodeOf(requiring(report, ['core', 'approval.ask'])), 0);
});

t.test('a case that varies gets its worst verdict, and its entries are marked and kept', async (t) => {
  t.notOk(worseOf(result('a/b', [CORE]), result('a/b', [CORE])).unstable);
  const varied = ['passed', [CORE], [POLICY], 'passed']
    .map((outcome) => result('a/b', outcome))
    .reduce(worseOf);
  t.same([varied.status, varied.unstable, brokenBy(varied)], ['failed', true, [POLICY, CORE]]);
  const { failures } = updated(reportOf([varied]), listing([entry('a/b', { requirement: 'LOOP-3' })]));
  t.same(
    failures.map(({ requirement, unstable }) => [requirement, unstable]),
    [
      ['LOOP-3', true],
      [POLICY, true],
      [CORE, true],
    ],
  );
});

t.test('a pinned version leaves out newer fixtures, findings and entries', async (t) => {
  const suite = loadSuite([
    t.testdir({ 'old.yaml': fixture('a/old'), 'new.yaml': fixture('a/new', 'since: "1.10"') }),
  ]);
  const selected = (specVersion) => selectCases(suite, { specVersion }).map((one) => one.fixture.value.id);
  t.same([selected('1.9'), selected('1.10')], [['a/old'], ['a/new', 'a/old']]);
  const verdictOn = (broken, pinned) => {
    const findings = broken.map((requirement) => ({ requirement, message: '' }));
    const judged = playedResult(selectCases(suite)[1], { findings, transitions: [], timeline: [] }, pinned);
    return [judged.status, ...brokenBy(judged)].join(' ');
  };
  for (const id of [CORE, 'WIRE-1', 'LOOP-1']) markAsNewer(t, id);
  t.same(selected('1.9'), []);
  t.equal(verdictOn([CORE]), `failed ${CORE}`);
  t.equal(verdictOn([CORE], '1.9'), 'passed');
  t.equal(verdictOn([CORE, 'LOOP-3'], '1.9'), 'failed LOOP-3');
  t.equal(verdictOn(['WIRE-1', 'LOOP-3'], '1.9'), 'skipped');
  t.equal(exitCodeOf(againstBaseline(reportOf([result('a/b', 'passed')]), listing([entry('a/b')]))), 0);
});

t.test('an edited or merged baseline is tidied, and loses no comment or note', async (t) => {
  const file = join(t.testdir(), 'b.yaml');
  const edited = [
    '\ufeff# ours',
    'Version: 1',
    'capabilities:',
    'Failures:',
    '  # first',
    '  - { id: A/z, requirement: loop-10 } # why',
    '  - id: a/z # inner',
    '    requirement: LOOP-9',
    '    note: "see\\nthe bug"',
    '  - { id: a/b, requirement: LOOP-2 }',
    '  - { id: a/b, requirement: LOOP-2 }',
  ];
  writeFileSync(file, edited.join('\r\n'));
  const tidy = [
    '# ours',
    'version: 1',
    'capabilities: []',
    'failures:',
    '  - { id: a/b, requirement: LOOP-2 }',
    '  - { id: a/z, requirement: LOOP-9, note: "see\\nthe bug" } # inner',
    '  # first',
    '  - { id: a/z, requirement: LOOP-10 } # why',
    '',
  ].join('\n');
  t.equal(formatBaseline(file, readBaseline(file)), tidy);
  t.equal(JSON.parse(formatBaseline('b.json', readBaseline(file))).failures.length, 3);
  writeFileSync(file, tidy);
  t.equal(formatBaseline(file, readBaseline(file)), tidy);
  writeFileSync(file, 'version: 1\n<<<<<<< HEAD\n');
  t.throws(() => readBaseline(file), /b.yaml:2: a merge conflict/);
});

t.test("the command writes a baseline for one's own fixtures, and notices when one is deleted", async (t) => {
  const cwd = t.testdir({ mine: { 'a.yaml': fixture('mine/a'), 'b.yaml': fixture('mine/b') } });
  const runtime = `node "${join(import.meta.dirname, '../../test/flawed-runtime.js')}"`;
  const main = join(import.meta.dirname, '../../../dist/conformance/cli/main.js');
  const run = (...words) =>
    spawnSync('node', [main, 'run', ...words, '--runtime', runtime, '--baseline', 'b.yaml'], {
      cwd,
      encoding: 'utf8',
    });
  const written = run('mine', '--update-baseline', '--repeat', '2', '--json');
  t.equal(written.status, 0, written.stderr);
  t.match(JSON.parse(written.stdout), { repeat: 2, summary: { failed: 2 } });
  t.match(
    readFileSync(join(cwd, 'b.yaml'), 'utf8'),
    '  - { id: mine/b, wire: openai-chat, requirement: LOOP-1, severity: wrong-result, checks: [ ',
  );
  t.equal(run('mine/a.yaml').status, 0);
  rmSync(join(cwd, 'mine/b.yaml'));
  t.match(run('mine'), {
    status: 1,
    stdout: /mine\/b \(openai-chat\) LOOP-1 is in the baseline, but no fixture/,
  });
});
