// The store's files as people and accidents leave them, and the area's own parsers.
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { commandVerifier } from 'harness-spec/runtime';
import t from 'tap';
import { fileSnapshot } from '#dist/reference-runtime/rule-repair/capture/snapshots.js';
import { clean, redacted } from '#dist/reference-runtime/rule-repair/store/clean.js';
import { RuleLog } from '#dist/reference-runtime/rule-repair/store/rule-log.js';
import { RuleStore } from '#dist/reference-runtime/rule-repair/store/store.js';
import { coveringRule } from '#dist/spec/rule-repair/overlap.js';
import { chooseScope, isScopeName, scopeOf } from '#dist/spec/rule-repair/scopes.js';

const scratch = t.testdir();
const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(''));
const holds = (name, arbitraries, predicate, numRuns = 500) =>
  t.test(name, async (t) =>
    t.doesNotThrow(() => fc.assert(fc.property(...arbitraries, predicate), { seed: 1, numRuns })),
  );
t.setTimeout(600_000);

function logWith(content) {
  const file = join(mkdtempSync(join(scratch, 'log-')), 'rules.jsonl');
  writeFileSync(file, content);
  return new RuleLog(file);
}
const linesOf = (rules) => rules.map((rule) => `${JSON.stringify(rule)}\n`);
const latest = (rules) => [...new Map(rules.map((rule) => [rule.id, { ...rule }])).values()];
const RULES = fc.array(
  fc.record({
    id: fc.constantFrom('r-1', 'r-2', '__proto__'),
    rule: textOf('a', 'é', '😀', '\n', '\r', '\u2028', '"', '\\', '\0', '\uFEFF'),
    status: fc.constantFrom('active', 'candidate', 'retired'),
  }),
  { minLength: 1, maxLength: 5 },
);

holds(
  'a log gives the last line of each id, with any line ends, blank lines or byte-order mark',
  [RULES, fc.constantFrom('\n', '\r\n', '\r', ' \n\n'), fc.constantFrom('', '\uFEFF')],
  (rules, ending, mark) => {
    const { all, damage } = logWith(mark + linesOf(rules).join('').replaceAll('\n', ending));
    return isDeepStrictEqual([all, damage], [latest(rules), []]);
  },
  100,
);

holds(
  'a log that is torn at any byte keeps its whole lines, and takes new ones',
  [RULES, RULES, fc.nat()],
  (rules, added, cut) => {
    const bytes = Buffer.from(linesOf(rules).join(''));
    const size = cut % bytes.length;
    const log = logWith(bytes.subarray(0, size));
    log.append(added);
    const whole = rules.slice(0, bytes.subarray(0, size + 1).filter((byte) => byte === 10).length);
    return isDeepStrictEqual(new RuleLog(log.file).all, latest([...whole, ...added]));
  },
  60,
);

t.test('a log in another encoding or form is named for what it is, and is not added to', async (t) => {
  const rule = { id: 'r-1', rule: 'Café.', status: 'active' };
  const [line] = linesOf([rule]);
  t.match(logWith(Buffer.from(line, 'latin1')).damage, [{ cause: /cannot be read/, remedy: /UTF-8/ }]);
  t.match(logWith(JSON.stringify([rule])).damage, [{ cause: /is a list/, remedy: /Each line is one rule/ }]);
  const wide = Buffer.from(`\uFEFF${line}`, 'utf16le');
  for (const bytes of [wide, Buffer.from(wide).swap16()]) {
    const log = logWith(bytes);
    t.match(log.damage, [{ cause: /UTF-16/ }]);
    t.throws(() => log.append([rule]), /UTF-16/);
    t.same(readFileSync(log.file), bytes);
  }
});

t.test("a person's own files in the store's folder are left as they are", async (t) => {
  const folder = t.testdir({
    'rules.md': 'Mine.',
    rules: { 'style.md': 'Mine.', 'old.md': '# Rules: old\n\n- Gone. (r-0)\n' },
    snapshots: { 'mine.png': 'Mine.', 's-0123456789': {} },
  });
  const warnings = [];
  const store = new RuleStore(folder, (message) => warnings.push(message));
  store.regenerate();
  await fileSnapshot(store, { name: 's-none', folder });
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  t.same([read('rules.md'), read('rules/style.md')], ['Mine.', 'Mine.']);
  t.same(readdirSync(join(folder, 'snapshots')), ['mine.png']);
  t.match(read('rules/old.md'), 'no rules in this scope');
  t.match(warnings, [/rules.md was not generated here/]);
});

holds(
  'whatever is stored or proposed as a scope, its file stays in rules/',
  [textOf('a', 'Z', '9', '.', '..', '/', '\\', '-', '_', ' ', 'İ', '中', '\n', 'x'.repeat(23))],
  (scope) => {
    const chosen = chooseScope({ scope }, {});
    const isSettled = chosen === undefined || (isScopeName(chosen) && scopeOf({ scope: chosen }) === chosen);
    return isSettled && /^[a-z0-9][\w.-]{0,47}$/.test(scopeOf({ scope }));
  },
);

holds(
  'cleaned text fits its length, in whole characters, with no control character or harness tag',
  [
    textOf('\u001b[31m', '\u001b', '\0', '\u202e', '<', '/', 'system', 'HARNESS', '=', '😀', ' '),
    fc.integer({ min: 1, max: 12 }),
  ],
  (text, most) => {
    const cleaned = clean(text, most);
    return [...cleaned].length <= most && !/[\p{Cc}\p{Cs}\u202e]|<\/?(system|harness)|====/iu.test(cleaned);
  },
  3000,
);

holds(
  'a credential is redacted at any depth',
  [
    fc.array(fc.constantFrom('a', 0), { maxLength: 20 }),
    fc.constantFrom('API-Key', 'password', 'refresh_token'),
  ],
  (path, key) => {
    const nested = path.reduce((inner, step) => (step ? { [step]: inner } : [inner]), { [key]: 'made-up' });
    return !JSON.stringify(redacted(nested)).includes('made-up');
  },
);

holds(
  'a rule covers its own words, whatever their case and punctuation',
  [
    fc.array(fc.constantFrom('round', 'the', 'дата', 'काम'), { minLength: 1 }),
    fc.constantFrom(', ', ' - ', '\n'),
  ],
  (words, gap) => {
    const rule = { id: 'r-1', rule: words.join(' '), status: 'retired' };
    return coveringRule({ rule: `${words.join(gap).toUpperCase()}!` }, [rule]) === rule;
  },
);

t.test('words that differ only in a vowel sign are different words', async (t) => {
  t.equal(coveringRule({ rule: 'दिन' }, [{ rule: 'दान', status: 'active' }]), undefined);
});

t.test('a verifier may give its score as a percentage, or out of a fraction', async (t) => {
  for (const [line, value] of Object.entries({
    'Score: 85%': 0.85,
    'score = 1.5 / 2.0': 0.75,
    'score .5': 0.5,
  })) {
    const scores = await commandVerifier(`echo "${line}"`).score({ end_state: { workspace: scratch } });
    t.equal(scores.outcome_correct.value, value);
  }
});
