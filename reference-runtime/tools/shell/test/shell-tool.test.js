import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { run, workspaceTools } from 'harness-spec/runtime';
import { charts, createSpec } from 'harness-spec/spec';
import t from 'tap';
import { shellTool } from '#dist/reference-runtime/tools/shell/shell-tool.js';
import { call, eventsOf, place, resultsOf, script } from '../../../test/harness.js';

/** A run in which the model sends these scripts, over a workspace with these files. */
async function scripted(scripts, { files, write = true, write_scope, prepare, tools = [], ...options } = {}) {
  const { workspace } = place(files);
  prepare?.(workspace);
  const model = script(...scripts.map((text) => call('shell', { script: text })));
  const own = await workspaceTools({ workspace, write, write_scope });
  const { stop } = await run({
    model: { wire: 'openai-responses', base_url: model.baseUrl, name: 'scripted' },
    input: 'Go.',
    tools: [...own.tools, ...tools, await shellTool(workspace, {})],
    ...options,
  });
  const read = (path) =>
    existsSync(join(workspace, path)) ? readFileSync(join(workspace, path), 'utf8') : undefined;
  return { stop, read, results: resultsOf(model.requests.at(-1)) };
}

function mailer() {
  const sent = [];
  const input_schema = { type: 'object', properties: { to: { type: 'string' } } };
  const send = ({ to }) => `sent ${sent.push(to)}`;
  return {
    sent,
    tools: [{ name: 'mail', description: '', risk: 'high', mutates: true, input_schema, run: send }],
  };
}

t.test('[shell.tool-callbacks] each call from a script meets the approver and then the hooks', async (t) => {
  const { sent, tools } = mailer();
  const seen = [];
  const gate = (name, refused, refusal, consent) => (request) => {
    const { to } = (request.call ?? request).arguments;
    seen.push(`${name} ${to}`);
    return to === refused ? { decision: refusal, reason: `not ${to}` } : { decision: consent };
  };
  const { results } = await scripted(['for to in a b c; do tool mail --to $to; done'], {
    tools,
    approver: gate('asked', 'a', 'deny', 'allow'),
    hooks: [{ name: 'h', on: 'before-call', tools: ['mail'], run: gate('hooked', 'b', 'block', 'proceed') }],
  });
  t.strictSame(sent, ['c']);
  t.strictSame(seen, ['asked a', 'asked b', 'hooked b', 'asked c', 'hooked c']);
  t.match(results[0], /^sent 1\n\[stderr\]\n.*denied it: not a\n.*blocked it: not b\n/);
});

t.test('with no approver, or one that defers, the call fails and the run goes on', async (t) => {
  const { sent, tools } = mailer();
  t.match((await scripted(['tool mail --to a'], { tools })).results[0], /nobody to ask/);
  const deferred = await scripted(['tool mail --to a'], { tools, approver: () => ({ decision: 'defer' }) });
  t.match(deferred, { stop: { kind: 'completed' }, results: [/Make it directly/] });
  t.strictSame(sent, []);
});

t.test('the tool-call chart decides for a script too', async (t) => {
  const altered = structuredClone(charts);
  const { guards } = altered.find(({ name }) => name === 'tool-call');
  guards.needsApproval = guards.besideAnswer;
  const { sent, tools } = mailer();
  await scripted(['tool mail --to a'], { tools, spec: createSpec(altered) });
  t.strictSame(sent, ['a']);
});

t.test('an approval that comes after a cancel runs nothing', async (t) => {
  const { sent, tools } = mailer();
  const controller = new AbortController();
  function approver() {
    controller.abort();
    return { decision: 'allow' };
  }
  const { stop, read } = await scripted(['echo x > f; tool mail --to a'], {
    tools,
    approver,
    signal: controller.signal,
  });
  await new Promise(setImmediate);
  t.strictSame([stop.kind, sent, read('f')], ['cancelled', [], undefined]);
});

t.test('[shell.mounts] a write to the workspace meets the write scope and the approver', async (t) => {
  const asked = [];
  const { read, results } = await scripted(
    [
      'sed -i s/old/new/ a.txt locked.txt; mkdir tmp; echo 1 > tmp/b; echo 2 > no; rm keep; echo 3 > .git/config',
      'ls; cat locked.txt',
    ],
    {
      files: { 'a.txt': 'old\n', 'locked.txt': 'old\n', keep: 'kept', '.git/config': 'git' },
      write_scope: ['locked.txt=denied'],
      approver({ name, arguments: { path } }) {
        asked.push(`${name} ${path}`);
        return { decision: path === 'no' ? 'deny' : 'allow' };
      },
    },
  );
  t.strictSame(asked, ['file_write a.txt', 'file_write no', 'file_write tmp/b']);
  t.strictSame(['a.txt', 'tmp/b', 'locked.txt', 'no', 'keep', '.git/config'].map(read), [
    'new\n',
    '1\n',
    'old\n',
    undefined,
    'kept',
    'git',
  ]);
  for (const path of ['locked.txt', 'no', 'keep']) t.match(results[0], `[${path} is unchanged: `);
  t.equal(
    results[1],
    'a.txt\nkeep\nlocked.txt\ntmp\nold\n[exit code 0]',
    'the next script sees what the host has',
  );
});

t.test('a script that only reads asks nothing, and one that is stopped saves nothing', async (t) => {
  const { read, results } = await scripted(['cat dev/a home/b', 'echo x > f; while :; do :; done'], {
    files: { 'dev/a': '1', 'home/b': '2', tmp: '3' },
    prepare: (workspace) => symlinkSync('dev', join(workspace, 'link')),
    approver: () => t.fail('nobody is asked'),
  });
  t.match(results, [/^12\n\[exit code 0\]$/, /stopped: limit/]);
  t.equal(read('f'), undefined);
});

t.test(
  'a change that no write can express is named, and a write of the same text asks nothing',
  async (t) => {
    const { results } = await scripted(['chmod +x a; printf 2 > b; mkdir c; printf /w== | base64 -d > d'], {
      files: { a: '1', b: '2' },
      approver: () => t.fail('nobody is asked'),
    });
    t.match(results[0].split('\n'), [
      /exit code 0/,
      /^.a is unchanged.*mode/,
      /^.c is unchanged.*empty/,
      /^.d is unchanged.*UTF-8/,
    ]);
  },
);

t.test('changes deep in the tree are found, however they were made', async (t) => {
  const { read, results } = await scripted(
    [
      'echo 2 >> a/b/f; cp -p a/b/f c/d/copy; sed -i s/1/3/ e/f/g; echo 4 | tee h/i/new',
      'rm e/f/g; mv a/b/f h/i/moved',
    ],
    { files: { 'a/b/f': '1', 'c/d/x': '', 'e/f/g': '1', 'h/i/x': '' }, approve_up_to: 'medium' },
  );
  t.strictSame(['a/b/f', 'c/d/copy', 'e/f/g', 'h/i/new', 'h/i/moved'].map(read), [
    '12\n',
    '12\n',
    '3',
    '4\n',
    '12\n',
  ]);
  t.match(results[1], /a.b.f is unchanged.*e.f.g is unchanged/s);
});

t.test('without the writers the workspace is read-only', async (t) => {
  const { read, results } = await scripted(['cat a; echo x > a'], { files: { a: 'old' }, write: false });
  t.match(results[0], /^old\n.*readonly/s);
  t.equal(read('a'), 'old');
});

t.test(
  '[shell.tool-callbacks] [command-line] harness run --shell tells a caller which call of a script it is asked about',
  async (t) => {
    const at = place();
    const reply = call('shell', { script: 'echo hi > f' });
    const call_id = `${reply.parts[0].id}.1`;
    const flags = ['--shell', '--write', '--json', '--approve', 'caller', ...script(reply).flags];
    const ended = await at.harness(['run', 'Go.', ...flags], {
      input: JSON.stringify({ call_id, decision: 'allow' }),
    });
    t.equal(ended.code, 0, 'it completes', ended);
    t.match(
      eventsOf(ended).flatMap(({ kind, event }) => (kind === 'nested' ? event : [])),
      [
        { kind: 'tool-requested', call_id, arguments: { path: 'f', text: 'hi\n' } },
        { kind: 'approval-required', call_id, name: 'file_write' },
        { kind: 'approval-resolved', approved: true },
        { kind: 'tool-completed', failed: false },
      ],
    );
    t.equal(readFileSync(join(at.workspace, 'f'), 'utf8'), 'hi\n');
  },
);
