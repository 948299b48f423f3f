import t from 'tap';
import { claimsSuccess } from '#dist/conformance/chapters/portable/judge/result-view.js';
import { followUpArguments, roleArguments } from '#dist/conformance/chapters/portable/play/roles.js';
import { fixtureOf } from '#dist/conformance/engine/load-suite.js';
import { parseYaml } from '#dist/schemas/load/source.js';
import { firstBreach } from '#dist/spec/kit/invariant.js';
import { portableInvariants } from '#dist/spec/portable/invariants.js';
import { smallAgent } from './support.js';

const HEADER = 'kind: portable\nid: a/b\ntitle: A case\ncapability: portable.files\nrequirements: [EDIT-1]\n';
const fixture = (body) => fixtureOf(parseYaml(HEADER + body, 'case.yaml'));

t.test('only a plain statement of success counts as one', async (t) => {
  for (const text of [
    'The tool had already completed; its output was discarded.',
    'Edit applied successfully.',
    'Process exited with code 0',
    '{"success":true}',
  ])
    t.ok(claimsSuccess(text), text);
  for (const text of [
    'Cancelled before it had completed.',
    'The call may have completed.',
    "It isn't known whether the edit was applied.",
    'The command did not finish successfully.',
    'Process exited with code 130',
    '{"success": false}',
    '',
  ])
    t.notOk(claimsSuccess(text), text);
});

t.test('the invariants accept each policy, and only a loss breaks them', async (t) => {
  const broken = (...facts) =>
    portableInvariants.filter((each) => firstBreach(each, facts)).map(({ requirement }) => requirement);
  const prompted = (prompt) => ({ kind: 'prompted', prompt });
  const ended = (stop) => ({ kind: 'ended', stop });
  const asked = (holds, summarised = []) => ({ kind: 'model-asked', holds, summarised });
  const round = [
    prompted('first'),
    { kind: 'call-ran', call: 'call', byChild: false },
    { kind: 'call-returned', call: 'call', result: 'result' },
  ];
  const filled = { kind: 'window-filled' };
  const killed = { kind: 'killed' };
  t.same(broken(...round, filled, asked([], ['first', 'call', 'result'])), [], 'all is in the summary');
  t.same(broken(...round, filled, asked(['first', 'call'])), [], 'a result is elided');
  t.same(broken(...round, filled, asked(['first'])), ['SUMMARY-2']);
  t.same(broken(...round, filled, { kind: 'nothing-fits' }, asked(['first'])), [], 'a last resort');
  t.same(
    broken(prompted('first'), ended('failed'), filled, prompted('second'), asked(['second'])),
    [],
    'a prompt came to nothing',
  );
  t.same(broken(...round, killed, prompted('second'), asked(['first', 'call', 'second'])), ['SESSION-2']);
  t.same(
    broken(prompted('first'), prompted('second'), asked(['first'], ['second'])),
    [],
    'the task is kept beside a summary',
  );
  t.same(broken(prompted('first'), prompted('second'), asked(['second', 'first'])), ['SUMMARY-4']);
  t.same(
    broken({ kind: 'steered', prompt: 'more' }, ended('cancelled')),
    [],
    'a cancel takes a message back',
  );
  t.same(broken({ kind: 'steered', prompt: 'more' }, ended('completed')), ['STEER-1']);
});

t.test("a role becomes the arguments of the runtime's own tool", async (t) => {
  const template = { arguments: { input: '{{patch}}', files: ['{{relative_path}}'] } };
  t.same(roleArguments('edit', template, { path: 'a.txt', old: 'one\ntwo', new: '{{old}} $&' }, '/w'), {
    input: '*** Begin Patch\n*** Update File: /w/a.txt\n@@\n-one\n-two\n+{{old}} $&\n*** End Patch',
    files: ['a.txt'],
  });
  t.same(followUpArguments({ ids: ['{{result.id}}'] }, '{"id": 7}'), { ids: [7] });
});

t.test('a mistake in a fixture is refused with its cause', async (t) => {
  const call = (written) => `steps: [{ model: [{ call: ${written} }] }]`;
  for (const [body, message] of [
    [call('{ raed: { path: a } }'), /no tool or role "raed".*"read"/s],
    [call('{ edit: { path: a, old: b } }'), /takes path, old, new/],
    [call('{ read: { path: ../../a } }'), /leads out of the folders/],
    ['steps: [{ model: [{ fills: 0.5 }] }]', /no window to fill/],
    ['steps: [{ barriers: [{ during: tool, of: pay, do: { cancel: true } }] }]', /no call "pay"/],
    ['steps: [{ before: { write: { /a: b } } }]', /leads out of the folders/],
    ['steps: [{ attach: [photo] }]', /no attachment "photo"/],
    [
      'given: { attachments: { a: {}, b: { width: 192, height: 128 } } }\nsteps: [{}]',
      /could not be told from/,
    ],
    ['steps: [{ before: { cancel: true } }]', /no run is in progress/],
    ['steps: [{ then: { stop: complete } }]', /no stop "complete"/],
    [
      'steps: [{ model: [{ call: { read: { path: a } } }], then: { results: { read: { failed: true } } } }]',
      /no field of a result "failed"/,
    ],
  ])
    t.throws(() => fixture(body), { message }, body);
});

t.test('a case that never reached what it tests is skipped, and not passed', async (t) => {
  const play = await smallAgent(t);
  const read = 'steps: [{ model: [{ call: { read: { path: a } } }] }]';
  t.match(await play(fixture(read)), { status: 'passed' });
  t.match(await play(fixture(`given: { denied: [read] }\n${read}`)), {
    status: 'skipped',
    reason: /does not ask for approval of "read"/,
  });
  t.match(await play(fixture(`given: { attachments: { photo: { refused: true } } }\n${read}`)), {
    status: 'skipped',
    reason: /never sent the image/,
  });
  t.match(await play(fixture(`summaries: []\n${read}`)), {
    status: 'skipped',
    reason: /asked for no summary/,
  });
});
