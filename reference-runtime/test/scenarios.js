// Each capability's main promise, told once for the library and for the command.
//
// `go(replies, setup)` runs a prompt, and gives { stop, events, entries, requests, workspace, followUp }. `setup`
// has the options of `run`, and also `wire`, `files`, `tools` (for `workspaceTools`), `decide` (what an approver
// answers, by path), `hooks` (a hook file's), `folders` (of context) and `cancelled` (a promise of when).
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { conforms } from 'harness-spec/schemas';
import { answer, call, callPart, place, resultsOf, say, WIRES } from './harness.js';

const CONFORMANCE = fileURLToPath(import.meta.resolve('#dist/conformance/cli/main.js'));
const files = { 'a.txt': 'alpha\n', 'b.txt': 'beta\n' };
const writing = { tools: { write: true }, approve_up_to: 'medium' };
const prices = {
  source: 'made-up rates',
  as_of: '2026-01-02',
  models: { scripted: { input_usd_per_mtok: 3, cached_input_usd_per_mtok: 1, output_usd_per_mtok: 10 } },
};

const read = (path) => callPart('file_read', { path });
const write = (path) => callPart('file_write', { path, text: 'new' });
const endless = () => Array.from({ length: 5 }, () => call('dir_list', {}));
const told = ({ requests }) => resultsOf(requests.at(-1));
const eventsOfKind = ({ events }, kind) => events.filter((event) => event.kind === kind);
const made = ({ workspace }, ...paths) => paths.filter((path) => existsSync(join(workspace, path)));
const toolsOf = ({ tools }) => tools.map(({ name }) => name);
const hook = (on, script) => ({ on, command: ['sh', '-c', script] });
const rejection = (status) => ({ kind: 'rejection', status });

/** A reply that never ends, and the promise that it has begun. */
function stalled() {
  let reply;
  const begun = new Promise((resolve) => {
    reply = () => {
      resolve();
      return say('Never', { fault: { kind: 'stall', at: 'midway' } });
    };
  });
  return { reply, begun };
}

const reasons = (wire) => wire !== 'openai-chat';

const onEachWire = WIRES.map((wire) => [
  `[wire.${wire}] [core] ${reasons(wire) ? '[loop.reasoning-replay] ' : ''}a round of calls goes back whole`,
  async (t, go) => {
    const calls = [read('b.txt'), read('a.txt')];
    const first = answer([{ kind: 'reasoning', text: 'Look first.' }, ...calls]);
    const ran = await go([first, say('Both read.')], { wire, files });
    t.match(ran, { stop: { kind: 'completed' }, requests: [{ wire }, { wire }] });
    const { history } = ran.requests[1];
    t.match(
      history.filter(({ kind }) => kind === 'result'),
      [
        { id: calls[0].id, text: 'beta' },
        { id: calls[1].id, text: 'alpha' },
      ],
    );
    if (reasons(wire))
      t.has(
        history.find(({ kind }) => kind === 'reasoning'),
        { text: 'Look first.' },
      );
    t.equal(
      eventsOfKind(ran, 'text-delta').reduce((all, { text }) => all + text, ''),
      'Both read.',
    );
  },
]);

const onCeilings = [
  ['loop.turn-ceiling', { max_turns: 2 }, 'max-turns'],
  ['loop.token-ceiling', { max_input_tokens: 1500 }, 'max-input-tokens'],
  ['loop.token-ceiling', { max_output_tokens: 150 }, 'max-output-tokens'],
  ['loop.spend-ceiling', { max_cost_micro_usd: 6000 }, 'max-cost'],
].map(([capability, limits, kind]) => [
  `[${capability}] a model that would go on is stopped at ${kind}`,
  async (t, go) => {
    const { stop, requests } = await go(endless(), { limits, prices });
    t.strictSame([stop.kind, requests.length], [kind, 2]);
  },
]);

export const SCENARIOS = {
  ...Object.fromEntries([...onEachWire, ...onCeilings]),

  async '[loop.prompt-cancel] [loop.follow-up] [loop.wire-switch] a stalled run is cancelled, and another provider goes on'(
    t,
    go,
  ) {
    const { reply, begun } = stalled();
    const first = answer([{ kind: 'reasoning', text: 'Private.' }, read('a.txt')]);
    const ran = await go([first, reply], { files, wire: 'anthropic-messages', cancelled: begun });
    t.strictSame([ran.stop.kind, ran.requests.length], ['cancelled', 2]);
    const next = await ran.followUp([], { wire: 'openai-responses' });
    t.match(next, { stop: { kind: 'completed' }, requests: [{ wire: 'openai-responses' }] });
    t.strictSame(
      next.requests[0].history.map(({ kind }) => kind),
      ['user', 'call', 'result', 'user'],
    );
  },

  async '[loop.typed-stops] a cut or refused response has its own stop, and its call does not run'(t, go) {
    for (const [finish, reason] of [
      ['max-tokens', 'max_output_tokens'],
      ['refusal', 'refusal'],
    ]) {
      const parts = [{ kind: 'text', text: 'So' }, write('c.txt')];
      const ran = await go([answer(parts, { finish }), say('So', { finish })], writing);
      t.match(ran.stop, { kind: 'provider-incomplete', reason });
      t.same(made(ran, 'c.txt'), []);
    }
  },

  async '[loop.pause] a paused turn is sent back, with no new prompt'(t, go) {
    const paused = answer([{ kind: 'server-tool' }], { finish: 'paused' });
    const { stop, requests } = await go([paused], { wire: 'anthropic-messages' });
    t.strictSame([stop.kind, requests[1].history.at(-1).kind], ['completed', 'server-tool']);
  },

  async '[spec.loop] [loop.events] the events tell each step, and replay through the charts'(t, go) {
    const replies = [rejection(503), answer([read('a.txt'), write('c.txt')])];
    const { events } = await go(replies, { files, tools: { write: true }, decide: {} });
    t.ok(events.every((event) => conforms('RunEvent', event)));
    const verify = (some) => {
      const file = place().write('events.jsonl', some.map((event) => JSON.stringify(event)).join('\n'));
      const flags = ['--needs-approval', 'file_write'];
      return spawnSync(process.execPath, [CONFORMANCE, 'verify', file, ...flags], { encoding: 'utf8' });
    };
    t.has(verify(events), { status: 0 });
    t.equal(verify(events.filter(({ kind }) => kind !== 'tool-completed')).status, 1);
    t.strictSame(
      [...new Set(events.map(({ kind }) => kind))].filter((kind) => !/delta|session/.test(kind)),
      [
        'started',
        'turn-started',
        'turn-retried',
        'tool-requested',
        'usage',
        'tool-completed',
        'approval-required',
        'approval-resolved',
        'finished',
      ],
    );
  },

  async '[loop.retry] a passing failure is retried, as often as is set, and a lasting one is not'(t, go) {
    const timing = { back_off_ms: 0, max_retries: 2 };
    for (const [statuses, kind, sent] of [
      [[429, 503], 'completed', 3],
      [[503, 503, 503], 'failed', 3],
      [[401], 'failed', 1],
    ]) {
      const { stop, requests } = await go(statuses.map(rejection), { timing });
      t.strictSame([stop.kind, requests.length], [kind, sent]);
    }
  },

  async '[loop.stream-retry] [loop.exact-back-off] a stream that breaks is sent again, after the back-off that is set'(
    t,
    go,
  ) {
    const times = [];
    const timed = (reply) => () => times.push(performance.now()) && reply;
    const broken = answer([write('c.txt')], { fault: { kind: 'early-end', at: 'end' } });
    const ran = await go([timed(broken), timed(say('Done.'))], { ...writing, timing: { back_off_ms: 800 } });
    t.strictSame([ran.stop.kind, made(ran, 'c.txt')], ['completed', []]);
    t.equal(ran.requests[1].text, ran.requests[0].text);
    t.ok(times[1] - times[0] > 750);
  },

  async '[loop.stream-retry] a silence of the length that is set ends an attempt'(t, go) {
    const { stop } = await go([stalled().reply], { timing: { idle_ms: 50, max_retries: 0 } });
    t.match(stop, { kind: 'failed', message: 'nothing for 50 ms' });
  },

  async '[loop.deadline] time runs out on a reply that never ends'(t, go) {
    const { stop } = await go([stalled().reply], { limits: { max_duration_ms: 100 } });
    t.has(stop, { kind: 'deadline', limit_ms: 100 });
  },

  async '[loop.unreported-usage] [loop.unpriced] spend is reported, and is absent where it is unknown'(
    t,
    go,
  ) {
    const known = await go([], { prices });
    t.has(eventsOfKind(known, 'usage'), [{ input_tokens: 1000, output_tokens: 100 }]);
    t.has(eventsOfKind(known, 'cost'), [{ micro_usd: 4000 }]);
    const replies = [answer([read('a.txt')], { model: 'unlisted' }), say('Done.', { usage: undefined })];
    const unknown = await go(replies, { files, prices });
    t.strictSame([eventsOfKind(unknown, 'usage').length, eventsOfKind(unknown, 'cost')], [1, []]);
    t.has(eventsOfKind(unknown, 'warning'), [{ code: 'unpriced-model' }, { code: 'usage-incomplete' }]);
  },

  async '[loop.feedback] [loop.argument-feedback] [loop.gates] a call that fails a gate is answered, and a long result is cut'(
    t,
    go,
  ) {
    const line = `${'x'.repeat(400)}\n`;
    const calls = [
      callPart('no_such_tool', {}),
      { ...write('c.txt'), arguments: '{"path": "c.txt", ' },
      callPart('file_write', { path: 'c.txt', text: 7 }),
      callPart('file_write', { path: 'c.txt', text: line.repeat(200) }),
      callPart('search', { pattern: 'x', context: 5, max_results: 200 }),
    ];
    const long = (line + line.replaceAll('x', 'y').repeat(5)).repeat(200);
    const ran = await go([answer(calls)], { ...writing, files: { long }, context_window: 1e6 });
    t.match(told(ran), [
      /no such tool/,
      /not a JSON object/,
      /schema/,
      /over the limit/,
      /\[cut: only the start/,
    ]);
    t.ok(told(ran)[4].length <= 256 * 1024);
    t.strictSame([ran.stop.kind, made(ran, 'c.txt')], ['completed', []]);
  },

  async '[loop.batching] readers start together, and each writer alone'(t, go) {
    const calls = [read('a.txt'), read('b.txt'), write('c.txt'), write('d.txt')];
    const { entries } = await go([answer(calls)], { ...writing, files });
    const steps = entries.map(({ kind }) => ({ 'call-started': '(', result: ')' })[kind]);
    t.equal(steps.join(''), '(())()()');
  },

  async '[tools.verbs] three verbs stand for the tools'(t, go) {
    const replies = [
      call('tool_search', { query: 'reads' }),
      call('tool_describe', { name: 'file_read' }),
      call('tool_invoke', { name: 'file_read', arguments: { path: 'a.txt' } }),
    ];
    const ran = await go(replies, { files, surface: 'verbs' });
    t.strictSame(toolsOf(ran.requests[0]), ['tool_search', 'tool_describe', 'tool_invoke']);
    t.match(told(ran), [/file_read/, /max_bytes/, /alpha/]);
  },

  async '[approval.ask] only the call that the approver allows runs'(t, go) {
    const decide = { 'c.txt': 'allow', 'd.txt': 'deny' };
    const ran = await go([answer([write('c.txt'), write('d.txt')])], { tools: { write: true }, decide });
    t.same(made(ran, 'c.txt', 'd.txt'), ['c.txt']);
    t.match(told(ran), [/Wrote/, /denied/]);
  },

  async '[approval.never-silent] an approver that gives no decision denies, and that is announced'(t, go) {
    const ran = await go([answer([write('c.txt')])], {
      tools: { write: true },
      decide: { 'c.txt': 'maybe' },
    });
    t.same(made(ran, 'c.txt'), []);
    t.has(eventsOfKind(ran, 'approval-resolved'), [{ approved: false }]);
  },

  async '[approval.deny-by-default] [approval.ceiling] with nobody to ask, a write runs only under a raised ceiling'(
    t,
    go,
  ) {
    for (const [approve_up_to, expected] of [
      [undefined, []],
      ['medium', ['c.txt']],
    ]) {
      const ran = await go([answer([write('c.txt')])], { tools: { write: true }, approve_up_to });
      t.strictSame([ran.stop.kind, made(ran, 'c.txt')], ['completed', expected]);
    }
  },

  async '[hooks.call] [hooks.stop] hooks block a call, add to a result, and send the model back'(t, go) {
    const hooks = [
      hook('before-call', 'if grep -q d.txt; then echo not that one >&2; exit 2; fi'),
      hook('after-call', `echo '{"note": "seen"}'`),
      hook('stop', 'if grep -q Early; then echo keep going >&2; exit 2; fi'),
    ];
    const ran = await go([answer([write('c.txt'), write('d.txt')]), say('Early.')], { ...writing, hooks });
    t.same(made(ran, 'c.txt', 'd.txt'), ['c.txt']);
    t.match(told(ran), [/seen/, /not that one/]);
    t.match(ran.requests[2].history.at(-1), { kind: 'user', text: 'keep going' });
    t.strictSame([ran.stop.kind, ran.requests.length], ['completed', 3]);
  },

  async '[hooks.points] a fourth hook point is refused, and the three are named'(t, go) {
    await t.rejects(go([], { hooks: [hook('start', 'true')] }), /before-call.*after-call.*stop/s);
  },

  async '[loop.compaction] old results give way as the window fills'(t, go) {
    const usage = (input_tokens) => ({ usage: { input_tokens, output_tokens: 1 } });
    const replies = [6000, 12_000, 19_000].map((tokens) => answer([read('big')], usage(tokens)));
    const ran = await go(replies, { files: { big: 'x'.repeat(24_000) }, context_window: 20_000 });
    t.equal(ran.stop.kind, 'completed');
    t.ok(eventsOfKind(ran, 'compacted').length > 0);
    t.match(told(ran)[0], 'elided');
    t.match(told(ran).at(-1), 'xxx');
  },

  async '[loop.overflow-recovery] a session that overflows twice fails, and its next prompt goes on'(t, go) {
    const overflow = { ...rejection(400), overflow: true };
    const ran = await go([call('file_read', { path: 'big' }), overflow, overflow], {
      files: { big: 'word\n'.repeat(8000) },
    });
    t.match(ran.stop, { kind: 'failed', cause: 'provider-context_length_exceeded' });
    const next = await ran.followUp([]);
    t.equal(next.stop.kind, 'completed');
    t.equal(Buffer.byteLength(told(next)[0]), 8192);
  },

  async '[loop.repeated-compaction] a loaded skill is not dropped with the old results'(t, go) {
    const skill = `---\nname: release\ndescription: Cuts one.\n---\n${'A step. '.repeat(200)}Tag it.`;
    const replies = [call('skill', { name: 'release' }), ...[1, 2, 3].map(() => answer([read('big')]))];
    const files = { big: 'x'.repeat(24_000), 'skills/release/SKILL.md': skill };
    const ran = await go(replies, { files, folders: ['skills'], context_window: 20_000 });
    t.match(told(ran), [/Tag it/, /elided/]);
  },

  async '[loop.no-progress] a model that repeats itself is told, and then stopped'(t, go) {
    const ran = await go(endless(), { limits: { repeats_before_notice: 1, max_repeats: 2 } });
    t.same([ran.stop, ran.requests.length], [{ kind: 'no-progress', limit: 2 }, 4]);
    t.match(ran.requests.at(-1).history.at(-1), { kind: 'user', text: /same call/ });
  },

  async '[loop.structured-output] only an answer that fits the schema ends the run'(t, go) {
    const output_schema = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] };
    const ran = await go([call('answer', { n: 'one' }), call('answer', { n: 1 })], { output_schema });
    t.strictSame(
      [ran.stop.kind, eventsOfKind(ran, 'answered').map(({ value }) => value)],
      ['completed', [{ n: 1 }]],
    );
  },

  async '[tools.files] the tools read, search and write the workspace, and nothing beside it'(t, go) {
    const calls = [
      write('新しい/c d.txt'),
      callPart('file_edit', { path: 'a.txt', old: 'alpha', new: 'gamma' }),
      callPart('search', { pattern: 'gamma' }),
      callPart('find', { glob: 'c*' }),
      callPart('dir_list', {}),
      read('../outside'),
      write('../beside'),
    ];
    const ran = await go([answer(calls)], { ...writing, files: { ...files, '../outside': 'private' } });
    t.match(told(ran).slice(2), [
      'a.txt:1:gamma',
      '新しい/c d.txt',
      'b.txt\n新しい/',
      /outside the/,
      /outside the/,
    ]);
    t.equal(readFileSync(join(ran.workspace, '新しい/c d.txt'), 'utf8'), 'new');
    t.same(made(ran, '../beside'), []);
  },

  async '[tools.write-scope] the first rule that matches a path decides'(t, go) {
    const paths = ['src/kept', 'src/open', 'top', 'src/sub/.git/config'];
    const write_scope = ['src/kept=denied', 'src/**=allowed', '**=denied'];
    const ran = await go([answer(paths.map(write))], { ...writing, tools: { write: true, write_scope } });
    t.same(made(ran, ...paths), ['src/open']);
  },

  async '[tools.withheld] a tool that cannot be given is not offered, and the start says why'(t, go) {
    const { events, requests } = await go([], { tools: { programs: ['no-such-program'] } });
    t.match(events[0].withheld, [{ tool: 'run', reason: 'no-such-program' }]);
    t.notOk(toolsOf(requests[0]).includes('run'));
  },

  async '[delegate.report] [delegate.named-agents] a named child gets its task, its words and its tools, and reports'(
    t,
    go,
  ) {
    const scout = '---\ndescription: Looks.\ntools: [Read]\n---\nOnly look.';
    const replies = [call('delegate', { task: 'Find it', agent: 'scout' }), say('Found it.')];
    const ran = await go(replies, { files: { 'agents/scout.md': scout }, folders: ['agents'], delegate: {} });
    const child = ran.requests[1];
    t.strictSame([child.history, toolsOf(child)], [[{ kind: 'user', text: 'Find it' }], ['file_read']]);
    t.match(child.instructions, 'Only look.');
    t.has(JSON.parse(told(ran)[0]), { turns: 1, text: 'Found it.' });
  },

  async '[delegate.concurrent] two children run at once, each on half of the turns left'(t, go) {
    const waiting = [];
    const onceBothAsk = () =>
      new Promise((resolve) => {
        if (waiting.push(resolve) === 2) for (const reply of waiting) reply(call('dir_list', {}));
      });
    const tasks = ['One', 'Two'].map((task) => callPart('delegate', { task }));
    const replies = [answer(tasks), onceBothAsk, onceBothAsk, ...endless()];
    const { entries } = await go(replies, { delegate: {}, limits: { max_turns: 5 } });
    const reports = entries.filter(({ kind }) => kind === 'result').map(({ text }) => JSON.parse(text));
    t.has(reports, [{ turns: 2 }, { turns: 2 }]);
  },

  async '[context.skills] [context.memories] each is listed in a line, and loaded on request'(t, go) {
    const files = {
      'skills/tidy/SKILL.md': '---\ndescription: Tidies up.\n---\nSweep first.',
      'memories/port.md': '---\nkind: fact\nsummary: Which port.\n---\nIt is 8123.',
    };
    const replies = [answer([callPart('skill', { name: 'tidy' }), callPart('recall', { id: 'port' })])];
    const ran = await go(replies, { files, folders: ['skills', 'memories'] });
    t.match(ran.requests[0].instructions, /Tidies up.*Which port/s);
    t.notMatch(ran.requests[0].instructions, /Sweep|8123/);
    t.match(told(ran), ['Sweep first.', 'It is 8123.']);
  },
};

/** It needs a sandbox. */
export async function confinedRun(t, go) {
  const script =
    'echo x > made; echo x > ../beside; echo x > sub/.git/config; cat ../outside; mkdir -p new/.git/hooks';
  const ran = await go(
    [answer([callPart('run', { argv: ['sh', '-c', script] }), callPart('run', { argv: ['ls'] })])],
    {
      files: { '../outside': 'private words', 'sub/.git/config': 'kept' },
      tools: { write: true, programs: ['sh'] },
      approve_up_to: 'high',
    },
  );
  t.same(made(ran, 'made', '../beside', 'new/.git'), ['made']);
  t.equal(readFileSync(join(ran.workspace, 'sub/.git/config'), 'utf8'), 'kept');
  const [output, refusal] = told(ran);
  t.notMatch(output, 'private words');
  t.match(refusal, 'not an allowed program');
  const [, suffix] = /renamed to end in (\S+): new\/\.git/.exec(output);
  t.equal(made(ran, `new/.git${suffix}/hooks`).length, 1, 'a new repository is kept, under another name');
}
