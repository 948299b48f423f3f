// What flags and profiles give a conversation, in a workspace whose name has spaces and another script.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { answer, call, callPart, KEY, place, say } from '../../test/harness.js';
import { barrier } from './client.js';
import { editor } from './editor.js';
import { mcpServer } from './mcp-server.js';

const at = place();
at.workspace = join(at.workspace, 'мой проект #1');
mkdirSync(at.workspace);
const put = (path, text) => at.write(`мой проект #1/${path}`, text);
const exists = (path) => existsSync(join(at.workspace, path));
const write = (path) => call('file_write', { path, text: 'x' });
const described = (path, keys, body) => at.write(`../${path}`, `---\n${keys}\n---\n${body}\n`);
described('skills/release/SKILL.md', 'description: Cuts a release.', 'TAG FIRST');
described('memories/orders.md', 'kind: fact\nsummary: Where orders are.', 'IN POSTGRES');
described('agents/reviewer.md', 'description: Reviews.\ntools: [Read]', 'FIND FAULTS');
const server = await mcpServer(at);

const client = await editor(
  at,
  ({ baseUrl }) => {
    at.configure(`[default]\nprovider = "gateway"\nwrite = false
[[profiles]]\nname = "edit"\nwrite = true\nwrite-scope = ["*.lock=denied"]
[providers.gateway]\nbase-url = "${baseUrl}"\nwire = "openai-chat"\nmodel = "big"\naliases = { big = "big-01" }\napi-key-env = "GATEWAY_KEY"\n`);
    const folders = ['skills', 'agents'].flatMap((name) => [`--${name}-dir`, join(at.home, name)]);
    const context = ['--context', at.write('../style guide.md', 'USE TABS')];
    return [
      '-p',
      'edit',
      '--delegate',
      '--memory-dir',
      join(at.home, 'memories'),
      ...folders,
      ...context,
      ...server.flags,
    ];
  },
  { env: { GATEWAY_KEY: KEY } },
);
t.teardown(client.leave);

await t.test(
  '[provider.presets] [provider.named-credential] a preset chooses the wire, model and key, which reaches no record',
  async (t) => {
    put('.env', `KEY=${KEY}`);
    const { requests, results, sessionId } = await client.play([call('file_read', { path: '.env' })], {
      answers: ['allow'],
    });
    t.has(requests[0], { wire: 'openai-chat', model: 'big-01', credential: { secret: KEY } });
    t.match(results, ['KEY=[credential]']);
    t.notMatch(
      JSON.stringify(client.received) + readFileSync(join(at.sessions, `${sessionId}.jsonl`), 'utf8'),
      KEY,
    );
  },
);

await t.test('[tools.files] files are written, edited, found and read, and none outside', async (t) => {
  const { results, asked } = await client.play(
    [
      call('file_write', { path: 'é 1.txt', text: 'one' }),
      call('file_edit', { path: 'é 1.txt', old: 'one', new: 'two' }),
      call('search', { pattern: 'two' }),
      call('file_read', { path: '../../style guide.md' }),
    ],
    { answers: ['allow', 'allow'] },
  );
  t.match(results.slice(2), [/é 1.txt.*two/, /outside/]);
  t.same(asked[0].locations, [{ path: join(at.workspace, 'é 1.txt') }]);
});

await t.test(
  "[cli.profiles] [tools.write-scope] [cli.default-scope] a profile's scope and the default one refuse a write, and nobody is asked",
  async (t) => {
    const paths = ['yarn.lock', '.git/config', '.harness/harness.toml', 'free'];
    const { asked } = await client.play(paths.map(write), { answers: paths.map(() => 'allow') });
    t.same([paths.filter(exists), asked.length], [['free'], 1]);
  },
);

await t.test(
  '[approval.never-silent] an editor that fails to answer has denied the call, and both sides are told',
  async (t) => {
    const answers = [{ error: { code: -32603, message: 'no window' } }, { result: {} }];
    const { results, statuses } = await client.play([write('unsure'), write('unsure')], { answers });
    t.match(results, [/no window/, /approv/]);
    t.same([statuses, exists('unsure')], [['failed', 'failed'], false]);
  },
);

await t.test(
  '[loop.gates] arguments that break the schema are refused unasked, and a huge result is cut',
  async (t) => {
    const { results, asked } = await client.play(
      [call('file_write', { path: 7, text: '' }), call('notes_huge', {})],
      {
        answers: ['allow'],
      },
    );
    t.match(results, [/path must be text/, /cut/]);
    t.ok(results[1].length < 500_000);
    t.match(asked, { length: 1, 0: { title: 'notes_huge' } });
  },
);

await t.test('[tools.mcp] a reviewed tool is asked about by its risk, and called', async (t) => {
  const { results } = await client.play([call('notes_data', {}), call('notes_data', {})], {
    answers: ['allow'],
  });
  t.match(results, ['{"free":1}', /denied/]);
});

await t.test(
  '[context.skills] [context.memories] [cli.context-files] the instruction has the context, and bodies load on request',
  async (t) => {
    const { requests, results } = await client.play([
      call('skill', { name: 'release' }),
      call('recall', { id: 'orders' }),
    ]);
    for (const line of ['USE TABS', 'Cuts a release.', 'Where orders are.'])
      t.match(requests[0].instructions, line);
    t.notMatch(requests[0].instructions, /TAG FIRST|IN POSTGRES/);
    t.match(results, ['TAG FIRST', 'IN POSTGRES']);
  },
);

await t.test(
  '[delegate.report] [delegate.named-agents] [delegate.concurrent] two reading agents work at once, and report',
  async (t) => {
    const tasks = ['north', 'south'].map((task) => callPart('delegate', { task, agent: 'reviewer' }));
    const both = barrier();
    const report = ({ history }) =>
      say(`Saw ${history[0].text}.`, { usage: { input_tokens: 7, output_tokens: 7 } });
    const { requests, results, text } = await client.play([
      answer(tasks),
      (request) => both.reached.then(() => report(request)),
      (request) => both.open() ?? report(request),
    ]);
    t.match(requests[1].instructions, 'FIND FAULTS');
    t.same(
      requests[1].tools.map(({ name }) => name),
      ['file_read', 'skill', 'recall'],
    );
    t.match(results, ['Saw north.', 'Saw south.']);
    t.equal(text, 'Done.');
  },
);
