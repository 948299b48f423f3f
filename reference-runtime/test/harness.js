// Runs the real `harness` command in a scratch home, against the scripted model.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import root from 'tap';
import { startScriptedModel } from '#dist/conformance/model/server.js';

export const MAIN = fileURLToPath(import.meta.resolve('#dist/reference-runtime/surfaces/cli/main.js'));
export { WIRES } from '#dist/reference-runtime/providers/wires/index.js';
export const KEY = 'made-up-key-0123456789abcdef';

const model = await startScriptedModel();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'harness-')));
root.setTimeout(600_000);
root.teardown(async () => {
  await model.close();
  rmSync(scratch, { recursive: true, force: true });
});

let calls = 0;
const usage = { input_tokens: 1000, output_tokens: 100, cached_input_tokens: 0 };
export const answer = (parts, rest) => ({ kind: 'answer', parts, finish: 'complete', usage, ...rest });
export const say = (text, rest) => answer([{ kind: 'text', text }], rest);
export const callPart = (name, input) => ({
  kind: 'call',
  id: `call_${++calls}`,
  name,
  arguments: JSON.stringify(input),
});
export const call = (name, input) => answer([callPart(name, input)]);

/** Gives the replies in order, and then "Done.". A function is asked with the request. */
export function script(...replies) {
  const [requests, refused] = [[], []];
  const { baseUrl } = model.open({
    reply(request) {
      requests.push(request);
      const reply = replies.shift() ?? say('Done.');
      return typeof reply === 'function' ? reply(request) : reply;
    },
    refused: (request) => refused.push(request.violations),
  });
  return { baseUrl, requests, refused, flags: ['--base-url', baseUrl, '--model', 'scripted'] };
}

export const resultsOf = (request) =>
  request.history.filter(({ kind }) => kind === 'result').map(({ text }) => text);
export const eventsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A home with a workspace in it. `files` are relative to the workspace. */
export function place(files = {}) {
  const home = mkdtempSync(join(scratch, 'home-'));
  const workspace = join(home, 'work');
  const env = { PATH: process.env.PATH, HOME: home };
  function write(path, text, mode = 0o600) {
    const file = join(workspace, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode });
    return file;
  }
  mkdirSync(workspace);
  for (const [path, text] of Object.entries(files)) write(path, text);

  /** `seen(text)` waits for that text on stdout, after what it last waited for. */
  function launch(program, args, options = {}) {
    const child = spawn(program, args, { cwd: workspace, env: { ...env, ...options.env } });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
        child.emit('output');
      });
    }
    child.stdin.on('error', () => {});
    const ended = once(child, 'close').then(([code, signal]) => ({ ...output, code, signal }));
    let passed = 0;
    async function seen(text) {
      while (!output.stdout.includes(text, passed)) {
        const result = await Promise.race([once(child, 'output'), ended]);
        if (!Array.isArray(result))
          throw new Error(`it ended without "${text}":\n${result.stdout}${result.stderr}`);
      }
      passed = output.stdout.indexOf(text, passed) + text.length;
    }
    return { child, ended, seen };
  }
  const start = (args, options) => launch(process.execPath, [MAIN, ...args], options);

  return {
    home,
    workspace,
    sessions: join(home, '.local/state/harness-spec/sessions'),
    write,
    configure: (text) => write('../.config/harness-spec/harness.toml', text),
    launch,
    start,
    harness(args, options = {}) {
      const { child, ended } = start(args, options);
      child.stdin.end(options.input);
      return ended;
    },
    /** Makes it this process's own home, for a test of the library. */
    enter(variables = {}) {
      for (const name of Object.keys(process.env)) if (/^XDG_|_API_KEY$/.test(name)) delete process.env[name];
      Object.assign(process.env, env, variables);
      return this;
    },
  };
}

/** One prompt through the library, in a place that has been entered. */
export async function prompted(at, settings, host = {}, input = 'Go.') {
  const { openAgent } = await import('#dist/reference-runtime/agent/agent.js');
  const events = [];
  const agent = await openAgent(
    { workspace: at.workspace, ...settings },
    { ...host, onEvent: (event) => events.push(event) },
  );
  try {
    return { events, outcome: await agent.prompt(input) };
  } finally {
    await agent.close();
  }
}
