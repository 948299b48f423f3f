// No real environment is made here: `micromamba` and `python` are scripts.
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resolveRuntime } from 'harness-spec/conformance';
import t from 'tap';
import { adapterNamed, adapterNames } from '#dist/conformance/targets/protocol/adapter-folders.js';
import { cacheFolderOf } from '#dist/conformance/targets/protocol/adapter-packages.js';

/** The PATH holds only these scripts. */
function withPrograms(t, programs) {
  const scripts = Object.entries(programs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const folder = t.testdir({ bin: Object.fromEntries(scripts) });
  for (const [name] of scripts) chmodSync(join(folder, 'bin', name), 0o755);
  const before = { ...process.env };
  Object.assign(process.env, { PATH: join(folder, 'bin'), XDG_CACHE_HOME: folder });
  t.teardown(() => {
    delete process.env.XDG_CACHE_HOME;
    Object.assign(process.env, before);
  });
  t.capture(console, 'error');
  return { folder, target: cacheFolderOf(adapterNamed('langgraph')) };
}

t.test('each Python adapter pins Python and its packages, and names no host', async (t) => {
  const adapters = adapterNames().map(adapterNamed);
  for (const { name, path, dependencies } of adapters.filter(({ python }) => python)) {
    const pins = readFileSync(join(path, 'conda-pins.txt'), 'utf8').match(/^[^#\n].*/gm);
    const inexact = pins.filter((pin) => !/^[\w.-]+==[\w.]+$/.test(pin));
    t.strictSame(inexact, [], `${name} has exact versions only`);
    t.match(pins.join(' '), /\bpython==3/);
    for (const pin of Object.entries(dependencies)) t.ok(pins.includes(pin.join('==')), pin.join(' '));
  }
});

t.test('without micromamba, the message gives both remedies', async (t) => {
  withPrograms(t, {});
  await t.rejects(resolveRuntime('langgraph'), {
    name: 'InputError',
    message: /micromamba, which is not on the PATH\n.*Install micromamba.*--runtime langgraph@FOLDER/,
  });
});

t.test('the environment comes from conda-forge alone, and is made for its final place', async (t) => {
  const micromamba =
    'echo "$@" > "$XDG_CACHE_HOME/call"; until [ "$1" = --prefix ]; do shift; done; /bin/mkdir "$2"';
  const { folder, target } = withPrograms(t, { micromamba });
  t.equal((await resolveRuntime('langgraph')).command, join(target, 'bin/python'));
  t.ok(existsSync(target));
  const call = readFileSync(join(folder, 'call'), 'utf8');
  t.match(call, '--override-channels --channel conda-forge');
  t.match(call, `--relocate-prefix ${target} `);
});

t.test("a failed install gives micromamba's words, and leaves nothing", async (t) => {
  const { target } = withPrograms(t, { micromamba: 'echo "could not solve" >&2; exit 1' });
  await t.rejects(resolveRuntime('langgraph'), {
    message: /could not solve\n.*conformance install langgraph/,
  });
  t.strictSame(readdirSync(dirname(target)), []);
});

for (const [answer, message] of [
  ['3.9.18', /Python 3.9.18, which is too old\n.*>=3.10/],
  ['3.12.1 langchain', /-m pip install langchain$/],
  ['3.10.0'],
]) {
  t.test(`NAME@FOLDER checks the user's own environment: ${answer}`, async (t) => {
    const { folder } = withPrograms(t, { python: `echo ${answer}` });
    const launch = resolveRuntime(`langgraph@${folder}`);
    if (message) await t.rejects(launch, { message });
    else t.equal((await launch).command, join(folder, 'bin/python'));
    await t.rejects(resolveRuntime(`langgraph@${folder}/bin`), { message: /no bin\/python/ });
  });
}
