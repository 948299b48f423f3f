import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { parse, stringify } from 'yaml';
import { checkOwnTool } from '#dist/conformance/targets/doctor/own-tool-check.js';
import { fileWith } from '../../command-line/test/support.js';

t.setTimeout(600_000);

const here = fileURLToPath(new URL('.', import.meta.url));
const manifest = parse(readFileSync(`${here}app.yaml`, 'utf8').replace('{{here}}/', here));

const launchWith = (env = {}, own_tool = {}) =>
  resolveRuntime(
    fileWith(
      stringify({
        ...manifest,
        env: { ...manifest.env, ...env },
        own_tool: { ...manifest.own_tool, ...own_tool },
      }),
    ),
  );
const casesIn = (...paths) => selectCases(loadSuite(paths), { wire: ['openai-chat'] });

async function verdicts(launch, ...names) {
  const { results } = await runSuite(casesIn(...names.map((name) => `fixtures/core/${name}.yaml`)), {
    launch,
    timeoutMs: 60_000,
  });
  return results.map(({ status, failures }) =>
    status === 'failed' ? failures.map(({ requirement }) => requirement) : status,
  );
}

t.test("an application's own tool plays the tools of core, and no other tool of its is called", async (t) => {
  const names = [
    'cut-inside-a-string',
    'each-result-to-its-call',
    'history-grows',
    'unknown-tool-never-runs',
  ];
  t.strictSame(
    await verdicts(await launchWith(), ...names),
    names.map(() => 'passed'),
  );
  const printing = await launchWith({}, { ran: { in: 'stderr', text: 'saving {{marker}}' } });
  t.strictSame(await verdicts(printing, 'tool-round'), ['passed'], 'what it prints shows a run too');
});

for (const [FAULT, name, requirement] of [
  ['runs-twice', 'tool-round', 'LOOP-2'],
  ['mends-arguments', 'cut-inside-a-string', 'LOOP-5'],
  ['swaps-results', 'each-result-to-its-call', 'LOOP-4'],
]) {
  t.test(`an application that ${FAULT} breaks ${requirement}`, async (t) => {
    const [broken] = await verdicts(await launchWith({ FAULT }), name);
    t.ok(broken.includes(requirement), String(broken));
  });
}

t.test('a case that the tool cannot play is skipped, and most of core is left', async (t) => {
  const { blindSpot } = await launchWith();
  const cases = casesIn('fixtures/core');
  const reasonFor = (name) => blindSpot(cases.find(({ fixture }) => fixture.value.id === `core/${name}`));
  t.match(reasonFor('failed-tool-runs-once'), /cannot be made to fail/);
  t.match(reasonFor('half-a-character-in-output'), /cannot be given a result/);
  t.match(reasonFor('arguments-arrive-untouched'), /cannot be given other arguments/);
  t.ok(cases.filter((played) => !blindSpot(played)).length > 0.65 * cases.length);
});

t.test('a wrong own_tool is explained', async (t) => {
  await t.rejects(launchWith({}, { arguments: { title: 'a note' } }), {
    message: /Put \{\{marker\}\} in it/,
  });
  const launch = await launchWith({}, { ran: { in: 'elsewhere.log' } });
  t.match(await checkOwnTool({ launch, timeoutMs: 60_000 }, 'openai-chat'), {
    problem: /nothing shows that it ran/,
  });
});

t.test("a user's fixture has its own requirement, settings, checks on the request, and bytes", async (t) => {
  const fixture = (changes) =>
    fileWith(
      stringify({
        id: 'notes/tenant',
        title: 'The tenant is sent',
        capability: 'core',
        requirements: ['NOTES-1'],
        defines: { 'NOTES-1': 'A request names its tenant.' },
        given: { settings: { tenant: 'acme' } },
        model: [
          {
            expect: { headers: { 'x-tenant': 'acme' }, body: { store: false } },
            say: 'Hello.',
            raw: [
              '{"choices": [{"finish_reason": "stop", "mess',
              'age": {"content": "Hello. From the bytes."}}]}',
            ],
          },
        ],
        then: { output: 'Hello. From the bytes.' },
        ...changes,
      }),
    );
  const launch = await launchWith();
  const resultOf = async (changes) =>
    (await runSuite(casesIn(fixture(changes)), { launch, timeoutMs: 60_000 })).results[0];
  t.match(await resultOf({}), { status: 'passed' });
  t.match((await resultOf({ given: { settings: { tenant: 'other' } } })).failures, [
    { requirement: 'NOTES-1', statement: 'A request names its tenant.', kind: 'core', observed: '"other"' },
  ]);
  t.match(
    launch.blindSpot(casesIn(fixture({ given: { settings: { region: 'eu' } } }))[0]),
    /cannot set settings.region/,
  );
  t.throws(() => casesIn(fixture({ defines: undefined })), { message: /no requirement "NOTES-1"/ });
  t.throws(() => casesIn(fixture({ defines: { 'NOTES-1': 'One.', 'LOOP-99': 'Two.' } })), {
    message: /start with LOOP/,
  });
});
