// Usage: node .tools/test/stored/write-samples.js NAME [BUILT-CHECKOUT]
// Has a build use each stored format in a home made from typed/, and keeps that home as samples/NAME.
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  answer,
  call,
  copyTree,
  delivery,
  deployment,
  openBuild,
  packStore,
  SAMPLES,
  SIGNING_SECRET,
  STAND_IN,
  shown,
  words,
} from './home.js';

const [name, checkout = '.'] = process.argv.slice(2);
if (!name || existsSync(join(SAMPLES, name))) {
  console.error('error: give a name that samples/ does not have. A sample is never written twice.');
  process.exit(2);
}
const build = await openBuild(checkout);
const at = build.homeAt(mkdtempSync(join(tmpdir(), 'sample-')));
cpSync(join(SAMPLES, '../typed'), at.home, { recursive: true });
const save = (file, value) =>
  writeFileSync(at.path(file), typeof value === 'string' ? value : `${JSON.stringify(value, null, 1)}\n`);
const read = (id) => call(id, 'file_read', { path: 'notes.txt' });
const sessionIds = async () => (await at.json('harness', 'sessions')).map(({ id }) => id);
const notes = { sessions: {} };

async function noteSession(kind) {
  notes.sessions[kind] = (await sessionIds()).find((id) => !Object.values(notes.sessions).includes(id));
}

async function finishedSessions() {
  await at.run('harness', 'profiles', 'trust');
  for (const wire of ['openai-responses', 'anthropic-messages', 'openai-chat']) {
    const thought = wire === 'openai-chat' ? [] : [{ kind: 'reasoning', text: 'The notes will say.' }];
    const model = build.script(
      answer(...thought, words('I will look.'), read('one'), call('two', 'file_read', { path: 'absent' })),
      answer(words('They hold a greeting.')),
    );
    const flags = [...model.flags, '--wire', wire, '-p', 'fix', '--json'];
    save('events.jsonl', await at.run('harness', 'run', 'What do the notes say?', ...flags));
    await noteSession(wire);
  }
}

async function compactedSession() {
  const full = (id) => ({ ...answer(read(id)), usage: { input_tokens: 9500, output_tokens: 10 } });
  const reply = (request) =>
    (request.tools.length > 0 && replies.shift()) || answer(words('The notes were read.'));
  const replies = [
    answer(read('a')),
    answer(read('b')),
    answer(read('c')),
    answer(read('d')),
    answer(read('e')),
    full('f'),
  ];
  const model = build.script(...Array(12).fill(reply));
  save('work/notes.txt', at.read('work/notes.txt').repeat(40));
  await at.run('harness', 'run', 'Read the notes often.', ...model.flags, '--context-window', '10000');
  cpSync(join(SAMPLES, '../typed/work/notes.txt'), at.path('work/notes.txt'));
  await noteSession('compacted');
}

/** Killed while the second of three calls waits for its hook, and half way through a line. */
async function crashedSession() {
  const write = (id) => call(id, 'file_write', { path: `${id}.txt`, text: id });
  const model = build.script(answer(read('finished'), write('started'), write('waiting')));
  const kill = ['node', '-e', 'process.kill(Number(fs.readFileSync("../pid", "utf8")), "SIGKILL")'];
  save('kill.json', { hooks: [{ on: 'after-call', tools: ['file_write'], command: kill }], version: 1 });
  const child = at.start(
    'harness',
    'run',
    'Write two files.',
    ...model.flags,
    '-p',
    'fix',
    '--hooks',
    '../kill.json',
  );
  save('pid', String(child.pid));
  await once(child, 'exit');
  for (const file of ['pid', 'kill.json', 'work/started.txt']) rmSync(at.path(file));
  await noteSession('crashed');
  appendFileSync(at.path(`state/harness-spec/sessions/${notes.sessions.crashed}.jsonl`), '{"kind":"resu');
  // A lock names its host, and belongs to a process and not to what is stored.
  rmSync(at.path('state/harness-spec/sessions/.locks'), { recursive: true, force: true });
}

/** No command defers an approval, so this opens the agent as a bridge does. */
async function suspendedSession() {
  const { openAgent } = await import(
    pathToFileURL(join(build.root, 'dist/reference-runtime/agent/agent.js'))
  );
  const { base_url } = build.script(
    answer(read('finished'), call('deferred', 'file_write', { path: 'a', text: 'a' })),
  ).settings;
  Object.assign(process.env, { XDG_CONFIG_HOME: at.path('config'), XDG_STATE_HOME: at.path('state') });
  const agent = await openAgent(
    { workspace: at.path('work'), baseUrl: base_url, model: 'scripted', write: true },
    { approver: () => ({ decision: 'defer' }) },
  );
  await agent.prompt('Write a file.');
  await agent.close();
  await noteSession('suspended');
}

async function checkpointAndJournal() {
  const entries = [];
  const model = build.script(answer(call('one', 'build'), call('two', 'deploy')));
  const { checkpoint } = await build.runtime.run({
    ...deployment(model),
    journal: (entry) => entries.push(entry),
  });
  save('checkpoint.json', checkpoint);
  save('journal.json', entries);
}

async function packs() {
  const store = packStore(build, at);
  const ada = { principal: 'ada', pack: 'notes', workspace: at.path('work'), invoker: 'api' };
  await store.install(at.path('pack'));
  await store.grant('notes', ['read']);
  await store.grant('notes', ['read', 'write', 'sense', 'bind'], { to: 'ada' });
  await store.bind('notes', 'token', 'made-up-token', ada);
  await store.bind('notes', 'signing-secret', SIGNING_SECRET, ada);
  await store.execute({ ...ada, command: 'whoami' });
  await store.execute({ ...ada, command: 'post', input: { text: 'Grüße' }, confirm: () => false });
  await store.poll({ ...ada, trigger: 'next' });
  await store.webhook(delivery('first'));
  await store.acknowledge([(await store.inbox(ada))[0].id], ada);
  await store.install(join(build.root, 'fixtures/packs/gold/linked-channel'));
  await store.disable('github-issues');
  notes.token = (await at.json('hcp', 'token', 'ada')).token;
}

/** One rule is promoted, one waits as a candidate with its case and snapshot, and one notice waits for repair. */
async function rules() {
  const results = (request) =>
    request.history.filter(({ kind }) => kind === 'result').map(({ text }) => text);
  async function learn(file, rule, verifier) {
    function task(request) {
      const [known, written] = results(request);
      if (!known) return answer(call('read', 'harness_rules_read'));
      if (written) return answer(words('Done.'));
      return answer(call('write', 'file_write', { path: file, text: known.includes(rule) ? 'good' : 'bad' }));
    }
    const repair = build.script(
      answer(call('add', 'harness_rule_add', { rule, rationale: 'The check wants it.' })),
      (request) =>
        answer(
          call('ack', 'harness_notice_ack', {
            notice_id: /n-[0-9a-f]{10}/.exec(request.text)[0],
            rule_id: JSON.parse(results(request)[0]).rule_id,
          }),
        ),
    );
    const config = at.read('config/harness-spec/harness.toml');
    save(
      'config/harness-spec/harness.toml',
      `${config}\n[providers.mender]\nbase-url = "${repair.settings.base_url}"\n`,
    );
    const flags = [
      '--write',
      '--yes',
      '--no-session',
      '--rules',
      '../rules',
      '--repair-model',
      'mender/small',
    ];
    await at.run(
      'harness',
      'run',
      `Write ${file}.`,
      ...build.script(...Array(20).fill(task)).flags,
      ...flags,
      '--verifier',
      verifier,
    );
    save('config/harness-spec/harness.toml', config);
    rmSync(at.path(`work/${file}`));
  }
  await learn('greeting', 'End a greeting with a full stop.', 'grep -q good greeting');
  await learn('farewell', 'Sign every farewell by name.', 'grep -q good farewell && kill -KILL $$');
  const store = await build.runtime.openRules({
    folder: at.path('rules'),
    repair_model: build.script({ kind: 'rejection', status: 400 }).settings,
    scorers: [
      {
        metrics: ['outcome_correct'],
        score: () => ({ outcome_correct: { value: 0, reason: 'It is wrong.' } }),
      },
    ],
  });
  store.onTurnEnd({ session_id: 'unrepaired', turn_index: 1, end_state: {} });
  await store.settle('unrepaired');
  store.close();
}

async function suite() {
  const run = (...flags) => at.run('conformance', 'run', '../fixtures', ...flags);
  for (const file of ['baseline.yaml', 'baseline.json'])
    await run('--baseline', `../${file}`, '--update-baseline');
  const report = (file, ...flags) =>
    run('--baseline', '../baseline.yaml', '--json', '--out', `../${file}`, ...flags);
  await report('report.json');
  for (const shard of [1, 2]) await report(`shards/${shard}.json`, '--shard', `${shard}/2`);
  save(
    'charts.json',
    JSON.stringify(
      (await import(pathToFileURL(join(build.root, 'docs/spec/charts.json')), { with: { type: 'json' } }))
        .default,
    ),
  );
}

for (const write of [
  finishedSessions,
  compactedSession,
  crashedSession,
  suspendedSession,
  checkpointAndJournal,
  packs,
  rules,
  suite,
])
  await write();
await at.run(
  'harness',
  'shell',
  '-c',
  'n=7; twice() { echo $1$1; }; mkdir /data; cd /data; echo kept > file',
  '--snapshot',
  '../shell.json',
);
save('mcp.toml', await at.run('harness', 'mcp', 'draft', 'clock', '--', 'node', at.path('mcp-server.mjs')));
save('notes.json', { ...notes, shown: await shown(build, at) });
await build.close();

copyTree(at.home, join(SAMPLES, name), (text) =>
  text
    .replaceAll(at.home, STAND_IN)
    .replaceAll(build.root, '/opt/harness-spec')
    .replace(/http:\/\/127\.0\.0\.1:\d+/g, 'http://model.invalid'),
);
rmSync(at.home, { recursive: true });
