// It needs bubblewrap.
import t from 'tap';
import { commandVerifier } from '#dist/reference-runtime/rule-repair/scorers.js';
import { findSandbox } from '#dist/reference-runtime/tools/sandbox/index.js';

await t.test(
  'a confined verifier reads the workspace, cannot change it, and gets no variables',
  async (t) => {
    process.env.VERIFIER_MARK = 'set';
    const run = { end_state: { workspace: t.testdir({ answer: '42' }) } };
    const command = 'grep -q 42 answer && test ! -w answer && test -z "$VERIFIER_MARK"';
    const { sandbox } = await findSandbox();
    t.has(await commandVerifier(command, sandbox).score(run), { outcome_correct: { value: 1 } });
    t.has(await commandVerifier(command).score(run), { outcome_correct: { value: 0 } });
  },
);
