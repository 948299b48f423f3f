import { marked } from 'marked';
import t from 'tap';
import { annotations } from '#dist/conformance/reporting/reporters/annotations.js';
import { bugReport } from '#dist/conformance/reporting/reporters/bug-report.js';
import { compare } from '#dist/conformance/reporting/reporters/compare.js';
import { reporters } from '#dist/conformance/reporting/reporters/index.js';
import { viewsOf } from '#dist/conformance/reporting/results/finding-views.js';
import {
  AWKWARD,
  cutCall,
  failure,
  orphanedCall,
  POLICY,
  reportOf,
  reportSaying,
  result,
} from './sample-report.js';

const FORMS = ['pretty', 'markdown', 'html', 'tap', 'junit'];
const results = [
  result('a/differs', [POLICY]),
  orphanedCall('a/orphan'),
  cutCall('a/cut'),
  cutCall('a/cut-too'),
];
const report = {
  ...reportOf(results),
  started_at: '2026-03-04T05:06:07.000Z',
  settings: { runtime: 'node my adapter.js', selection: ['--filter', 'a/*'], options: ['--timeout', '45s'] },
};
const ownFault = (index) =>
  result(`own/${index}`, [], {
    failures: [{ ...failure('LOOP-1'), requirement: `OWN-${index}`, severity: 'wrong-result' }],
  });

t.test('every form leads with the findings, worst first, and says when and on what it ran', async (t) => {
  for (const name of FORMS) {
    const text = await reporters[name](report, false);
    t.match(
      text,
      /2 bugs in 3 cases, and 1 difference of policy in 1 case.*ran-cut-call.*orphaned-call-in-history.*differs-in-approval/s,
      name,
    );
    t.match(text, /Only part of the suite was run: --filter \S*a\/\*/, name);
    t.match(text, 'run on 2026-03-04 05:06 UTC, with --timeout 45s', name);
    t.notMatch(text, /does not hold|departure from the charts/i, name);
  }
  t.match(await reporters.badge(report), /2 bugs, 1 policy difference, .*partial run/);
  t.match(JSON.parse(reporters.json(report)).findings[0], {
    code: 'ran-cut-call',
    cases: [{ id: 'a/cut' }, { id: 'a/cut-too' }],
  });
});

t.test('a report says what it does not know, and an unfinished run never looks clean', async (t) => {
  const bare = reportOf([cutCall('a/cut', { timeline: undefined })]);
  for (const name of ['pretty', 'html'])
    t.match(
      await reporters[name](bare, false),
      /date not recorded.*timeline of this case was left out/s,
      name,
    );
  const stopped = { ...reportOf([result('a/b', 'passed')]), interrupted: true };
  for (const name of FORMS) t.notMatch(await reporters[name](stopped, false), 'No bugs', name);
});

t.test('the terminal summary fits one screen, and --verbose has the rest', async (t) => {
  const skipped = Array.from({ length: 300 }, (_, index) =>
    result(`b/${index}`, 'skipped', {
      capability: `c${index % 60}`,
      reason: `because ${index} ${'x'.repeat(200)}`,
    }),
  );
  const many = reportOf([
    ...results,
    ...Array.from({ length: 40 }, (_, index) => ownFault(index)),
    ...skipped,
  ]);
  const lines = (await reporters.pretty(many, false)).trimEnd().split('\n');
  t.ok(lines.length <= 40, `${lines.length} lines`);
  t.ok(lines.every(({ length }) => length <= 110));
  const whole = await reporters.pretty(many, false, { verbose: true });
  t.equal(whole.match(/^ {2}c\d+ +5 /gm).length, 60, 'one line for each capability');
  t.equal(whole.match(/^FAILED /gm).length, 44);
  t.match(whole, '→ runtime  runs write');
});

t.test('a bug report has the version, the timeline, the error and the way to reproduce it', async (t) => {
  const text = bugReport(viewsOf(report)[1], report);
  t.match(text, /^# Leaves a call without a result/);
  t.match(text, /host +prompts "Go on."\n→ runtime +asks the model/);
  t.match(text, "## The provider's error\n\n```text\nNo tool output found for call_1.\n```");
  t.match(
    text,
    "npx conformance run --timeout 45s --runtime 'node my adapter.js' --filter a/orphan --wire openai-chat",
  );
  t.match(text, /Runtime: `sample 1.0`.*Date: `2026-03-04/s);
  t.match(bugReport(viewsOf(report)[2], report), 'That is not a bug.');
  const awkward = reportSaying(`\`\`\`\n${AWKWARD}`);
  t.notMatch(marked.parse(bugReport(viewsOf(awkward)[0], awkward)), /<(script|img|a )/);
});

t.test('only new findings are annotated, within the limit, and no text forges a command', async (t) => {
  const linesOf = (given) =>
    annotations(given, (file) => file === 'mine.yaml')
      .trimEnd()
      .split('\n');
  const known = {
    ...orphanedCall('a/known'),
    failures: orphanedCall('').failures.map((one) => ({ ...one, known: true })),
  };
  const lenient = {
    ...reportOf([known, cutCall('a/cut', { file: 'mine.yaml' }), result('a/differs', [POLICY])]),
    gate: { required: [], objections: [], fail_on: 'fault' },
  };
  t.same(
    linesOf(lenient).map((line) => line.replace(/%3A.*/, '')),
    ['::error file=mine.yaml,line=3,title=Unwanted effect', '::warning title=Difference of policy'],
  );
  const many = linesOf(reportOf(Array.from({ length: 14 }, (_, index) => ownFault(index))));
  t.same([many.length, many.at(-1).split('::')[1]], [10, 'error title=And 5 more']);
  t.same(
    linesOf(reportSaying(AWKWARD)).filter((line) => !line.startsWith('::error title=')),
    [],
  );
});

t.test('a comparison names the findings that are new or gone', async (t) => {
  const later = reportOf([
    result('a/cut', 'passed'),
    result('a/differs', 'skipped'),
    orphanedCall('a/orphan'),
  ]);
  const { appeared, gone } = compare(
    reportOf([cutCall('a/cut'), result('a/differs', [POLICY])]),
    later,
  ).findings;
  t.same(
    [appeared, gone].map((some) => some.map(({ code }) => code)),
    [['orphaned-call-in-history'], ['ran-cut-call']],
  );
});
