import { readFileSync } from 'node:fs';
import t from 'tap';
import { verifyStoreLog } from '#dist/conformance/authoring/verify/store-logs.js';

const [AUDIT, RULES, JOURNAL] = ['data/harness-spec/hcp/audit', 'rules/rules', 'rules/journal'].map((name) =>
  readFileSync(`.tools/test/stored/samples/0.1.0/${name}.jsonl`, 'utf8'),
);
const faultsIn = (text, known) =>
  verifyStoreLog(text, 'log', known).faults.map(({ line, status }) => `${line} ${status}`);
const without = (text, line) =>
  text
    .split('\n')
    .toSpliced(line - 1, 1)
    .join('\n');

t.test("the release's own logs are allowed, with CRLF and blank lines too", async (t) => {
  for (const text of [AUDIT, RULES, JOURNAL])
    t.strictSame(faultsIn(`\n${text.replaceAll('\n', '\r\n')}`, { complete: true }), []);
});

t.test('a call without its grant is forbidden only in a complete log', async (t) => {
  t.match(faultsIn(without(AUDIT, 3), { complete: true }), ['3 forbidden']);
  t.strictSame(faultsIn(without(AUDIT, 3)), []);
});

t.test('a call that ends after its pack was disabled may have begun before', async (t) => {
  const call = {
    version: 1,
    at: '',
    action: 'execute',
    principal: 'owner',
    pack: 'github-issues',
    outcome: 'ok',
  };
  t.strictSame(faultsIn(AUDIT + JSON.stringify(call)), ['12 undecided']);
});

t.test('a promotion needs its evidence and its reason', async (t) => {
  t.strictSame(faultsIn(RULES.replace('"scores":{"outcome_correct":1', '"scores":{"outcome_correct":0')), [
    '2 forbidden',
  ]);
  t.strictSame(faultsIn(JOURNAL.replace('replay_improved', 'replay_regressed')), ['3 forbidden']);
});

t.test('a line of another kind is an error with its place', async (t) => {
  t.throws(() => faultsIn(AUDIT + RULES), /log:12: this is no PackAuditRecord/);
});
