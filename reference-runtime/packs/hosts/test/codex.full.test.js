// `hcp mcp` in a host that we did not write. Codex is installed first; the test then runs again with no network but loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { withModel } from 'harness-spec/model';
import t from 'tap';
import { adapterNamed } from '#dist/conformance/targets/protocol/adapter-folders.js';
import { installedPackages } from '#dist/conformance/targets/protocol/adapter-packages.js';
import { HCP, root, scratch } from '../../test/support.js';
import { AS_USED, COMMENT, issuesPack } from './support.js';

const [codex] = process.argv.slice(2);

function startCodex(t, baseUrl, store) {
  const home = scratch(t);
  const settings = {
    model: 'test-model',
    model_provider: 'scripted',
    'model_providers.scripted.name': 'scripted',
    'model_providers.scripted.base_url': baseUrl,
    'model_providers.scripted.wire_api': 'responses',
    'mcp_servers.packs.command': process.execPath,
    'mcp_servers.packs.args': [HCP, 'mcp'],
    'mcp_servers.packs.cwd': scratch(t),
    'mcp_servers.packs.env.HCP_HOME': store.home,
    'mcp_servers.packs.required': true,
    'mcp_servers.packs.startup_timeout_sec': 120,
    // Codex asks nothing of its own, so each question is the pack's.
    'mcp_servers.packs.default_tools_approval_mode': 'approve',
    check_for_update_on_startup: false,
    'analytics.enabled': false,
    'feedback.enabled': false,
    'features.plugins': false,
    'features.apps': false,
    'features.shell_snapshot': false,
    web_search: 'disabled',
  };
  const flags = Object.entries(settings).flatMap(([key, value]) => ['-c', `${key}=${JSON.stringify(value)}`]);
  return spawn(process.execPath, [codex, 'app-server', ...flags], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, CODEX_HOME: home },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
}

/** One turn, in which `elicit` answers each question. Gives how the turn ended. */
async function turnOf(child, elicit) {
  const closed = once(child, 'close');
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 'hello', method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } });
  try {
    for await (const line of createInterface(child.stdout)) {
      const { id, method, params, result, error } = JSON.parse(line);
      if (error) throw new Error(error.message);
      if (id === 'hello') {
        send({ method: 'initialized' });
        send({ id: 'thread', method: 'thread/start', params: {} });
      } else if (id === 'thread') {
        const input = [{ type: 'text', text: 'Comment on the issue.' }];
        send({ id: 'turn', method: 'turn/start', params: { threadId: result.thread.id, input } });
      } else if (method === 'mcpServer/elicitation/request') send({ id, result: elicit(params) });
      else if (method === 'turn/completed') return params.turn.status;
    }
    throw new Error('Codex exited');
  } finally {
    child.stdout.resume();
    child.kill();
    await closed;
  }
}

t.setTimeout(600_000);
if (codex) {
  t.test('[hcp.confirm] Codex reads through a pack, and writes only after a yes', async (t) => {
    const { store, github, posts, executions } = await issuesPack(t);
    const comment = { github_issues_comment: COMMENT };
    const after = (contains) => ({ expect: { results: [{ contains }] } });
    const script = [
      { call: { github_issues_list: { owner: 'ada', repo: 'engine' } } },
      { ...after('[]'), call: comment },
      { ...after('not-confirmed'), call: comment },
      { ...after('Looks good.'), say: 'Done.' },
    ];
    const answers = [{ action: 'decline' }, { action: 'accept', content: { confirm: true } }];
    const asked = [];
    await withModel(script, async ({ baseUrl }) => {
      const status = await turnOf(startCodex(t, baseUrl, store), ({ message }) => {
        asked.push(JSON.parse(message.slice(message.indexOf('\n'))));
        return answers.shift();
      });
      t.equal(status, 'completed');
    });
    t.same(asked, [AS_USED, AS_USED]);
    t.equal(github.requests[0].headers.authorization, 'Bearer own-secret-0123');
    t.equal(posts().length, 1);
    t.has(await executions(), [
      { outcome: 'ok', invoker: 'agent' },
      { outcome: 'not-confirmed' },
      { outcome: 'ok', confirmed: true },
    ]);
  });
} else {
  const installed = await installedPackages(adapterNamed('codex'));
  const program = join(installed, 'node_modules/@openai/codex/bin/codex.js');
  const argv = [process.execPath, fileURLToPath(import.meta.url), program];
  const { exitCode, all } = await execa(join(root, '.tools/offline'), argv, { all: true, reject: false });
  t.equal(exitCode, 0, '[hcp.confirm] the test passes offline', { all });
}
