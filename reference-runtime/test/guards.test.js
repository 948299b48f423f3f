import t from 'tap';
import { redactingApprover, redactingHook, redactingTool } from '#dist/reference-runtime/agent/redaction.js';
import { Secrets } from '#dist/reference-runtime/providers/credentials/secrets.js';
import { ScopeRules } from '#dist/reference-runtime/tools/files/write-scope.js';

const KEY = 'made-up-key-0123456789abcdefghij';
const secrets = new Secrets();
secrets.add(KEY);

t.test('a secret in what a hook, approver or scope check throws is marked out', async (t) => {
  const fail = () => Promise.reject(new Error(`saw ${KEY}`));
  const marked = { message: 'saw [credential]' };
  await t.rejects(redactingHook(secrets, { run: fail }).run({}), marked);
  await t.rejects(redactingApprover(secrets, fail)({}), marked);
  await t.rejects(redactingTool(secrets, { admit: fail }).admit({}), marked);
});

t.test("a secret that a tool's excerpt cut at either end is marked out", async (t) => {
  const run = () => `a ${KEY.slice(0, -2)}… b …${KEY.slice(3)} c made-up-key`;
  t.equal(await redactingTool(secrets, { run }).run({}), 'a [credential]… b …[credential] c made-up-key');
});

t.test(
  '[tools.write-scope] a nested repository is guarded, and a denied name covers its folder',
  async (t) => {
    const refused = (rules, path) => new ScopeRules(rules).refusalOf(path, 'write') !== undefined;
    t.ok(refused([], 'sub/.git/hooks/pre-commit'));
    t.ok(refused(['sub/**=allowed'], 'sub/.GIT/config'));
    t.notOk(refused(['sub/.git/**=allowed'], 'sub/.git/config'));
    t.notOk(refused([], 'sub/.gitignore'));
    t.ok(refused(['**/secrets=denied'], 'a/secrets/key'));
    t.notOk(refused(['*=denied'], 'src/a'));
  },
);
