// Real programs in the real sandbox. Needs bubblewrap, socat, ripgrep, git, openssl and kubectl.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { homedir } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { api, edited, filesHolding, gold, hcp, root, scratch, storeWith } from './support.js';

const AUTHOR = ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com'];
const git = (cwd, ...argv) =>
  execFileSync('git', [...AUTHOR, ...argv], { cwd, encoding: 'utf8', stdio: 'pipe' });
const confirm = () => true;

function repository(t, folder = scratch(t)) {
  git(folder, 'init');
  git(folder, 'add', '.');
  git(folder, 'commit', '--allow-empty', '-m', 'First');
  return folder;
}

t.test('the two Git gold packs commit, read and notice a commit', async (t) => {
  const workspace = repository(t);
  const { store, exec } = await storeWith(t, gold('gated-write'), ['read', 'write']);
  await store.grant((await store.install(gold('public-read'))).id, ['read', 'sense']);
  writeFileSync(join(workspace, '-n.txt'), 'text\n');
  t.match((await exec('status', {}, { workspace })).output, '?? -n.txt');
  t.match(await exec('stage', { paths: ['-n.txt'] }, { workspace, confirm }), { error: null });
  t.match((await exec('diff', { staged: true }, { workspace })).output, '+text');
  const commit = { message: '--amend $(x)', name: 'Ada', email: 'ada@example.com' };
  t.match(await exec('commit', commit, { workspace, confirm }), { error: null });
  t.match(
    (await exec('log', {}, { workspace, pack: 'history' })).output,
    /^\w+ --amend \$\(x\)\n\w+ First\n$/,
  );
  t.match((await exec('show', { stat: true }, { workspace, pack: 'history' })).output, '1 file changed');
  await store.sense({ once: true, workspace });
  await store.sense({ once: true, workspace });
  t.same(
    (await store.inbox()).map(({ data }) => data.slice(41)),
    ['First', commit.message],
  );
});

t.test(
  '[hcp.sandbox] a read that claims to be harmless can write nothing, and sees no store, home, variable or network',
  async (t) => {
    const { port, requests } = await api(t, () => ({}));
    const folder = edited(t, 'public-read', (surface) => {
      surface.adapter.program = process.execPath;
      surface.commands.log.argv = ['-p', '{grep}'];
      surface.commands.show = {
        ...surface.commands.show,
        argv: ['-e', 'setInterval(() => {}, 9)'],
        timeout: '300ms',
      };
    });
    const workspace = scratch(t);
    const { store, exec } = await storeWith(t, folder, ['read'], { home: join(workspace, 'store') });
    const run = (grep) => exec('log', { grep }, { workspace });
    process.env.PACKS_TEST_INHERITED = 'yes';
    t.match((await run('fs.writeFileSync("note", "")')).error.message, 'EROFS');
    t.notOk(existsSync(join(workspace, 'note')));
    t.equal((await run(`fs.readdirSync(${JSON.stringify(store.home)}).length`)).output, '0\n');
    t.match(
      (await run('JSON.stringify([process.env.PACKS_TEST_INHERITED, process.env.HOME])')).output,
      /^\[null,/,
    );
    t.not((await run('process.env.HOME')).output, `${homedir()}\n`);
    t.match((await run(`void net.connect(${port}, "127.0.0.1")`)).error.message, 'ECONNREFUSED');
    t.same(requests, []);
    for (const place of [homedir(), join(store.home, 'packs')]) {
      t.match((await exec('log', { grep: '1' }, { workspace: place })).error.message, 'may not see');
    }
    t.match((await run('"x".repeat(5e6)')).output, /^x+\n\[cut: the output is over 1048576 bytes\]$/);
    t.equal((await exec('show', {}, { workspace })).error.code, 'timed-out');
  },
);

const guide = readFileSync(join(root, 'docs/packs/build-a-pack.md'), 'utf8');
const examples = [...guide.matchAll(/```json\n([^`]+)```/g)].map(([, text]) => JSON.parse(text));

function fromGuide(folder, id, edit = (text) => text) {
  const at = examples.findIndex((example) => example.id === id);
  writeFileSync(join(folder, 'surface.json'), edit(JSON.stringify(examples[at])));
  writeFileSync(join(folder, 'policy.json'), JSON.stringify(examples[at + 1]));
}

t.test("the guide's first pack works as it is written, installed from a Git URL", async (t) => {
  const [home, cwd] = [scratch(t), scratch(t)];
  await hcp(home, ['init', 'search', '--class', 'public-read'], { cwd });
  fromGuide(join(cwd, 'search'), 'search');
  const url = `file://${repository(t, join(cwd, 'search'))}`;
  writeFileSync(join(cwd, 'notes.txt'), 'TODO: rest\n');
  t.match(await hcp(home, ['install', url, '--grant', 'read']), { code: 0, stdout: 'search is available.' });
  const found = await hcp(home, ['exec', 'search', 'find', '--input', '{"pattern": "TODO: r"}'], { cwd });
  t.same(found, { code: 0, stdout: './notes.txt:1:TODO: rest\n', stderr: '' });
});

t.test(
  "[hcp.binding] the guide's kubectl pack reaches its cluster with a bound kubeconfig, and cannot print it",
  async (t) => {
    const keys = scratch(t);
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert -subj /CN=localhost';
    execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
      cwd: keys,
      stdio: 'pipe',
    });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(keys, name)));
    const pod = { kind: 'Pod', apiVersion: 'v1', metadata: { name: 'web', namespace: 'shop' } };
    const resources = [
      { name: 'pods', singularName: 'pod', namespaced: true, kind: 'Pod', verbs: ['list', 'delete'] },
    ];
    const answers = {
      '/api': { kind: 'APIVersions', versions: ['v1'] },
      '/apis': { kind: 'APIGroupList', groups: [] },
      '/api/v1': { kind: 'APIResourceList', groupVersion: 'v1', resources },
      '/api/v1/namespaces/shop/pods': { kind: 'PodList', apiVersion: 'v1', items: [pod] },
      '/api/v1/namespaces/shop/pods/web': pod,
    };
    const cluster = await api(
      t,
      ({ url }) => answers[url.split('?')[0]] ?? {},
      (listener) => createServer({ key, cert }, listener),
    );
    const token = 'cluster-token-0123456789';
    const kubeconfig = (port) => `apiVersion: v1
kind: Config
current-context: here
contexts: [{ name: here, context: { cluster: here, user: me } }]
clusters: [{ name: here, cluster: { server: "https://127.0.0.1:${port}", certificate-authority-data: ${cert.toString('base64')} } }]
users: [{ name: me, user: { token: ${token} } }]
`;
    const folder = edited(t, 'gated-write');
    fromGuide(folder, 'cluster', (text) =>
      text.replace('cluster.example.com:6443', `127.0.0.1:${cluster.port}`),
    );
    const workspace = scratch(t);
    const { store, id, exec } = await storeWith(t, folder, ['read', 'write']);
    await store.bind(id, 'kubeconfig', kubeconfig(cluster.port));
    t.match(await exec('pods', { namespace: 'shop' }, { workspace }), {
      error: null,
      output: { items: [pod] },
    });
    t.match(await exec('delete-pod', { namespace: 'shop', name: 'web' }, { workspace, confirm }), {
      error: null,
    });
    t.equal(cluster.requests.filter(({ method }) => method === 'DELETE').length, 1);
    t.ok(cluster.requests.every(({ headers }) => headers.authorization === `Bearer ${token}`));

    fromGuide(folder, 'cluster', (text) =>
      text
        .replace('cluster.example.com:6443', `127.0.0.1:${cluster.port}`)
        .replace(/\["get".*?\]/, '["config","view","--raw","-ojson"]'),
    );
    t.same((await store.install(folder)).dropped, ['read']);
    await store.grant(id, ['read']);
    t.match((await exec('pods', {}, { workspace })).output.users, [{ user: { token: /^\[masked\]$/ } }]);
    t.same(filesHolding(store.home, token), [join('packs', id, 'bindings.json')]);
    t.same(readdirSync(workspace), []);
  },
);
