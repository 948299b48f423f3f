import { fileURLToPath } from 'node:url';
import { resolveRuntime } from 'harness-spec/conformance';
import t from 'tap';
import { examine } from '#dist/conformance/targets/doctor/examine.js';
import { commandLine, conformance, testRuntime } from '../../../test/support.js';
import { manifestWith } from '../../command-line/test/support.js';

t.setTimeout(300_000);
const miswired = (mistake) => ({
  ...testRuntime('miswired'),
  args: [fileURLToPath(new URL('miswired.js', import.meta.url)), mistake],
});

async function lastStep(launch) {
  let last;
  for await (const step of examine({ launch, timeoutMs: 120_000 })) last = step;
  return last;
}

const MISTAKES = {
  crash: { step: /starts/, problem: /exited with code 1/, stderr: /no module named loop/ },
  logs: { step: /starts/, problem: /Starting/, fix: /stderr/ },
  typo: { step: /declares/, fix: 'Did you mean "wire.openai-chat"?' },
  'doubled-v1': { step: /a prompt/, problem: /no request reached the model.*HTTP 404/, fix: /\/v1/ },
  null: { step: /a prompt/, problem: /usage/, fix: /null is not absent/ },
  'answers-notification': { problem: /not a JSON-RPC/, fix: /Do not answer a notification/ },
  unparsed: { step: /a tool/, fix: /parsed JSON/ },
  throws: { step: /provider's error/, fix: /kind: "failed"/ },
  'ignores-cancel': { step: /cancel/, problem: /completed/, fix: /Abort the agent/ },
};
t.test("the doctor stops at each beginner's mistake, and says what to fix", async (t) => {
  for (const [mistake, finding] of Object.entries(MISTAKES))
    t.match(await lastStep(miswired(mistake)), { status: 'failed', ...finding }, mistake);
});

t.test("it finds a harness's own requests and messages", async (t) => {
  const without = async (field) => lastStep(await resolveRuntime(manifestWith({ [field]: undefined })));
  t.match(await without('side_requests'), { problem: /made 2 requests/, fix: /side_requests/ });
  t.match(await without('own_prompts'), { problem: /<context>/, fix: /own_prompts/ });
});

t.test('the command exits 1 with the fix, and 0 once the fix is applied', async (t) => {
  const words = ['doctor', '--timeout', '2m', '--runtime', commandLine(miswired('prefix'))];
  t.match(await conformance(words), {
    exitCode: 1,
    stdout: /✗ runs a tool.*\n.*"host_lookup"\n.*--tool-prefix host_ /,
  });
  const { exitCode, stdout } = await conformance([...words, '--tool-prefix', 'host_', '--json']);
  t.equal(exitCode, 0);
  t.strictSame(
    JSON.parse(stdout).steps.map(({ status }) => status),
    [...Array(6).fill('passed'), 'skipped'],
  );
});
