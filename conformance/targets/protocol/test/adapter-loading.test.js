// No real runtime is installed here: `npm` is a script on the PATH, and the user's own copy is a stand-in.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import {
  adapterNamed,
  adapterNames,
  refuseOldNode,
} from '#dist/conformance/targets/protocol/adapter-folders.js';
import { cacheFolderOf, installedPackages } from '#dist/conformance/targets/protocol/adapter-packages.js';

const adapter = adapterNamed('ai-sdk');

function withNpm(t, body) {
  const folder = t.testdir({ bin: { npm: `#!/bin/sh\necho "$@" >> "$XDG_CACHE_HOME/calls"\n${body}\n` } });
  chmodSync(join(folder, 'bin/npm'), 0o755);
  const PATH = `${folder}/bin${delimiter}${process.env.PATH}`;
  const before = { ...process.env };
  Object.assign(process.env, { PATH, XDG_CACHE_HOME: folder });
  t.teardown(() => {
    delete process.env.XDG_CACHE_HOME;
    Object.assign(process.env, before);
  });
  return {
    messages: t.capture(console, 'error').args,
    calls: () => readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n'),
    target: cacheFolderOf(adapter),
  };
}

t.test(
  'every Node adapter pins exact versions, in a lock file that agrees and names no registry',
  async (t) => {
    for (const { name, description, path, dependencies } of adapterNames()
      .map(adapterNamed)
      .filter(({ python }) => !python)) {
      const { packages } = JSON.parse(readFileSync(join(path, 'package-lock.json'), 'utf8'));
      const locked = Object.keys(dependencies).map((each) => [
        each,
        packages[`node_modules/${each}`].version,
      ]);
      t.strictSame(Object.fromEntries(locked), dependencies, name);
      t.notOk(
        Object.values(packages).some(({ resolved }) => resolved),
        `${name} has no URL`,
      );
      const unhashed = Object.keys(packages).filter((place) => place && !packages[place].integrity);
      t.strictSame(unhashed, [], `${name} has a hash for every package`);
      t.ok(description, `${name} describes itself`);
    }
  },
);

t.test(
  'a mistyped name gets a suggestion, and a program or a command line is left to the shell',
  async (t) => {
    await t.rejects(resolveRuntime('ai-skd'), { name: 'InputError', message: /Did you mean "ai-sdk"/ });
    await t.rejects(resolveRuntime('LangChain@.'), { message: /Did you mean "langchain"/ });
    await t.rejects(resolveRuntime('refrence'), { message: /Did you mean "reference"/ });
    for (const command of ['node', './ai-sdk', 'npx my-agent@2'])
      t.equal((await resolveRuntime(command)).command, command);
  },
);

t.test('two first uses at once install once, without scripts, and say so', async (t) => {
  const { calls, messages, target } = withNpm(t, 'test -f package-lock.json && mkdir node_modules');
  t.strictSame(await Promise.all([installedPackages(adapter), installedPackages(adapter)]), [target, target]);
  t.ok(existsSync(join(target, 'node_modules')));
  t.equal(calls().length, 1);
  t.match(calls()[0], /^ci --ignore-scripts/);
  t.match(messages(), [[/^Installing .*\bai@6/]]);
});

t.test("a failed install gives npm's words and a remedy, and leaves nothing", async (t) => {
  const { target } = withNpm(t, 'mkdir node_modules; echo "no route to the registry" >&2; exit 1');
  await t.rejects(resolveRuntime('ai-sdk'), {
    message: /no route to the registry\n.*conformance install ai-sdk/,
  });
  t.strictSame(readdirSync(dirname(target)), []);
});

t.test('what a killed install left is not used, and is cleared away', async (t) => {
  const { target } = withNpm(t, 'mkdir node_modules');
  mkdirSync(`${target}.partial-abcdef/node_modules/half`, { recursive: true });
  mkdirSync(`${target}.lock`);
  utimesSync(`${target}.lock`, 0, 0);
  await installedPackages(adapter);
  t.strictSame(readdirSync(dirname(target)), [basename(target)]);
  t.strictSame(readdirSync(join(target, 'node_modules')), []);
});

t.test(
  "NAME@FOLDER runs the user's own copy with only the PATH of their environment, and outlives its stray rejection",
  async (t) => {
    const module = (name, source) => ({
      'package.json': JSON.stringify({
        name,
        version: '9.9.9-mine',
        type: 'module',
        exports: { '.': './index.js', './*': './index.js' },
      }),
      'index.js': source,
    });
    const sdk = `export const betaZodTool = () => {}, betaZodOutputFormat = () => {};
    export default class { constructor() {
      Promise.reject(new Error('dropped'));
      throw new Error(Object.keys(process.env).sort().join());
    } }`;
    const folder = t.testdir({
      'package.json': '{}',
      node_modules: {
        '@anthropic-ai': { sdk: module('@anthropic-ai/sdk', sdk) },
        zod: module('zod', 'export const z = {};'),
      },
    });
    const cases = selectCases(
      loadSuite(['fixtures/core/plain-answer.yaml', 'fixtures/core/long-answer.yaml']),
      { wire: ['anthropic-messages'] },
    );
    const { runtime, results } = await runSuite(cases, {
      launch: await resolveRuntime(`anthropic-runner@${folder}`),
      jobs: 1,
    });
    t.equal(runtime.version, '9.9.9-mine');
    t.match(results, [{ status: 'failed' }, { status: 'failed' }]);
    t.match(JSON.stringify(results[1].timeline), /ends failed.*"DO_NOT_TRACK,HOME,PATH,TMPDIR\\"/);

    await t.rejects(resolveRuntime(`ai-sdk@${folder}`), {
      message: /npm install --no-save @ai-sdk\/anthropic @ai-sdk\/openai ai$/,
    });
    await t.rejects(resolveRuntime(`ai-sdk@${folder}/nowhere`), { message: /no package.json here/ });
  },
);

t.test('an adapter refuses a Node that is older than it needs', async (t) => {
  const claudeCode = adapterNamed('claude-code');
  t.throws(() => refuseOldNode(claudeCode, '20.19.0'), {
    message: /claude-code needs Node 22 or later, and this is Node 20.19.0/,
  });
  for (const running of ['22.0.0', '100.1.0']) t.doesNotThrow(() => refuseOldNode(claudeCode, running));
  t.doesNotThrow(() => refuseOldNode(adapterNamed('cline'), '20.19.0'));
});
