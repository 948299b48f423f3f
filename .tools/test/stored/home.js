// A user's home in a scratch folder, and the commands of one build at work in it.
import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';

export const SAMPLES = fileURLToPath(new URL('samples', import.meta.url));
/** What a sample has in place of the folder that it was written in. */
export const STAND_IN = '/home/sample';
export const SIGNING_SECRET = 'made-up-signing-secret';

const usage = { input_tokens: 1000, output_tokens: 100, cached_input_tokens: 0 };
export const answer = (...parts) => ({ kind: 'answer', parts, finish: 'complete', usage });
export const words = (text) => ({ kind: 'text', text });
export const call = (id, name, input = {}) => ({ kind: 'call', id, name, arguments: JSON.stringify(input) });

export function copyTree(from, to, edit) {
  cpSync(from, to, { recursive: true });
  for (const file of globSync('**', { cwd: to, dot: true, absolute: true }))
    writeFileSync(file, edit(readFileSync(file, 'utf8')));
}

export async function openBuild(folder) {
  const root = resolve(folder);
  const require = createRequire(join(root, 'package.json'));
  const entry = (name) => import(pathToFileURL(require.resolve(`harness-spec/${name}`)));
  const model = await (await entry('conformance')).startScriptedModel();
  const { bin, version } = require('./package.json');

  /** Gives the replies in order, and then "Done.". A function is asked with the request. */
  function script(...replies) {
    const [requests, refused] = [[], []];
    const { baseUrl } = model.open({
      reply(request) {
        requests.push(request);
        const reply = replies.shift() ?? answer(words('Done.'));
        return typeof reply === 'function' ? reply(request) : reply;
      },
      refused: (request) => refused.push(request),
    });
    const settings = { wire: 'anthropic-messages', name: 'scripted', base_url: baseUrl, api_key: 'none' };
    return { requests, refused, settings, flags: ['--base-url', baseUrl, '--model', 'scripted'] };
  }

  function homeAt(place) {
    const home = realpathSync(place);
    const env = { PATH: process.env.PATH, HOME: home };
    for (const name of ['config', 'state', 'data']) env[`XDG_${name.toUpperCase()}_HOME`] = join(home, name);
    const start = (command, ...args) =>
      spawn(process.execPath, [join(root, bin[command]), ...args], {
        cwd: join(home, 'work'),
        env,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
    async function run(...argv) {
      const child = start(...argv);
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      if (code === 0) return stdout;
      throw Object.assign(new Error(`${argv.join(' ')} exited ${code}:\n${stdout}${stderr}`), {
        code,
        stdout,
      });
    }
    return {
      home,
      start,
      run,
      json: async (...argv) => JSON.parse(await run(...argv, '--json')),
      path: (name) => join(home, name),
      read: (name) => readFileSync(join(home, name), 'utf8'),
    };
  }
  return { root, version, runtime: await entry('runtime'), script, homeAt, close: () => model.close() };
}

/** The settings that the stored checkpoint was taken under. `ran` hears of each call. */
export const deployment = (model, ran = []) => ({
  model: model.settings,
  input: 'Build it, then deploy it.',
  instructions: 'Be careful.',
  limits: { max_turns: 9 },
  tools: [
    { name: 'build', risk: 'low' },
    { name: 'deploy', risk: 'high' },
  ].map((tool) => ({
    ...tool,
    description: `Does the ${tool.name}.`,
    mutates: true,
    input_schema: { type: 'object' },
    run: () => `${tool.name} is step ${ran.push(tool.name)}`,
  })),
  approver: () => ({ decision: 'defer' }),
});

/** The sample pack runs only Node, so it is tried without a sandbox. */
export const packStore = (build, at) =>
  new build.runtime.PackStore({ home: at.path('data/harness-spec/hcp'), sandbox: false, unconfined: true });

/** All that a build shows of what a home holds. */
export async function shown(build, at) {
  const store = packStore(build, at);
  const sessions = {};
  for (const { id } of await at.json('harness', 'sessions'))
    sessions[id] = await at.json('harness', 'sessions', 'show', id);
  const packs = { audit: await store.audit() };
  for (const principal of ['owner', 'ada'])
    packs[principal] = { list: await store.list({ principal }), inbox: await store.inbox({ principal }) };
  return JSON.parse(
    JSON.stringify({
      sessions,
      packs,
      rules: await at.json('harness', 'rules', 'list', '--rules', '../rules'),
      profile: await at.json('harness', 'profiles', 'show', 'fix'),
      provider: await at.json('harness', 'providers', 'show', 'gateway'),
    }),
  );
}

export function delivery(id) {
  const body = JSON.stringify({ id });
  const headers = { 'x-signature': createHmac('sha256', SIGNING_SECRET).update(body).digest('hex') };
  return { principal: 'ada', pack: 'notes', trigger: 'posted', headers, body };
}
