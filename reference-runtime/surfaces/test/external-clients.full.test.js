// Installs the clients, and then runs itself again with no network and an empty environment.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import t from 'tap';
import { installedPackages } from '#dist/conformance/targets/protocol/adapter-packages.js';
import { call, eventsOf, MAIN, place, resultsOf, say, script } from '../../test/harness.js';
import { barrier, heldReply } from './client.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const write = (path) => call('file_write', { path, text: 'x' });
const written = (at, paths) => paths.filter((path) => existsSync(join(at.workspace, path)));
const profile = ({ baseUrl }) =>
  `[default]\nprovider = "scripted"\nwrite = true\n\n[providers.scripted]\nbase-url = "${baseUrl}"\n`;

async function useAppServerClient(t, modules) {
  const load = (name, file) => import(pathToFileURL(join(modules, name, file)));
  const { generateObject, generateText, jsonSchema, streamText } = await load('ai', 'dist/index.mjs');
  const { createCodexAppServer } = await load('ai-sdk-provider-codex-cli', 'dist/index.js');
  const at = place().enter();
  const asked = barrier();
  const model = script(
    write('allowed'),
    write('denied'),
    call('dir_list', {}),
    say('Wrote one.'),
    write('late'),
    say('Again.'),
    say('Let me think.', { usage: undefined }),
    call('answer', { legs: 2 }),
  );
  at.configure(profile(model));
  const answers = [
    () => ({ decision: 'accept' }),
    () => ({ decision: 'decline' }),
    () => new Promise(() => asked.open()),
  ];
  const complaints = [];
  const complain = (message) => complaints.push(message);
  const provider = createCodexAppServer({
    defaultSettings: {
      codexPath: MAIN,
      cwd: at.workspace,
      threadMode: 'persistent',
      connectionTimeoutMs: 120_000,
      logger: { debug() {}, info() {}, warn: complain, error: complain },
      serverRequests: { onFileChangeApproval: () => answers.shift()() },
    },
  });
  t.teardown(() => provider.close());

  const streamed = streamText({ model: provider('scripted'), prompt: 'One' });
  t.equal(await streamed.text, 'Wrote one.');
  t.same(
    (await streamed.toolResults).map(({ toolName, output }) => [toolName, output.status]),
    [
      ['patch', 'completed'],
      ['patch', 'declined'],
      ['exec', 'completed'],
    ],
  );
  t.match(await streamed.usage, { inputTokens: 1000, outputTokens: 100 });

  const cancel = new AbortController();
  const cancelled = generateText({ model: provider('scripted'), prompt: 'Two', abortSignal: cancel.signal });
  await asked.reached;
  cancel.abort();
  await t.rejects(cancelled);

  t.equal((await generateText({ model: provider('scripted'), prompt: 'Three' })).text, 'Again.');
  t.match(resultsOf(model.requests.at(-1)), [/^Wrote/, /denied it/, /allowed/, /stopped first/]);
  t.same(written(at, ['allowed', 'denied', 'late']), ['allowed']);

  const schema = jsonSchema({
    type: 'object',
    properties: { legs: { type: 'integer' } },
    required: ['legs'],
  });
  t.same((await generateObject({ model: provider('scripted'), prompt: 'Four', schema })).object, { legs: 2 });
  t.same(complaints, []);
}

async function useAcpClient(t, modules) {
  const at = place();
  const held = heldReply();
  const model = script(write('allowed'), say('Wrote it.'), write('denied'), say('Refused.'), held.reply);
  at.configure(profile(model));
  const agent = `"${process.execPath}" "${MAIN}" acp --model scripted`;
  const acpx = (policy) =>
    at.launch(process.execPath, [
      join(modules, 'acpx/dist/cli.js'),
      '--agent',
      agent,
      policy,
      '--format',
      'json',
      'exec',
      'Go.',
    ]);
  const stopOf = (ended) => eventsOf(ended).at(-1).result?.stopReason;

  const allowed = await acpx('--approve-all').ended;
  t.match([allowed.code, allowed.stdout, stopOf(allowed)], [0, 'file_write allowed', 'end_turn']);
  const denied = await acpx('--deny-all').ended;
  t.equal(stopOf(denied), 'end_turn');
  t.match(resultsOf(model.requests.at(-1)), [/denied it/]);
  t.same(written(at, ['allowed', 'denied']), ['allowed']);

  const cancelled = acpx('--approve-all');
  await held.reached;
  cancelled.child.kill('SIGINT');
  t.equal(stopOf(await cancelled.ended), 'cancelled');
}

const [modules] = process.argv.slice(2);
if (modules) {
  await t.test(
    '[bridge.external-client] ai-sdk-provider-codex-cli allows, denies, cancels and goes on',
    (t) => useAppServerClient(t, modules),
  );
  await t.test('[bridge.acp] acpx allows, denies and cancels', (t) => useAcpClient(t, modules));
} else {
  // Codex itself is an optional dependency of one client.
  process.env.npm_config_omit = 'optional';
  const { dependencies } = JSON.parse(readFileSync(here('clients/package.json'), 'utf8'));
  const folder = await installedPackages({ name: 'bridge-clients', path: here('clients'), dependencies });
  const command = [
    'env',
    '-i',
    `PATH=${process.env.PATH}`,
    process.execPath,
    fileURLToPath(import.meta.url),
    join(folder, 'node_modules'),
  ];
  await t.spawn(
    here('../../../.tools/offline'),
    command,
    { timeout: 600_000 },
    'clients written by others work with the bridges',
  );
}
