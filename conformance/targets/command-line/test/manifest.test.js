import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import { parse as parseToml } from 'smol-toml';
import t from 'tap';
import { parse as parseYaml } from 'yaml';
import { fillCommand } from '#dist/conformance/chapters/kit/template.js';
import { resultOf } from '#dist/conformance/targets/command-line/run-result.js';
import { loadManifest } from '#dist/conformance/targets/manifest/load-manifest.js';
import { environmentOf, writeFiles } from '#dist/conformance/targets/manifest/run-files.js';
import { folderWith, testRuntime } from '../../../test/support.js';
import { AGENT, fileWith, MANIFEST, manifestWith } from './support.js';

t.setTimeout(300_000);
const casesOf = (ids) =>
  selectCases(loadSuite(ids.map((id) => `fixtures/${id}.yaml`)), { wire: ['openai-chat'] });
const play = async (launch, ...ids) =>
  (await runSuite(casesOf(ids), { launch, jobs: 1, timeoutMs: 120_000 })).results;
const run = async (file, ...ids) => play(await resolveRuntime(file), ...ids);
const statusesOf = (results) => results.map(({ status }) => status);

t.test(
  "a command line is judged despite its own tool, message and request, and its tools' prefix",
  async (t) => {
    const results = await run(
      MANIFEST,
      'core/instruction-and-tools-are-sent',
      'core/cut-text-is-no-answer',
      'follow-up/after-completion',
    );
    t.strictSame(statusesOf(results), ['passed', 'passed', 'passed'], 'all pass', { results });
  },
);

t.test('faults still show, with the tools served on stdio', async (t) => {
  const faulty = (fault) =>
    manifestWith({
      command: [AGENT, `--fault=${fault}`, '{{prompt}}'],
      supported: ['loop.typed-stops'],
      files: {
        '.agent/config.json': { model: '{{model}}', mcp: { command: '{{node}}', args: ['{{mcp_script}}'] } },
      },
    });
  const [cut] = await run(faulty('runs-cut-calls'), 'core/cut-but-parsable');
  t.match(cut.failures[0], { requirement: 'LOOP-14', observed: '["write"]' });
  const [lost] = await run(faulty('loses-ids'), 'core/tool-round');
  t.match(lost.failures[0], { message: /the provider refuses/ });
});

t.test('a request that offers tools is never taken for a side request', async (t) => {
  const [result] = await run(manifestWith({ side_requests: ['capital of France'] }), 'core/plain-answer');
  t.equal(result.status, 'passed');
});

t.test('what a manifest cannot observe or set is skipped with that reason, even in core', async (t) => {
  const bare = manifestWith({
    command: [AGENT, '{{prompt}}'],
    files: {},
    output: 'none',
    supported: ['loop.turn-ceiling'],
  });
  const reasons = {
    'core/plain-answer': "the manifest cannot observe the run's output",
    'core/early-end-in-text': "the manifest cannot observe the run's output",
    'core/totals-are-true': "the manifest cannot observe the run's usage",
    'core/history-grows': /cannot offer tools/,
    'cancel/during-text': 'loop.cancellation: A manifest cannot observe it.',
  };
  const results = await run(bare, ...Object.keys(reasons));
  t.equal(results.length, 5);
  for (const result of results) t.match(result, { status: 'skipped', reason: reasons[result.id] });
  const { blindSpot } = await resolveRuntime(manifestWith({ command: [AGENT, '{{prompt}}'] }));
  t.strictSame(casesOf(['core/instruction-and-tools-are-sent', 'core/many-rounds']).map(blindSpot), [
    'the manifest cannot set instructions',
    undefined,
  ]);
});

t.test("whether one of the application's own tools ran is not observable", async (t) => {
  const { blindSpot } = await resolveRuntime(manifestWith({}));
  const reasonFor = (given, then) => {
    const file =
      fileWith(`{ id: my/case, title: A case, capability: core, requirements: [LOOP-1], given: ${given},
      model: [{ call: { send_mail: {} } }, { say: Done. }], then: ${then} }`);
    return blindSpot(selectCases(loadSuite([file]))[0]);
  };
  for (const then of ['{ ran: [] }', '{ one_of: [{ calls: [] }, { stop: failed }] }'])
    t.match(reasonFor('{}', then), /cannot observe whether "send_mail" ran/);
  t.match(reasonFor('{}', '{ asked: [] }'), /cannot observe the run's asked/);
  t.equal(reasonFor('{ tools: { send_mail: {} } }', '{ ran: [] }'), undefined);
});

t.test('a runtime that speaks the protocol cannot decline core', async (t) => {
  const script = `import { serve } from 'harness-spec/adapter';
    await serve({ runtime: { name: 'idle', version: '1' }, supported: ['wire.openai-chat'],
      unsupported: { core: 'it cannot be observed' }, run: async () => ({ stop: { kind: 'completed' } }) });`;
  const launch = { ...testRuntime('idle'), args: ['--input-type=module', '--eval', script] };
  t.strictSame(statusesOf(await play(launch, 'core/plain-answer')), ['failed']);
});

t.test('a value stays one argument, and one string in every kind of file', async (t) => {
  const home = folderWith();
  const data = { text: 'say {{prompt}}', turns: '{{max_turns}}', left_out: '{{instructions}}' };
  const manifest = {
    env: { CONFIG: data, UNSET: '{{instructions}}' },
    files: { 'a/c.json': data, 'c.toml': data, 'c.yml': data },
  };
  const piece = fc.constantFrom(
    '"',
    "'",
    '\\',
    '\n',
    ' ',
    '$(id)',
    '$&',
    '{{api_key}}',
    ': ',
    '#',
    '[x]',
    'é🙂',
    '--flag',
  );
  const check = (prompt) => {
    const values = { prompt, max_turns: 3, api_key: 'secret' };
    writeFiles(manifest, home, values);
    const read = (name) => readFileSync(join(home, name), 'utf8');
    const env = environmentOf(manifest, home, values);
    const parsed = [
      JSON.parse(env.CONFIG),
      JSON.parse(read('a/c.json')),
      parseToml(read('c.toml')),
      parseYaml(read('c.yml')),
    ];
    const argv = fillCommand(
      ['agent', ['--system', '{{instructions}}'], ['-n', '{{max_turns}}'], '{{ prompt }}'],
      values,
    );
    const wanted = JSON.stringify({ text: `say ${prompt}`, turns: 3 });
    return (
      !('UNSET' in env) &&
      parsed.every((each) => JSON.stringify(each) === wanted) &&
      JSON.stringify(argv) === JSON.stringify(['agent', '-n', '3', prompt])
    );
  };
  t.doesNotThrow(() => fc.assert(fc.property(fc.string({ unit: piece }), check), { seed: 1, numRuns: 50 }));
});

t.test('an ending is read from the exit code and the JSON lines', async (t) => {
  const manifest = {
    answer: { line: { type: 'text' }, field: 'parts.0.text' },
    stops: [{ stop: 'max-turns', exit_code: 0, among: { type: 'end' }, last_line: { reason: 'limit' } }],
  };
  const stdout =
    'Starting\n{"type":"text","parts":[{"text":"One"}]}\r\n{"type":"text","parts":[{"text":"Two"}]}\n{"type":"end","reason":"limit"}\n{"type":"log"}\n';
  const exit = { exitCode: 0, stdout, stderr: '', how: 'exit code 0' };
  t.strictSame(resultOf(manifest, exit), { stop: { kind: 'max-turns' }, output: 'Two' });
  const steps = ['{"t":"Old"}', '{"start":1}', '{"t":"One"}', '{"t":"Two"}'].join('\n');
  const joined = { answer: { since: { start: 1 }, field: 't' } };
  t.equal(resultOf(joined, { ...exit, stdout: steps }).output, 'OneTwo');
  t.strictSame(resultOf({ answer: { field: 'a' } }, { ...exit, stdout: '{\n  "a": "One"\n}\n' }), {
    stop: { kind: 'completed' },
    output: 'One',
  });
  t.strictSame(resultOf(manifest, { stdout, stderr: 'No memory\n', how: 'SIGKILL' }).stop, {
    kind: 'failed',
    message: 'SIGKILL: No memory',
  });
});

t.test('each mistake in a manifest is explained', async (t) => {
  const mistakes = [
    [{ command: [AGENT, '{{promt}}'] }, /:\d+: there is no placeholder \{\{promt\}\}.*\n.*"prompt"/],
    [{ env: {} }, /never told where the model is/],
    [{ command: [`${AGENT} {{prompt}}`] }, /no program.*\n.*no shell/],
    [{ command: ['./absent', '{{prompt}}'] }, /no program ".\/absent"/],
    [
      { runtime_version: { packages: ['absent'] } },
      /:\d+: the version of "absent" cannot be read.*\n.*Install/,
    ],
    [{ files: { '../outside': '' } }, /not a plain path inside the home/],
    [{ files: { 'c.json': '{"a": "{{prompt}}"}' } }, /Write its content as a mapping/],
    [{ supported: ['approval.ask'] }, /a manifest cannot observe approval.ask/],
    [{ supported: ['loop.retri'] }, /Did you mean "loop.retry"/],
    [{ per_wire: { sdk: {} } }, /"sdk" has no value for openai-chat/],
  ];
  for (const [changes, message] of mistakes)
    await t.rejects(resolveRuntime(manifestWith(changes)), { name: 'InputError', message });
  await t.rejects(resolveRuntime(fileWith('name: a\nstdin: {{prompt}}\n')), {
    message: /:2: .* needs quotes\n.*"\{\{prompt\}\}"/,
  });
  await t.rejects(resolveRuntime('absent.yaml'), { name: 'InputError', message: /^absent.yaml: / });
});

t.test('a manifest saved with a BOM, CRLF and capitals reads the same', async (t) => {
  const text = readFileSync(MANIFEST, 'utf8').replace('name:', 'Name:').replace('openai-chat', 'OpenAI-Chat');
  t.strictSame(
    loadManifest(fileWith(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).value,
    loadManifest(MANIFEST).value,
  );
});
