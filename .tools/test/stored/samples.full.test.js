// Today's build opens what each release stored, and goes on with it.
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { load } from 'harness-spec/schemas';
import t from 'tap';
import {
  answer,
  call,
  copyTree,
  delivery,
  deployment,
  openBuild,
  packStore,
  SAMPLES,
  STAND_IN,
  shown,
} from './home.js';

const build = await openBuild('.');
t.setTimeout(600_000);
t.teardown(build.close);

const resultsOf = ({ history }) => history.filter(({ kind }) => kind === 'result').map(({ text }) => text);
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Every value with its path, and every list's length. A later build may show more fields, and nothing less. */
function factsOf(value, path = '') {
  if (value === null || typeof value !== 'object') return [`${path} = ${JSON.stringify(value)}`];
  const inner = Object.entries(value).flatMap(([key, member]) => factsOf(member, `${path}/${key}`));
  return Array.isArray(value) ? [`${path} has ${value.length}`, ...inner] : inner;
}
function lost(before, now) {
  const kept = new Set(factsOf(now));
  return factsOf(before).filter((fact) => !kept.has(fact));
}

function emptyHome(t) {
  const at = build.homeAt(mkdtempSync(join(tmpdir(), 'stored-')));
  t.teardown(() => rmSync(at.home, { recursive: true }));
  mkdirSync(at.path('work'));
  return at;
}

t.test('a stored portable fixture passes', { timeout: 240_000 }, async (t) => {
  const report = await emptyHome(t).json('conformance', 'run', join(SAMPLES, 'portable-fixture/fixtures'));
  t.match(report.results, [{ id: 'own/portable', status: 'passed' }]);
});

t.test("a pack's stored tests pass, and its recording loads", { timeout: 240_000 }, async (t) => {
  const pack = join(SAMPLES, 'pack-tests/pack');
  t.match(await emptyHome(t).run('hcp', 'test', pack), '1 passed');
  t.match(load('PackRecording', join(pack, 'recordings/it-lists.json')).value.replies, [{ status: 200 }]);
});

t.test(
  'a stored baseline still accepts its finding in an abridged report',
  { timeout: 240_000 },
  async (t) => {
    const [report, baseline] = ['report.json', 'baseline.yaml'].map((name) =>
      join(SAMPLES, 'accepted-finding', name),
    );
    t.match(
      await emptyHome(t).run('conformance', 'report', report, '--baseline', baseline),
      /ran-cut-call .*accepted/,
    );
  },
);

const isHome = (sample) => existsSync(join(SAMPLES, sample, 'notes.json'));

for (const release of readdirSync(SAMPLES).filter(isHome)) {
  const test = (name, body) =>
    t.test(`from ${release}: ${name}`, { timeout: 240_000 }, (t) => {
      const at = emptyHome(t);
      copyTree(join(SAMPLES, release), at.home, (text) => text.replaceAll(STAND_IN, at.home));
      return body(t, at, JSON.parse(at.read('notes.json')));
    });

  test('sessions, packs, rules and settings show all that they showed then', async (t, at, notes) => {
    const now = await shown(build, at);
    // A remedy is wording, and a fault's message too.
    t.same(
      lost(notes.shown, now).filter((fact) => !/\/list\/\d+\/reason\/(message|remedy)/.test(fact)),
      [],
    );
  });

  test('each session resumes with its whole conversation, and is appended to', async (t, at, notes) => {
    const unanswered = { crashed: [/Grüße/, /interrupted/i, /not run/], suspended: [/Grüße/, /./] };
    for (const [kind, id] of Object.entries(notes.sessions)) {
      const { items, path } = notes.shown.sessions[id];
      const before = at.read(path.slice(at.home.length));
      const model = build.script();
      await at.run('harness', 'run', '--resume', id, 'Go on.', ...model.flags, '--wire', 'openai-chat');
      const [{ history }] = model.requests;
      const sent = history.map(({ text }) => text).join('\n');
      const unsent = items.filter((item) =>
        item.kind === 'call'
          ? !history.some(({ id }) => id === item.call_id)
          : item.kind !== 'opaque' && !sent.includes(item.text),
      );
      t.same(unsent, [], `${kind}: the model got it all`);
      if (unanswered[kind]) t.match(resultsOf(model.requests[0]), unanswered[kind]);
      const after = at.read(path.slice(at.home.length));
      t.ok(after.startsWith(before.slice(0, before.lastIndexOf('\n'))), `${kind}: nothing was rewritten`);
      t.match(linesOf(after).at(-2), { items: [{ text: 'Done.' }] });
    }
  });

  test('reasoning goes back to its own wire as it came', async (t, at, notes) => {
    for (const wire of ['openai-responses', 'anthropic-messages']) {
      const id = notes.sessions[wire];
      const [, seal] = /"(?:signature|encrypted_content)":"(.+?)"/.exec(
        JSON.stringify(notes.shown.sessions[id]),
      );
      const model = build.script();
      // The scripted model signs with a new key each time that it starts, so it refuses the first request.
      await at.run('harness', 'run', '--resume', id, ...model.flags, '--wire', wire).catch(() => {});
      t.match(model.refused[0].text, seal, wire);
    }
  });

  test('a checkpoint resumes, and only the deferred call runs', async (t, at) => {
    const [model, ran] = [build.script(), []];
    const resume = { checkpoint: JSON.parse(at.read('checkpoint.json')), decision: 'allow' };
    const { stop, turns } = await build.runtime.run({ ...deployment(model, ran), input: undefined, resume });
    t.same({ stop, turns, ran }, { stop: { kind: 'completed' }, turns: 2, ran: ['deploy'] });
    t.same(resultsOf(model.requests[0]), ['build is step 1', 'deploy is step 1']);
  });

  test("a library's journal is carried on, and no call runs again", async (t, at) => {
    const [model, ran] = [build.script(), []];
    const continues = build.runtime.replayJournal(JSON.parse(at.read('journal.json')));
    t.match(await build.runtime.run({ ...deployment(model, ran), continues }), { output: 'Done.' });
    t.same([resultsOf(model.requests[0])[0], ran], ['build is step 1', []]);
  });

  test('profiles, trust, prices, hooks, skills, agents, memories and an MCP profile shape a run', async (t, at) => {
    const model = build.script(
      answer(
        call('a', 'file_read', { path: 'notes.txt' }),
        call('b', 'file_write', { path: 'notes.txt', text: '' }),
        call('c', 'clock_now'),
      ),
    );
    const files = ['--hooks', '../hooks.yaml', '--mcp-profile', '../mcp.toml', '--memory-dir', '../memories'];
    const events = linesOf(
      await at.run(
        'harness',
        'run',
        'Go.',
        ...model.flags,
        '-p',
        'fix',
        ...files,
        '--delegate',
        '--yes',
        '--json',
      ),
    );
    const [then] = linesOf(at.read('events.jsonl'));
    t.same(events[0].profiles, then.profiles, "the repository's is still trusted, and no digest has moved");
    t.match(events[0], { skills: ['kit:release'], agents: ['kit:reviewer'], memories: ['orders'] });
    t.match(resultsOf(model.requests[1]), [/seen by the hook/, /denied/, /noon/]);
    const costs = (log) => log.filter(({ kind }) => kind === 'cost');
    t.same(lost(costs(linesOf(at.read('events.jsonl'))), costs(events)), [], 'two turns at the rate card');
    t.not(costs(events).length, 0);
  });

  test('packs run, sense and audit with their grants, bindings and cursors', async (t, at, notes) => {
    const store = packStore(build, at);
    const ada = { principal: 'ada', pack: 'notes', workspace: at.path('work'), invoker: 'api' };
    const audited = at.read('data/harness-spec/hcp/audit.jsonl');
    t.match(await store.execute({ ...ada, command: 'whoami' }), { ok: true, output: /^13\b/ });
    t.match(await store.execute({ ...ada, principal: 'bob', command: 'whoami' }), {
      error: { code: 'no-grant' },
    });
    t.match(await store.poll({ ...ada, trigger: 'next' }), { output: { stored: 1 } }, 'from its cursor');
    t.match(await store.webhook(delivery('first')), { ok: true, output: { stored: 0 } }, 'it was seen');
    t.match(await store.webhook(delivery('second')), { output: { stored: 1 } });
    t.same(
      (await store.inbox(ada)).map(({ data }) => data.id ?? data),
      ['2', 'first', '3', 'second'],
    );
    t.ok(at.read('data/harness-spec/hcp/audit.jsonl').startsWith(audited));
    t.ok((await store.audit()).length > notes.shown.packs.audit.length);
    t.has(await store.install(at.path('pack')), {
      digest: notes.shown.packs.owner.list[1].digest,
      grants: notes.shown.packs.owner.list[1].grants,
    });
    t.match(await store.enable('github-issues'), { commands: { length: 3 } });
  });

  test("a token still opens hcp's API", async (t, at, { token }) => {
    const server = at.start('hcp', 'serve', '--port', '0', '--json');
    const [line] = await once(createInterface(server.stdout), 'line');
    const headers = { authorization: `Bearer ${token}` };
    const answered = await (await fetch(new URL('/v1/principal', JSON.parse(line).url), { headers })).json();
    server.kill();
    await once(server, 'exit');
    t.match(answered, { ok: true, output: 'ada' });
  });

  test('a waiting candidate is replayed from its snapshot, and a waiting notice is repaired', async (t, at) => {
    const journal = at.read('rules/journal.jsonl');
    function task(request) {
      const [rules, notes, written] = resultsOf(request);
      if (!rules)
        return answer(call('a', 'harness_rules_read'), call('b', 'file_read', { path: 'notes.txt' }));
      const text = /Sign every farewell/.test(rules) && /Grüße/.test(notes) ? 'good' : 'bad';
      return written
        ? answer({ kind: 'text', text: 'Done.' })
        : answer(call('c', 'file_write', { path: 'farewell', text }));
    }
    rmSync(at.path('work/notes.txt'));
    const flags = [...build.script(...Array(20).fill(task)).flags, '--write', '--yes', '--rules', '../rules'];
    t.match(await at.json('harness', 'rules', 'validate', ...flags, '--verifier', 'grep -q good farewell'), [
      { status: 'active' },
    ]);

    const repair = build.script(
      answer(call('a', 'harness_rule_add', { rule: 'Count twice.', rationale: 'It was wrong.' })),
    );
    const store = await build.runtime.openRules({ folder: at.path('rules'), repair_model: repair.settings });
    t.match(await store.settle('unrepaired'), { repair: { candidate_rule_ids: { length: 1 } } });
    store.close();
    t.match(repair.requests[0].text, 'It is wrong.');
    t.ok(at.read('rules/journal.jsonl').startsWith(journal));
  });

  test('a shell snapshot restores its variables, functions, folder and files', async (t, at) => {
    t.equal(
      await at.run('harness', 'shell', '--restore', '../shell.json', '-c', 'twice $n; cat file'),
      '77\nkept\n',
    );
  });

  test('fixtures of each kind get the verdicts that the report and both baselines hold', async (t, at) => {
    // A later suite also plays a fixture on the wires that it has gained.
    const wires = new Set(JSON.parse(at.read('report.json')).results.map(({ wire }) => wire));
    const verdicts = ({ results }) =>
      results.filter(({ wire }) => wires.has(wire)).map(({ id, wire, status }) => `${id} ${wire} ${status}`);
    // First, since an update adds capabilities that are newer than the stored report.
    t.match(
      await at.run('conformance', 'report', '../report.json', '--baseline', '../baseline.yaml'),
      `${JSON.parse(at.read('report.json')).summary.passed} passed`,
    );
    for (const baseline of ['../baseline.yaml', '../baseline.json']) {
      const now = await at.json(
        'conformance',
        'run',
        '../fixtures',
        '--baseline',
        baseline,
        '--update-baseline',
      );
      t.same(verdicts(now), verdicts(JSON.parse(at.read('report.json'))));
    }
    await at.run(
      'conformance',
      'run',
      '../fixtures',
      '--baseline',
      '../baseline.yaml',
      '--json',
      '--out',
      '../now.json',
    );
    t.match(await at.json('conformance', 'report', '../now.json', '--compare', '../report.json'), Object);
  });

  test('a report is read whole and rendered, and its shards merge', async (t, at) => {
    const report = JSON.parse(at.read('report.json'));
    t.same(lost(report, await at.json('conformance', 'report', '../report.json')), []);
    const merged = await at.json('conformance', 'report', '../shards');
    t.same([merged.summary, merged.coverage], [report.summary, report.coverage]);
    t.match(await at.run('conformance', 'report', '../report.json', '--reporter', 'html'), 'Goodbye.');
  });

  test('a manifest starts its agent, charts drive the reference, and an event log verifies', async (t, at) => {
    const passes = async (runtime) =>
      (await at.json('conformance', 'run', '../fixtures/answer.yaml', '--runtime', runtime)).summary.passed;
    t.equal(await passes('../agent.yaml'), 1);
    const harness = join(build.root, 'dist/reference-runtime/surfaces/cli/main.js');
    writeFileSync(
      at.path('serve'),
      `#!/bin/sh\nexec node "${harness}" serve --charts "${at.path('charts.json')}"\n`,
      { mode: 0o755 },
    );
    t.equal(await passes(at.path('serve')), 1);
    t.match(await at.run('conformance', 'verify', '../events.jsonl'), /allow/);
  });
}
