import { join } from 'node:path';
import { loadSuite, selectCases } from 'harness-spec/conformance';
import { requirements } from 'harness-spec/spec';
import t from 'tap';
import { folderWith } from '../../test/support.js';

const CLEAN = `id: probe/one
title: A denied call
capability: approval.ask
requirements: [APPROVAL-2]
given:
  tools:
    send: { risk: high }
  approver: { send: deny }
model:
  - call: { send: {} }
  - say: |
      Two
      lines
then:
  stop: completed
`;

const read = (content, name = 'one.yaml') =>
  loadSuite([join(folderWith({ [name]: content }), name)])[0].value;

function problemsOf(content) {
  try {
    read(content);
  } catch (error) {
    return error.diagnostics;
  }
  return [];
}

t.test('a fixture reads alike however it was saved', async (t) => {
  const variants = {
    'a byte-order mark': `\ufeff${CLEAN}`,
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    'blank lines': `\n\n${CLEAN.replace('given:', '\n  \ngiven:')}\n\n`,
    'other letter case': CLEAN.replace('title', 'Title')
      .replace('risk: high', 'Risk: HIGH')
      .replace('APPROVAL-2', 'approval-2')
      .replace('completed', 'Completed'),
    JSON: JSON.stringify(read(CLEAN), null, '\t'),
  };
  for (const [name, content] of Object.entries(variants)) t.same(read(content), read(CLEAN), name);
});

t.test('a mistake is refused with its line, cause and remedy', async (t) => {
  const mistakes = [
    ['risk: high', 'risk: hihg', { line: 7, cause: /cannot be "hihg"/, remedy: /Did you mean "high"/ }],
    ['given:', 'givn:', { line: 5, cause: /unknown key "givn"/, remedy: /Did you mean "given"/ }],
    ['title: A denied call\n', '', { line: 1, cause: /"title" is missing/ }],
    ['APPROVAL-2', 'APROVAL-2', { line: 4, cause: /no requirement "APROVAL-2"/, remedy: /APPROVAL-2/ }],
    ['approval.ask', 'approvals.ask', { line: 3, cause: /no capability/, remedy: /approval\.ask/ }],
    ['{ send: deny }', '{ sned: deny }', { line: 8, cause: /no tool "sned"/, remedy: /"send"/ }],
    ['{ send: deny }', '{ send: { deny: 7 } }', { line: 8, cause: /deny must be text, but is 7/ }],
    ['stop: completed', 'stop: complete', { line: 15, cause: /no stop "complete"/, remedy: /"completed"/ }],
    ['stop: completed', 'one_of: [{ stop: failed }, { stop: done }]', { line: 15, cause: /no stop "done"/ }],
    ['stop: completed', 'output: { not: { contain: x } }', { line: 15, remedy: /"contains"/ }],
    ['{ send: {} }', '{ send: {}, other: {} }', { line: 10, cause: /exactly one tool/ }],
    ['    send: { risk', '\tsend: { risk', { line: 7, remedy: /spaces/ }],
    ['then:', 'id: probe/two\nthen:', { line: 14, cause: /unique/ }],
    ['stop: completed', 'ran: send', { line: 15, remedy: /Write \[send\]/ }],
    ['stop: completed', 'asked: [sned]', { line: 15, remedy: /"send"/ }],
    ['- say: |', '- expect: { results: [{ faild: absent }] }\n    say: |', { line: 11, remedy: /"failed"/ }],
    ['probe/one', 'One', { line: 1, remedy: /chapter\/what-it-shows/ }],
    ['id:', 'version: 2\nid:', { line: 1, cause: /version cannot be 2/ }],
  ];
  for (const [right, wrong, expected] of mistakes) {
    const problems = problemsOf(CLEAN.replace(right, wrong));
    t.match(problems, [{ file: /one\.yaml$/, ...expected }], wrong);
    t.equal(problems.length, 1, 'and nothing else');
  }
});

t.test('a key is checked even if an addition under if_declared replaces it', async (t) => {
  const given = (keys) => CLEAN.replace('given:', `given:\n  ${keys}`);
  const then = (keys) => CLEAN.replace('stop: completed', keys);
  t.match(problemsOf(given('files: { ../a: x }\n  if_declared: { loop.retry: { files: {} } }')), [
    { line: 6, cause: /leads out of the folders/ },
  ]);
  t.match(problemsOf(given('if_declared: { loop.retry: { if_declared: { loop.evnts: {} } } }')), [
    { remedy: /"loop.events"/ },
  ]);
  t.match(problemsOf(then('stop: complete\n  if_declared: { loop.retry: { stop: failed } }')), [
    { line: 15, cause: /no stop "complete"/ },
  ]);
  t.equal(read(then('stop: Completed\n  if_declared: { loop.retry: { turns: 2 } }')).then.stop, 'completed');
});

t.test(
  "a shell fixture's file behind a link, and a mistyped key in a pack's inner step, are refused",
  async (t) => {
    const fixture = (kind, body) =>
      `kind: ${kind}\nid: a/b\ntitle: A case\ncapability: core\nrequirements: [LOOP-1]\n${body}`;
    t.match(
      problemsOf(
        fixture('shell', 'given: { host: { a: { link: ../outside }, a/b: x } }\nsteps: [{ exec: ls }]'),
      ),
      [{ cause: /"a\/b" lies behind a link/ }],
    );
    const step = '{ do: execute, meanwhile: { do: disable, then: { outcom: ok } } }';
    t.match(problemsOf(fixture('pack', `given: { pack: {} }\nsteps: [${step}]`)), [{ remedy: /"outcome"/ }]);
  },
);

t.test('every problem of every file is reported at once', async (t) => {
  const folder = folderWith({
    'a.yaml': CLEAN.replace('given', 'givn').replace('then', 'than'),
    'b.YML': CLEAN,
    'c.yaml': CLEAN,
  });
  t.throws(() => loadSuite([folder]), {
    message: /"givn"[\s\S]*"than"[\s\S]*c\.yaml:1: the id "probe\/one" is also used by .*b\.YML/,
  });
});

t.test('input past a limit is refused by name', async (t) => {
  const doubling = Array.from(
    { length: 40 },
    (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`,
  );
  t.match(problemsOf(`# ${'x'.repeat(2 ** 20)}`), [{ code: 'too-large' }]);
  t.match(problemsOf(`a: ${'['.repeat(100)}${']'.repeat(100)}`), [{ code: 'too-deep' }]);
  t.match(problemsOf(`a: ${'['.repeat(50_000)}${']'.repeat(50_000)}`), [{ code: 'too-deep' }]);
  t.match(problemsOf('a: &a [*a]'), [{ code: /too-deep|alias/ }]);
  t.match(problemsOf(['a0: &a0 [x]', ...doubling].join('\n')), [{ code: 'alias' }]);
  t.match(problemsOf(CLEAN.replace('{ send: {} }', '{ send: { t: { repeat: abc, times: 4000000 } } }')), [
    { code: 'too-large' },
  ]);
  t.match(problemsOf(Buffer.from(`\ufeff${CLEAN}`, 'utf16le')), [{ remedy: /UTF-8/ }]);
  t.match(problemsOf(''), [{ cause: /must be a mapping, but is empty/ }]);
});

t.test("the suite's own fixtures", async (t) => {
  const suite = loadSuite();
  const cited = new Set(suite.flatMap(({ value }) => value.requirements));
  t.same(
    [...requirements.keys()].filter((id) => !cited.has(id)),
    [],
    'cite every requirement',
  );
  t.same(
    suite.filter(({ file, value }) => !file.endsWith(`${value.id}.yaml`)).map(({ file }) => file),
    [],
    'are filed under their ids',
  );
  const ids = (filter) => [
    ...new Set(selectCases(suite, { filter: [filter] }).map(({ fixture }) => fixture.value.id)),
  ];
  t.same(ids('core/tool-round'), ['core/tool-round']);
  t.same(ids('cancel'), ids('cancel/*'));
  t.ok(ids('*cancel*').includes('follow-up/after-cancel-in-a-tool'));
  t.ok(ids('approval-9').includes('approval/changed-tool-voids-it'));
  t.throws(() => ids('core/tool-rond'), { message: /Did you mean "core\/tool-round"/ });
});
