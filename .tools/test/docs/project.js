// A reader's project: a git repository with this package installed, and the scripted model behind every preset.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { execa } from 'execa';
import { startScriptedModel } from 'harness-spec/conformance';
import { stringify } from 'smol-toml';

export async function openProject() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'reader-')));
  const folder = join(home, 'project');
  const modules = join(folder, 'node_modules');
  const write = (path, text) => {
    mkdirSync(dirname(resolve(folder, path)), { recursive: true });
    writeFileSync(resolve(folder, path), text);
  };
  write('package.json', JSON.stringify({ type: 'module', scripts: { test: 'true' } }));
  write('notes.txt', 'TODO: write notes\n');
  write('.gitignore', 'node_modules\n');
  write('../.gitconfig', '[user]\nname = reader\nemail = reader@example.com\n');
  mkdirSync(join(modules, '.bin'), { recursive: true });
  for (const name of [...readdirSync('node_modules'), '.bin/tsx', '.bin/mcp-server-filesystem'])
    if (!/^\.[^/]*$/.test(name)) symlinkSync(resolve('node_modules', name), join(modules, name));
  symlinkSync(resolve('.'), join(modules, 'harness-spec'));
  for (const [name, file] of Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).bin))
    symlinkSync(`../harness-spec/${file}`, join(modules, '.bin', name));

  const model = await startScriptedModel();
  const { baseUrl } = model.open({
    reply: () => ({ kind: 'answer', parts: [{ kind: 'text', text: 'Done.' }], finish: 'complete' }),
  });
  function configure({ providers = {}, ...settings }) {
    const scripted = ['openai', 'anthropic'].map((name) => [
      name,
      { ...providers[name], 'base-url': baseUrl },
    ]);
    write(
      '../.config/harness-spec/harness.toml',
      stringify({ ...settings, providers: Object.fromEntries(scripted) }),
    );
  }
  configure({});

  const env = {
    PATH: join(modules, '.bin') + delimiter + process.env.PATH,
    HOME: home,
    XDG_CACHE_HOME: dirname(envPaths('harness-spec', { suffix: '' }).cache),
    CLONE: resolve('.'),
    MODEL: baseUrl,
    BASE_URL: baseUrl,
    API_KEY: 'made-up',
    OPENAI_API_KEY: 'made-up',
    ANTHROPIC_API_KEY: 'made-up',
    npm_config_offline: 'true',
  };
  /** The folder that one statement ends in is where the next begins, until `rewind`. */
  const start = (script) =>
    execa('bash', ['-o', 'pipefail', '-c', `cd "$(cat ~/cwd)"; trap 'pwd > ~/cwd' EXIT\n${script}`], {
      env,
      extendEnv: false,
      stdin: 'ignore',
      all: true,
      reject: false,
      detached: true,
    });
  const rewind = () => write('../cwd', folder);
  rewind();
  await start('git init --quiet && git add --all && git commit --quiet --message First');

  async function close() {
    await model.close();
    rmSync(home, { recursive: true, force: true });
  }
  return { folder, write, configure, start, rewind, close };
}
