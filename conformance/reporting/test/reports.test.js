import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import { parse as parseJunit } from 'junit2json';
import t from 'tap';
import { Parser } from 'tap-parser';
import { takeShard } from '#dist/conformance/engine/select.js';
import { mergeShards } from '#dist/conformance/reporting/merge-shards.js';
import { compare } from '#dist/conformance/reporting/reporters/compare.js';
import { reporters } from '#dist/conformance/reporting/reporters/index.js';
import { MAX_REPORT_BYTES, readReport } from '#dist/conformance/reporting/results/saved.js';
import { markdownCode, markdownTable, plain } from '#dist/conformance/reporting/results/text.js';
import { AWKWARD, CORE, failure, POLICY, reportOf, reportSaying, result } from './sample-report.js';

const awkward = reportSaying(AWKWARD);

t.test('a TAP parser reads each verdict, and no text forges one', async (t) => {
  const events = Parser.parse(await reporters.tap(awkward), { strict: true });
  const points = events.filter(([kind]) => kind === 'assert').map(([, point]) => point);
  t.same(
    points.map(({ ok, skip, todo, diag }) => [ok, Boolean(skip), Boolean(todo), diag?.kind ?? '']),
    [
      [true, false, false, ''],
      [false, false, false, 'core'],
      [false, false, false, 'policy'],
      [false, false, true, 'policy'],
      [false, false, false, ''],
      [true, true, false, ''],
      [false, false, false, ''],
    ],
  );
  t.equal(points[1].diag.failures[0].observed, plain(AWKWARD));
  t.same(
    events.filter(([kind]) => kind === 'extra' || kind === 'bailout'),
    [],
  );
});

t.test('a JUnit parser reads each verdict, and the text as it was', async (t) => {
  const parsed = await parseJunit(await reporters.junit(awkward));
  t.match(parsed, { tests: 7, failures: 3, errors: 1, skipped: 2 });
  const [, harms, differs] = parsed.testsuite[0].testcase;
  t.same([harms.failure[0].type, differs.failure[0].type], ['core', 'policy']);
  t.ok(harms.failure[0].inner.includes(plain(AWKWARD).replace(']]>', ']] >')));
});

t.test('no form passes on a control character, or a command to the CI runner', async (t) => {
  for (const name of ['pretty', 'tap', 'junit', 'markdown', 'html', 'badge'])
    t.notMatch(await reporters[name](awkward, false), /[^\P{Cc}\n\t]|[\p{Cs}\uffff\u202e]/u, name);
  t.notMatch(await reporters.pretty(awkward, false), /^\s*::/m);
});

t.test("Markdown keeps a runtime's text in code spans, and fits a comment", async (t) => {
  t.equal(markdownCode('a `` b\n# c'), '``` a `` b # c ```');
  t.equal(markdownTable(['a'], [['b|c\\|d']]), '| a |\n| --- |\n| b\\|c\\\\\\|d |');
  const text = await reporters.markdown(awkward);
  t.notMatch(text.replace(/``` .*? ```/g, ''), /script|forged/);
  t.match(text, /### Bugs.*a\/harms.*### Differences of policy.*a\/differs/s);
  const many = Array.from({ length: 900 }, (_, index) =>
    result(`a/${index}`, [CORE], {
      capability: `c${index}`,
      failures: [failure(index % 2 ? CORE : POLICY, { message: 'x'.repeat(999) })],
    }),
  );
  t.ok((await reporters.markdown(reportOf(many))).length < 65_536);
});

t.test('the badge tells the two kinds of failure apart, and counts known ones', async (t) => {
  t.match(await reporters.badge(awkward), '1 bug, 1 policy difference, 1 passed, 1 errored, 1 skipped');
  t.match(await reporters.badge({ ...awkward, interrupted: true }), 'incomplete');
});

t.test('merged shards equal the whole run, and nothing else merges', async (t) => {
  const all = selectCases(loadSuite(['fixtures/approval'])).slice(0, 7);
  const launch = await resolveRuntime();
  const [whole, ...shards] = await Promise.all([
    runSuite(all, { launch }),
    ...[2, 1].map(async (index) => {
      const { cases, shard } = takeShard(all, { index, count: 2 });
      return { file: `${index}.json`, report: { ...(await runSuite(cases, { launch })), shard } };
    }),
  ]);
  const timeless = (report) =>
    JSON.parse(JSON.stringify(report, (key, value) => (key.endsWith('_ms') ? 0 : value)));
  t.strictSame(timeless(mergeShards(shards)), timeless(whole));
  t.ok(whole.coverage.transitions.covered.some((id) => id.startsWith('approval.')));
  t.ok(whole.coverage.requirements.covered.includes(all[0].fixture.value.requirements[0]));
  t.match(await reporters.pretty(whole, false), /Covered [1-9]\d* of \d+ chart transitions/);

  const [second, first] = shards;
  const altered = (change) => () =>
    mergeShards([first, { file: 'x.json', report: { ...second.report, ...change } }]);
  t.throws(() => mergeShards([first]), /missing shards: 2\/2/);
  t.throws(() => mergeShards([first, second, first]), /1\/2 is given twice/);
  t.throws(altered({ shard: undefined }), /a whole run/);
  t.throws(altered({ runtime: { ...whole.runtime, version: '9' } }), /another runtime/);
  t.throws(
    altered({ shard: takeShard(all.toReversed(), { index: 2, count: 2 }).shard }),
    /another selection/,
  );
  t.throws(altered({ gate: { required: ['loop.pause'], objections: [] } }), /another baseline/);
});

t.test('a saved report is checked before it is believed', async (t) => {
  const file = join(t.testdir(), 'report.json');
  const read = (content) => () => {
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    return readReport(file);
  };
  t.same(read(`\ufeff${JSON.stringify(awkward)}\r\n`)(), awkward);
  t.throws(read('{"version": 1, "res'), /cut short/);
  t.throws(read({ ...awkward, version: 2 }), /format version 2/);
  t.throws(read(reportOf([result('a/b', 'passed', { wire: 'x' })])), /results\[0\] is not a case/);
  t.throws(read({ ...awkward, results: [] }), /summary does not match/);
  t.throws(read({ ...awkward, shard: { index: 1, count: 2, cases: 99, digest: '' } }), /not shard 1\/2/);
  t.throws(read('['.repeat(1e5) + ']'.repeat(1e5)), /nest over 64/);
  truncateSync(file, MAX_REPORT_BYTES + 1);
  t.throws(() => readReport(file), /the limit is 134217728/);
});

t.test('a comparison names what got worse and what got better', async (t) => {
  const kindOf = (before, after, more) => {
    const { changes, regressed } = compare(
      reportOf([result('a/b', before)]),
      reportOf([result('a/b', after, more)]),
    );
    return [changes[0]?.kind, regressed];
  };
  t.same(kindOf([CORE], [CORE]), [undefined, false]);
  t.same(kindOf([POLICY], [POLICY, CORE]), ['core', true]);
  t.same(kindOf([CORE], [POLICY]), ['policy', true]);
  t.same(kindOf([CORE], 'skipped'), ['not-judged', true]);
  t.same(kindOf([CORE], 'passed'), ['fixed', false]);
  t.same(kindOf('passed', [CORE], { unstable: true }), ['unstable', false]);
  t.match(compare(reportOf([]), reportOf([], { supported: [] })), {
    regressed: true,
    capabilities: { dropped: ['approval.ask'] },
  });
});

t.test(
  'a line of skipped cases says how many the capability has, and counts the other reasons',
  async (t) => {
    const skipped = ['one', 'one', 'two', 'three'].map((reason, n) =>
      result(`a/${n}`, 'skipped', { reason }),
    );
    const text = await reporters.pretty(reportOf([result('a/passes', 'passed'), ...skipped]), false);
    t.match(text, /approval\.ask +4 of 5 +one \(and 2 other reasons\)/);
  },
);

t.test('a terminal shows chart transitions only for spec.loop, or with --verbose', async (t) => {
  const tally = { covered: ['a'], missed: ['b'] };
  const coverage = { transitions: tally, requirements: tally };
  const shown = (supported, options) =>
    reporters.pretty(
      { ...reportOf([result('a/passes', 'passed')], { supported }), coverage },
      false,
      options,
    );
  t.match(await shown([]), 'Covered 1 of 2 requirements.');
  t.match(await shown(['spec.loop']), '1 of 2 chart transitions');
  t.match(await shown([], { verbose: true }), '1 of 2 chart transitions');
});
