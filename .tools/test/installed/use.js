// Run by .tools/check-install, in a read-only project that has the package and none of the optional ones.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

const home = mkdtempSync(join(tmpdir(), 'дом of 我-'));
const cwd = join(home, 'work');
mkdirSync(cwd);
after(() => rmSync(home, { recursive: true }));
const env = {
  HOME: home,
  PATH: resolve('node_modules/.bin') + delimiter + process.env.PATH,
  XDG_CACHE_HOME: process.env.XDG_CACHE_HOME,
};
const $ = execa({ cwd, env, extendEnv: false, stdin: 'ignore' });
const entry = (name) =>
  import(pathToFileURL(createRequire(resolve('package.json')).resolve(`harness-spec/${name}`)));

/** A command that succeeds has nothing to warn of, on any Node. */
async function json(command) {
  const { stdout, stderr } = await command;
  assert.doesNotMatch(stderr, /Warning/);
  return JSON.parse(stdout);
}

describe('an installed package', { concurrency: 2 }, () => {
  test('is read-only here', () => {
    assert.throws(() => writeFileSync('node_modules/harness-spec/new', ''), { code: 'EROFS' });
  });

  test('passes its own suite, and skips with a reason what needs bubblewrap or bashkit', async () => {
    const { summary, results } = await json($({ cwd: '.', reject: false })`npx --no conformance run --json`);
    const bad = results.filter(({ status }) => ['failed', 'errored'].includes(status));
    assert.deepEqual(
      bad.map(({ id, reason, failures }) => `${id}: ${reason ?? failures[0].message}`),
      [],
    );
    assert.ok(summary.passed > 900, JSON.stringify(summary));
    const reasons = new Set(results.filter(({ status }) => status === 'skipped').map(({ reason }) => reason));
    assert.deepEqual(
      [...reasons].filter((reason) => !/bubblewrap|npm install|^acp\.rules/.test(reason)),
      [],
    );
    assert.match([...reasons].join(), /bubblewrap/);
    assert.match([...reasons].join(), /bashkit/);
    assert.match([...reasons].join(), /@google\/genai/);
  });

  test("judges an adapter of ours and one of the user's, and renders the report", async () => {
    const filter = [
      '--filter',
      'core/cut-inside-a-string',
      '--filter',
      'approval/denied-call-never-runs',
      '--json',
    ];
    const own = await json(
      $({ cwd: 'my-adapter' })`conformance run --runtime ${'node --import tsx adapter.ts'} ${filter}`,
    );
    assert.ok(own.summary.passed > 0);
    await $({
      reject: false,
    })`conformance run --runtime ai-sdk --filter cancel/during-approval ${filter} --out run.json`;
    assert.match(
      (await $({ reject: false })`conformance report run.json --reporter html`).stdout,
      /ai-sdk.*<svg/s,
    );
    assert.ok((await json($`conformance parity --json`)).capabilities.length > 0);
  });

  test('runs `harness` on each wire, and says what is withheld', async () => {
    writeFileSync(join(cwd, 'заметки.txt'), 'needle');
    const model = await (await entry('conformance')).startScriptedModel();
    const { baseUrl } = model.open({
      reply({ history }) {
        const { kind, text } = history.at(-1);
        const call = { kind: 'call', id: 'one', name: 'search', arguments: '{"pattern": "needle"}' };
        return {
          kind: 'answer',
          finish: 'complete',
          parts: [kind === 'result' ? { kind: 'text', text } : call],
        };
      },
    });
    try {
      for (const wire of ['openai-responses', 'anthropic-messages', 'openai-chat'])
        assert.match(
          (await $`harness run Look. --base-url ${baseUrl} --wire ${wire} --model any`).stdout,
          /заметки.txt/,
        );
    } finally {
      await model.close();
    }
    assert.equal((await json($`harness sessions --json`)).length, 3);
    assert.match(
      (await $`harness tools --allow-program node --shell`).stdout,
      /^(?=.*bubblewrap)(?=.*npm install @everruns\/bashkit)/s,
    );
    await assert.rejects($`harness shell -c true`, /npm install @everruns\/bashkit/);
  });

  test('installs, runs and serves a pack', async () => {
    await $`git init`;
    await $`git -c user.name=ci -c user.email=ci@example.com commit --allow-empty --message first`;
    await $`hcp init history`;
    await $`hcp install history --grant read`;
    await assert.rejects($`hcp exec history log`, { exitCode: 4, stderr: /bubblewrap/ });
    assert.match((await json($`hcp exec history log --unconfined --json`)).output, /first/);
    const server = $({ reject: false })`hcp serve --port 0 --json`;
    try {
      const { url } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0]);
      const [, script] = /<script[^>]* src="(.+?)"/.exec(await (await fetch(url)).text());
      for (const path of [script, '/openapi.json'])
        assert.equal((await fetch(new URL(path, url))).status, 200);
    } finally {
      server.kill();
    }
  });

  test('has every entry point', async () => {
    const expected = {
      spec: 'step',
      schemas: 'load',
      runtime: 'run',
      conformance: 'runSuite',
      adapter: 'serve',
    };
    for (const [name, member] of Object.entries(expected))
      assert.equal(typeof (await entry(name))[member], 'function');
  });
});
