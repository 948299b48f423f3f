import fc from 'fast-check';
import t from 'tap';
import { replayedArguments } from '#dist/spec/history/arguments.js';
import { elideResults, foldEnd, foldHistory, transcriptOf } from '#dist/spec/history/compaction.js';
import { callIdFor, legalToolName, plainCallId } from '#dist/spec/history/ids.js';
import { outcomeAfterCrash, resultIndex, resultOf } from '#dist/spec/history/results.js';
import { loadedSkills } from '#dist/spec/history/skills.js';
import { cutText } from '#dist/spec/history/text.js';
import { turns } from '#dist/spec/history/turns.js';
import { holds } from '../../test/holds.js';

const anyText = fc.string({ unit: 'binary', maxLength: 90, size: 'max' });
const user = (text) => ({ kind: 'user', text });
const call = (call_id) => ({ kind: 'call', call_id, name: 'read', arguments: '{}' });
const result = (call_id, size = 1) => ({ kind: 'result', call_id, text: 'x'.repeat(size), failed: false });
const historyOf = (sizes) => [
  user('task'),
  ...sizes.flatMap((turn, at) => [
    ...turn.map((_, n) => call(`${at}-${n}`)),
    ...turn.map((size, n) => result(`${at}-${n}`, size)),
  ]),
];
const histories = fc
  .array(fc.array(fc.nat(2000), { minLength: 1, maxLength: 3 }), { minLength: 1 })
  .map(historyOf);
const idsOf = (items, wanted) =>
  items
    .filter(({ kind }) => kind === wanted)
    .map(({ call_id }) => call_id)
    .join();

t.test('an id or a name is kept unless it must change', async (t) => {
  t.equal(callIdFor('a'.repeat(64), new Set()), 'a'.repeat(64));
  t.equal(callIdFor('a'.repeat(65), new Set()), `${'a'.repeat(30)}_1`);
  t.equal(callIdFor('c', new Set(['c', 'c_3'])), 'c_4');
  t.equal(callIdFor('functions.t:0', new Set()), 'functions.t:0');
  t.match(plainCallId('a.'.repeat(32)), /^(a_){15}a_[0-9a-f]{8}$/);
  t.equal(plainCallId('abcDEF123', 9), 'abcDEF123');
  t.match(plainCallId('call_1234', 9), /^[0-9a-f]{9}$/);
  t.equal(callIdFor('', new Set()), 'call_1');
  t.equal(legalToolName('n'.repeat(64)), 'n'.repeat(64));
  t.match(legalToolName('n'.repeat(65)), /^n{55}_[0-9a-f]{8}$/);
  t.not(legalToolName('a/b'), legalToolName('a b'));
});

holds(t, 'ids come out legal and distinct', fc.array(fc.oneof(anyText, fc.constant('c'))), (given) => {
  const taken = new Set();
  for (const id of given) taken.add(callIdFor(id, taken));
  const plain = new Set([...taken].map((id) => plainCallId(id)));
  return plain.size === given.length && [...plain].every((id) => /^[\w-]{1,64}$/.test(id));
});

t.test('arguments are replayed as written, unless they are broken or too large', async (t) => {
  const replayed = (text) => replayedArguments({ arguments: text });
  const ofSize = (bytes) => `{"a":"${'x'.repeat(bytes - 8)}"}`;
  t.equal(replayed(''), '{}');
  t.equal(replayed('[1]'), '{"malformed":"[1]"}');
  t.ok(replayed(ofSize(65_536)) === ofSize(65_536));
  t.equal(replayed(ofSize(65_537)), '{"omitted":"65537 bytes of arguments"}');
  t.equal(JSON.parse(replayed('x'.repeat(5000))).malformed.length, 1024);
});

holds(
  t,
  'replayed arguments always parse as a JSON object',
  fc.oneof(anyText, fc.json()),
  (text) => Object.getPrototypeOf(JSON.parse(replayedArguments({ arguments: text }))) === Object.prototype,
);

holds(
  t,
  'a cut text is a whole-character start, within its limit',
  anyText,
  fc.integer({ min: 50, max: 200 }),
  (text, limit) => {
    const cut = cutText(text, limit);
    return (
      Buffer.byteLength(cut) <= limit &&
      text.startsWith(cut.replace(/\n\[cut: .*\]$/, '')) &&
      cut.isWellFormed()
    );
  },
);

holds(t, 'results stand in the order of their calls', fc.shuffledSubarray([0, 1, 2, 3, 4]), (finishing) => {
  const positions = new Map([0, 1, 2, 3, 4].map((position) => [`c${position}`, position]));
  const items = [user('task'), ...[...positions.keys()].map(call)];
  for (const position of finishing)
    items.splice(resultIndex(items, positions, position), 0, result(`c${position}`));
  return (
    idsOf(items.slice(6), 'result') ===
    finishing
      .toSorted()
      .map((position) => `c${position}`)
      .join()
  );
});

t.test("after a crash, a call's result says whether it finished, may have run or did not run", async (t) => {
  const told = (state) => resultOf({ notes: [], result: { output: 'done' } }, outcomeAfterCrash(state));
  t.same(told({ started: true, finished: true }), { text: 'done', failed: false });
  t.match(told({ started: true, finished: false }), { text: /may have had/, failed: true });
  t.match(told({ started: false, finished: false }), { text: /did not run/, failed: true });
});

t.test('the oldest results are elided first, and only as many as are needed', async (t) => {
  const items = historyOf([[1000], [1000], [1000], [1000]]);
  const elided = (free, spare) =>
    idsOf(
      elideResults(items, free, spare).filter((item) => !items.includes(item)),
      'result',
    );
  t.same(
    [elided(0, 0), elided(1, 0), elided(1500, 0), elided(9000, 0), elided(9000, 2200)],
    ['', '0-0', '0-0,1-0', '0-0,1-0,2-0', '0-0,1-0'],
  );
});

holds(
  t,
  'compaction keeps the prompt, the newest result, and each call with its result',
  histories,
  fc.nat(9000),
  (items, bytes) => {
    const elided = elideResults(items, bytes, 0);
    const folded = foldHistory(elided, foldEnd(elided, bytes), 'summary');
    return (
      folded[0] === items[0] &&
      folded.at(-1) === items.at(-1) &&
      idsOf(folded, 'call') === idsOf(folded, 'result')
    );
  },
);

holds(
  t,
  'a transcript fits half of the window, at four bytes a token',
  histories,
  fc.integer({ min: 100, max: 5000 }),
  (items, window) => Buffer.byteLength(transcriptOf(items, window)) <= 2 * window,
);

t.test("a fold keeps the run's own prompt", async (t) => {
  const items = [user('first'), user('second'), user('third'), call('a'), result('a')];
  t.match(foldHistory(items, 3, 'so far', [items[2]]), [
    items[0],
    items[2],
    { text: /so far$/ },
    items[3],
    items[4],
  ]);
});

t.test('arguments that are nested too deep are malformed', async (t) => {
  const nested = (depth) => ({ arguments: `{"a":${'['.repeat(depth - 1)}null${']'.repeat(depth - 1)}}` });
  t.equal(replayedArguments(nested(512)), nested(512).arguments);
  t.match(replayedArguments(nested(513)), /^{"malformed"/);
});

t.test('only the newest copy of each skill counts as loaded', async (t) => {
  const load = (id, input, more) => [
    { ...call(id), name: 'skill', arguments: JSON.stringify(input) },
    { ...result(id), text: `text ${id}`, ...more },
  ];
  const items = [
    user('first'),
    ...load('a', { name: 'one' }),
    ...load('b', { name: 'one' }),
    ...load('c', { name: 'one', file: 'notes.md' }),
    ...load('d', { name: 'two' }, { failed: true }),
  ];
  const skillsIn = (history) => loadedSkills(history, 'skill', ['one', 'two']);
  const folded = foldHistory(items, items.length, 'so far', [], skillsIn(items));
  t.match(folded, [items[0], { kind: 'user', text: /"one".*\ntext b$/ }, { text: /so far$/ }]);
  t.same([...skillsIn(folded).keys()], [folded[1]]);
});

t.test("a turn leaves out blank text and another wire's reasoning", async (t) => {
  const reasoning = (wire) => ({ kind: 'opaque', wire, content: { type: 'thinking' } });
  const items = [
    user('task'),
    reasoning('openai-responses'),
    reasoning('anthropic-messages'),
    { kind: 'text', text: ' ' },
    call('a'),
  ];
  t.strictSame(turns(items, 'anthropic-messages')[1].said, [items[2], items[4]]);
});
