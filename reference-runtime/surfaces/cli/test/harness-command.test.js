import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import {
  answer,
  call,
  callPart,
  eventsOf,
  KEY,
  place,
  resultsOf,
  say,
  script,
} from '../../../test/harness.js';

t.jobs = 2;
const write = (path) => callPart('file_write', { path, text: 'x' });

t.test(
  'the answer goes to stdout, progress and the closing line to stderr, and neither steers a terminal',
  async (t) => {
    const rates = { input_usd_per_mtok: 3, cached_input_usd_per_mtok: 0, output_usd_per_mtok: 15 };
    const at = place({
      'card.json': JSON.stringify({ source: 's', as_of: '2026-01-02', models: { scripted: rates } }),
    });
    const { flags, requests } = script(
      call('file_read', { path: '\x1b[2J\nx' }),
      say('Hi\x1b]0;t\x07\x9b\u202e\r!'),
    );
    const { code, stdout, stderr } = await at.harness(['run', '--prices', 'card.json', ...flags], {
      input: 'Piped',
    });
    t.equal(code, 0);
    t.equal(requests[0].history[0].text, 'Piped');
    t.equal(stdout, 'Hi\\u001b]0;t\\u0007\\u009b\\u202e\\u000d!\n');
    t.match(
      stderr,
      /^✗ file_read .*\n {2}\S.*\ncompleted · 2 turns · 2,000 tokens in, 200 out · \$0\.009\n/m,
    );
    t.notOk(stderr.includes('\x1b'));

    const [listed] = JSON.parse((await at.harness(['sessions', '--json'])).stdout);
    t.match(listed, { prompt: 'Piped', turns: 2, cost: { micro_usd: 9000 } });
    t.match((await at.harness(['sessions', 'show', 'latest'])).stdout, /> Piped\n→ file_read .*Hi\\u001b/s);
  },
);

t.test('[cli.json-events] stdout is one event a line, and the exit code follows the stop', async (t) => {
  const at = place();
  const limited = await at.harness([
    'run',
    'Go',
    '--json',
    '--max-turns',
    '1',
    ...script(call('dir_list', {})).flags,
  ]);
  const events = eventsOf(limited);
  t.equal(limited.code, 2);
  t.has(events[0], { kind: 'started', cwd: at.workspace, credential_source: 'none' });
  for (const field of ['withheld', 'skills', 'memories', 'agents', 'profiles', 'context', 'mcp'])
    t.same(events[0][field], []);
  t.match(events.slice(-2), [{ kind: 'finished', stop: { kind: 'max-turns' } }, { kind: 'session' }]);

  const failed = await at.harness([
    'run',
    'Go',
    '--json',
    ...script(call('dir_list', {}), { kind: 'rejection', status: 400 }).flags,
  ]);
  t.equal(failed.code, 1);
  t.match(eventsOf(failed).at(-2), { kind: 'finished', stop: { kind: 'failed' } });
});

t.test('[cli.json-events] a refusal is one line, and with no key it says how to give one', async (t) => {
  const at = place({ '.harness/harness.toml': '' });
  for (const [args, reason] of [
    [[], /Set OPENAI_API_KEY or ANTHROPIC_API_KEY/],
    [['--max-turns', '0'], /at least 1/],
    [['--approve', 'prompt'], /needs a terminal/],
  ]) {
    const result = await at.harness(['run', 'Go', ...args, '--json']);
    t.equal(result.code, 1);
    t.equal(eventsOf(result).length, 1);
    t.match(eventsOf(result), [{ kind: 'refused', reason }]);
  }
});

t.test('[provider.presets] a key in the environment is enough to choose its provider', async (t) => {
  const at = place();
  const { baseUrl, requests } = script();
  at.configure(`providers.openai.base-url = "${baseUrl}"\nproviders.anthropic.base-url = "${baseUrl}"`);
  const env = { ANTHROPIC_API_KEY: KEY };
  t.has(await at.harness(['run', 'Go', '--quiet'], { env }), { code: 0, stdout: 'Done.\n', stderr: '' });
  t.match(requests, [{ wire: 'anthropic-messages', credential: { secret: KEY } }]);
  const { stdout } = await at.harness(['providers'], { env });
  t.match(stdout, /openai .*\(not set\)\nanthropic .*\(set\)/);
  t.notMatch(stdout, KEY);
});

t.test('[approval.never-silent] with no terminal, a write is denied and the command says so', async (t) => {
  const at = place();
  const { stderr } = await at.harness(
    ['run', 'Go', '--write', '--quiet', ...script(answer([write('a')])).flags],
    { input: 'y\n' },
  );
  t.notOk(existsSync(join(at.workspace, 'a')));
  t.match(stderr, /file_write is denied.*--approve-up-to medium/);
});

t.test(
  '[approval.ask] [approval.reasons] a caller decides on stdin, and a repeated, malformed or missing answer denies',
  async (t) => {
    const at = place();
    const paths = ['allowed', 'denied', 'repeated', 'malformed', 'missing'];
    const calls = paths.map(write);
    const { flags, requests } = script(answer(calls));
    const allow = JSON.stringify({ call_id: calls[0].id, decision: 'allow' });
    const input = [
      allow,
      JSON.stringify({ call_id: calls[1].id, decision: 'deny', reason: 'not today' }),
      allow,
      'yes',
    ].join('\r\n');
    await at.harness(['run', 'Go', '--write', '--json', '--approve', 'caller', ...flags], { input });
    t.same(
      paths.filter((path) => existsSync(join(at.workspace, path))),
      ['allowed'],
    );
    t.match(resultsOf(requests[1]).slice(1), [/not today/, /another call/, /malformed/, /input ended/]);
  },
);

t.test('[loop.cancellation] SIGINT cancels the run, which closes with its session', async (t) => {
  const stalled = say('Thinking it over', { fault: { kind: 'stall', at: 'end' } });
  const { child, seen, ended } = place().start(['run', 'Go', ...script(stalled).flags]);
  await seen('Thinking');
  child.kill('SIGINT');
  t.match(await ended, { code: 2, stderr: /cancelled · 1 turn.*\n.*--resume \d/ });
});

t.test('the closing hint is a whole command, and a resume without the model says what to add', async (t) => {
  const at = place();
  const { flags, baseUrl } = script();
  const typed = ['--write', '--write-scope', '*.md=denied', '--no-gitignore', '--approve', 'deny'];
  const { stderr } = await at.harness(['run', 'Go', ...flags, ...typed]);
  t.equal(
    stderr.match(/to carry on: (.*)/)[1].replace(/--resume \S+/, '--resume ID'),
    `harness run --resume ID --model scripted --base-url ${baseUrl} --write --write-scope '*.md=denied' --no-gitignore --approve deny`,
  );
  t.match(await at.harness(['run', '--resume', 'latest', 'More']), {
    code: 1,
    stderr: /does not keep the session's model\. Add --provider or --base-url/,
  });
  t.match(await at.harness(['run', '--resume']), { code: 1, stderr: /latest/ });
});

t.test('a denial is reworded for the person, and not for the model', async (t) => {
  const { flags, requests } = script(call('file_write', { path: 'a.txt', text: 'x' }));
  const { stderr } = await place().harness(['run', 'Go', '--write', ...flags]);
  t.match(stderr, /✗ file_write a\.txt\n {2}Not run: it needs approval/);
  t.match(resultsOf(requests[1]), [/the approver denied it/]);
});

t.test('[loop.structured-output] under a schema, stdout holds the one object', async (t) => {
  const at = place({ 's.json': '{"type":"object","properties":{"n":{"type":"integer"}}}' });
  const { flags } = script(answer([{ kind: 'text', text: 'Here:' }, callPart('answer', { n: 4 })]));
  t.has(await at.harness(['run', 'Go', '--output-schema', 's.json', ...flags]), {
    code: 0,
    stdout: '{"n":4}\n',
  });
});

t.test('[loop.follow-up] a piped chat takes a prompt a line, in one conversation', async (t) => {
  const { flags, requests } = script(say('A'), say('B'));
  t.has(await place().harness(['chat', ...flags], { input: '\ufeffOne\r\n\r\nTwo' }), {
    code: 0,
    stdout: 'A\nB\n',
  });
  t.same(
    requests[1].history.map(({ text }) => text),
    ['One', 'A', 'Two'],
  );
});

t.test(
  '[cli.tools] with no endpoint, the command lists what a run is offered and what is withheld',
  async (t) => {
    const at = place();
    const asked = ['--write', '--allow-program', 'no-such-program'];
    const listed = JSON.parse((await at.harness(['tools', '--json', ...asked])).stdout);
    const { flags, requests } = script();
    const { stderr } = await at.harness(['run', 'Go', ...asked, ...flags]);
    t.same(
      listed.catalogue.tools.map(({ name }) => name),
      requests[0].tools.map(({ name }) => name),
    );
    t.match(listed.catalogue.tools.at(-1), {
      name: 'file_edit',
      risk: 'medium',
      input_schema: { type: 'object' },
    });
    t.match(listed.withheld, [{ tool: 'run', reason: /no-such-program/ }]);
    t.match(stderr, /warning: run is withheld/);
  },
);

t.test(
  '[cli.profiles] the command writes a starter, trusts a repository and explains each setting',
  async (t) => {
    const at = place({ '.harness/harness.toml': '[default]\nmax-turns = 5' });
    t.equal((await at.harness(['profiles', 'init'])).code, 0);
    t.match(await at.harness(['profiles', 'init']), { code: 1, stderr: /exists already/ });
    t.match((await at.harness(['profiles', 'trust'])).stdout, /max-turns = 5/);
    t.match(
      (await at.harness(['profiles', 'explain', '-p', 'edit'])).stdout,
      /max-turns +5 +repository\nwrite +true +edit/,
    );
  },
);

t.test('[cli.json-events] arguments nested past any stack fail their call, and not the run', async (t) => {
  const deep = {
    ...callPart('file_read', {}),
    arguments: `{"path":${'['.repeat(20_000)}${']'.repeat(20_000)}}`,
  };
  const result = await place().harness(['run', 'Go', '--json', ...script(answer([deep])).flags]);
  t.equal(result.code, 0);
  t.match(
    eventsOf(result).find(({ kind }) => kind === 'tool-completed'),
    { failed: true },
  );
});

t.test(
  '[context.skills] [context.memories] [delegate.named-agents] the flags load their folders',
  async (t) => {
    const at = place({
      'skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies.\n---\nSKILL BODY',
      'plugin/.claude-plugin/plugin.json': '{"name":"kit"}',
      'plugin/skills/sort/SKILL.md': '---\nname: sort\ndescription: Sorts.\n---\nSort.',
      'agents/scout.md': '---\nname: scout\ndescription: Looks.\n---\nAGENT BODY',
      'memories/port.md': '---\nkind: fact\nsummary: The port.\ntrust: unreviewed\n---\nMEMORY BODY',
    });
    const asked =
      '--skills-dir skills --plugin-dir plugin --agents-dir agents --memory-dir memories --delegate'.split(
        ' ',
      );
    const { flags, requests } = script(
      answer([callPart('skill', { name: 'tidy' }), callPart('recall', { id: 'port' })]),
      call('delegate', { task: 'Look', agent: 'scout' }),
      call('dir_list', {}),
      say('CHILD REPORT'),
    );
    const { stdout, stderr } = await at.harness(['run', 'Go', ...asked, ...flags]);
    t.match(requests[2].instructions, 'AGENT BODY');
    t.match(resultsOf(requests.at(-1)), [/SKILL BODY/, /MEMORY BODY/, /CHILD REPORT/]);
    t.equal(stdout, 'Done.\n');
    t.match(stderr, '  ↳ ✓ dir_list\n✓ delegate Look');
    const listed = JSON.parse((await at.harness(['tools', '--json', '--surface', 'verbs', ...asked])).stdout);
    t.has(listed, { skills: ['tidy', 'kit:sort'], agents: ['scout'], memories: ['port'] });
    t.same(listed.published_tools, [
      'tool_search',
      'tool_describe',
      'tool_invoke',
      'delegate',
      'skill',
      'recall',
    ]);
  },
);

t.test("[hooks.call] a hook file's program runs with no key in its environment", async (t) => {
  const command = [
    process.execPath,
    '-e',
    "fs.writeFileSync('../env', JSON.stringify(process.env)); process.exit(2)",
  ];
  const at = place({ 'hooks.json': JSON.stringify({ version: 1, hooks: [{ on: 'before-call', command }] }) });
  const { flags, requests } = script(call('dir_list', {}));
  const env = { MY_KEY: KEY, OPENAI_API_KEY: `${KEY}-other`, PLAIN: 'kept' };
  await at.harness(['run', 'Go', '--hooks', 'hooks.json', '--api-key-env', 'MY_KEY', ...flags], { env });
  t.match(resultsOf(requests[1]), [/a hook blocked it/]);
  const inherited = readFileSync(join(at.home, 'env'), 'utf8');
  t.match(inherited, '"PLAIN":"kept"');
  t.notMatch(inherited, KEY);
});

t.test("[delegate.named-agents] an agent's model may be an alias of the preset", async (t) => {
  const at = place({ 'agents/scout.md': '---\nname: scout\ndescription: Looks.\nmodel: small\n---\nLook.' });
  const { baseUrl, requests } = script(call('delegate', { task: 'Look', agent: 'scout' }));
  at.configure(
    `[providers.own]\nbase-url = "${baseUrl}"\nwire = "openai-chat"\nmodel = "big-1"\naliases = { small = "small-1" }`,
  );
  await at.harness(['run', 'Go', '--provider', 'own', '--delegate', '--agents-dir', 'agents']);
  t.same(
    requests.map(({ model }) => model),
    ['big-1', 'small-1', 'big-1'],
  );
});
