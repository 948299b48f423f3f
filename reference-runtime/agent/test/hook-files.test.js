import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { loadHookFile } from '#dist/reference-runtime/agent/index.js';
import { eventsOf, place, script } from '../../test/harness.js';

const workspace = t.testdir();
Object.assign(process.env, { HOOK_KEY: 'secret', HOOK_OTHER: 'shown' });

function loaded(hook, version = 1) {
  const file = join(workspace, 'hooks.json');
  writeFileSync(
    file,
    `\uFEFF${JSON.stringify({ version, hooks: [hook] }, null, '\t').replaceAll('\n', '\r\n')}`,
  );
  return loadHookFile(file, { workspace, hide_env: ['HOOK_KEY'] })[0];
}
const ask = (script, signal = new AbortController().signal) =>
  loaded({ on: 'stop', command: ['sh', '-c', script] }).run({ point: 'stop', text: 'done' }, signal);

await t.test(
  '[hooks.points] a hook program reads the request, lacks the key, and answers by its exit code',
  async (t) => {
    t.same(JSON.parse((await ask('cat >&2; exit 2')).reason), { hook: 'stop', workspace, text: 'done' });
    t.same(await ask('echo "$HOOK_KEY$HOOK_OTHER" >&2; exit 2'), { decision: 'block', reason: 'shown' });
    t.same(await ask(`echo '{"reason":"no"}'; exit 2`), { decision: 'block', reason: 'no' });
    t.same(await ask(`echo '{"note":"hm"}'`), { decision: 'proceed', note: 'hm' });
  },
);

await t.test(
  'any other ending is a failure, and so is a descendant that holds the output open',
  async (t) => {
    await t.rejects(ask('echo oops >&2; exit 1'), /exited with code 1: oops/);
    await t.rejects(ask('kill -9 $$'), /killed by SIGKILL/);
    await t.rejects(ask('head -c 20000 /dev/zero'), /over 16384 bytes/);
    await t.rejects(ask('sleep 600 &', AbortSignal.timeout(100)), /cancelled/);
  },
);

await t.test('a hook file that cannot be used is refused at its line', async (t) => {
  t.throws(() => loaded({ on: 'stop', command: ['x'] }, 2), /json:2: .*version/);
  t.throws(() => loaded({ on: 'transition', command: ['x'] }), /json:5: /);
  t.throws(() => loaded({ on: 'stop', tools: ['run'], command: ['x'] }), /json:6: a stop hook/);
  t.throws(() => loaded({ on: 'stop', command: [] }), /json:6: .*command/);
});

await t.test('a tool name in capitals still gates the tool, and an impossible one is refused', async (t) => {
  t.ok(loaded({ on: 'before-call', tools: ['Run'], command: ['x'] }).tools.includes('run'));
  t.throws(() => loaded({ on: 'before-call', tools: ['run '], command: ['x'] }), /json:7: /);
});

t.test('a hook that names a tool which the run lacks is warned of, once for each name', async (t) => {
  const tools = ['File_Read', 'file_write', 'file_raed', 'Bash', 'delegate'];
  const at = place({
    'hooks.json': JSON.stringify({ version: 1, hooks: [{ on: 'before-call', tools, command: ['true'] }] }),
  });
  const flags = ['--hooks', 'hooks.json', '--delegate', '--json', ...script().flags];
  const ended = await at.harness(['run', 'Go.', ...flags]);
  const warnings = eventsOf(ended).filter(({ code }) => code === 'hook-tool-unknown');
  t.equal(ended.code, 0);
  t.equal(warnings.length, 2);
  t.match(warnings, [
    { message: /hook 1\) never fires for "file_raed".*Did you mean "file_read"/ },
    { message: /"Bash".*Here it is called "run"/ },
  ]);
});
