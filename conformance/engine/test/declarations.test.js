import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { playedResult } from '#dist/conformance/engine/case-result.js';
import { problemsWithDeclaration, skipReason } from '#dist/conformance/engine/declaration.js';
import { commandLine, conformance, folderWith, testRuntime } from '../../test/support.js';

t.setTimeout(300_000);
const suite = loadSuite();
const casesOf = (id, ...wire) => selectCases(suite, { filter: [id], wire });
const WIRES = ['wire.openai-chat', 'wire.anthropic-messages'];
const reasonsFor = (id, supported, unsupported) =>
  casesOf(id, 'anthropic-messages', 'openai-chat').map((played) =>
    skipReason(played, { supported: [...WIRES, ...supported], unsupported }),
  );

/** Asks the model once without streaming, under the name that it is given. */
const declaring = (declaration) => ({
  ...testRuntime('declaring'),
  args: [
    '--input-type=module',
    '--eval',
    `import { serve } from "harness-spec/adapter";
    await serve({ runtime: { name: "declaring", version: "1" }, ...${JSON.stringify(declaration)},
      async run({ model, input }) {
        const body = JSON.stringify({ model: model.name, messages: [{ role: "user", content: input }] });
        const headers = { authorization: "Bearer " + model.api_key };
        await fetch(model.base_url + "/chat/completions", { method: "POST", headers, body });
        return { stop: { kind: "completed" }, output: model.name };
      } });`,
  ],
});

t.test('a capability can be claimed or declined on one wire', async (t) => {
  t.strictSame(reasonsFor('retry/rate-limit', ['loop.retry@openai-chat']), [
    'loop.retry: not declared',
    undefined,
  ]);
  t.strictSame(reasonsFor('retry/rate-limit', ['loop.retry'], { 'loop.retry@openai-chat': 'no' }), [
    undefined,
    'loop.retry: no',
  ]);
  t.strictSame(reasonsFor('retry/rate-limit', ['loop.retry@openai-chat'], { 'loop.retry': 'no' }), [
    'loop.retry: no',
    undefined,
  ]);
});

t.test('one requirement can be declined, but never one of core', async (t) => {
  const unsupported = { 'RETRY-4': 'no clock', 'LOOP-2': 'no' };
  t.strictSame(reasonsFor('retry/waits-as-asked', ['loop.retry'], unsupported), [
    'RETRY-4: no clock',
    'RETRY-4: no clock',
  ]);
  t.strictSame(reasonsFor('retry/does-not-repeat-tools', ['loop.retry'], unsupported), [
    undefined,
    undefined,
  ]);
  const findings = ['RETRY-4', 'LOOP-2'].map((requirement) => ({ requirement, message: '' }));
  const verdict = { findings, transitions: [], timeline: [] };
  const { failures } = playedResult(casesOf('core/tool-round')[0], verdict, undefined, {
    supported: [],
    unsupported,
  });
  t.strictSame(
    failures.map(({ requirement }) => requirement),
    ['LOOP-2'],
  );
});

t.test('each mistake in a declaration is named', async (t) => {
  const supported = ['loop.retry@openai-chats', 'RETRY-4', 'loop.retry@openai-chat'];
  t.match(problemsWithDeclaration({ supported, unsupported: { 'LOOP-2': 'no', 'RETRY-4': 'no' } }), {
    length: 3,
    0: { cause: /no wire/, remedy: /"openai-chat"/ },
    1: { cause: /is a requirement/, remedy: /loop.retry/ },
    2: { cause: /LOOP-2 cannot be declined/ },
  });
});

t.test("the model's name is the option's, or else the one that the runtime asks for", async (t) => {
  const folder = folderWith({
    'a.yaml': `{ id: a/b, title: A name, capability: core, requirements: [LOOP-1], wires: [openai-chat],
      model: [{ expect: { model: test-model }, say: gpt-x }], then: { output: gpt-x } }`,
  });
  const cases = selectCases(loadSuite([folder]));
  const launch = (model_name) => declaring({ supported: WIRES, model_name });
  t.match((await runSuite(cases, { launch: launch('gpt-x') })).summary, { passed: 1 });
  t.match(await runSuite(cases, { launch: launch('gpt-y'), modelName: 'gpt-x', streaming: false }), {
    summary: { passed: 1 },
    runtime: { streaming: false },
  });
  const { results } = await runSuite(cases, { launch: launch('gpt-x'), streaming: true });
  t.match(results, [{ status: 'errored', reason: /ignored --streaming on/ }]);
});

t.test(
  'a run warns of a mistyped id and of what it did not try, and leaves out other chapters',
  async (t) => {
    const runtime = commandLine(declaring({ supported: [...WIRES, 'loop.cancelation', 'tools.mcp'] }));
    const out = join(folderWith(), 'report.json');
    const { stdout, exitCode } = await conformance([
      ...['run', '--runtime', runtime, '--filter', 'core/bad-key', '--filter', 'shell*'],
      ...['--json', '--out', out, '--require', 'tools.mcp'],
    ]);
    t.equal(exitCode, 1);
    t.match(stdout, /warning: .*no capability "loop.cancelation". Did you mean "loop.cancellation"/);
    t.match(stdout, /warning: tools.mcp is required and declared, but no case of this run tried it/);
    t.notMatch(stdout.replace("--filter 'shell*'", ''), /shell/);
    t.match(readFileSync(out, 'utf8'), /"shell\//);
  },
);
