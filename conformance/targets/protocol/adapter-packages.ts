// Where an adapter's packages are: in the cache, installed on first use, or in a folder of the user's.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve, sep } from 'node:path';
import envPaths from 'env-paths';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import { lock } from '../../../schemas/support/lock.js';
import { fieldsOf } from '../../model/kit/inspection.js';
import type { AdapterFolder } from './adapter-folders.js';
import { CONDA_PINS, micromambaCommand, refuseWithoutMicromamba } from './python-environment.js';

const INSTALL_MINUTES = 15;
const NPM_CI = ['npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];

/** The folder exists only once an install has finished. Another lock file or platform gets another folder. */
export function cacheFolderOf({ name, path, python }: AdapterFolder): string {
  const text = readFileSync(join(path, python ? CONDA_PINS : 'package-lock.json'), 'utf8');
  const pins = python ? text : JSON.parse(text);
  const key = digestOf([pins, process.platform, process.arch]).slice(-12);
  return join(envPaths('harness-spec', { suffix: '' }).cache, 'adapters', `${name}-${key}`);
}

const pinsOf = ({ dependencies }: AdapterFolder): string[] =>
  Object.entries(dependencies).map(([name, version]) => `${name}@${version}`);

async function install(adapter: AdapterFolder, target: string): Promise<void> {
  if (adapter.python) await refuseWithoutMicromamba(adapter);
  const { execa } = await import('execa');
  const prefix = `${basename(target)}.partial-`;
  const abandoned = (await readdir(dirname(target))).filter((name) => name.startsWith(prefix));
  for (const name of abandoned) await rm(join(dirname(target), name), { recursive: true, force: true });

  console.error(`Installing ${pinsOf(adapter).join(', ')} into ${target}`);
  const scratch = await mkdtemp(join(dirname(target), prefix));
  // micromamba refuses a folder that exists.
  const partial = adapter.python ? join(scratch, 'environment') : scratch;
  try {
    for (const file of adapter.python ? [] : ['package.json', 'package-lock.json'])
      await copyFile(join(adapter.path, file), join(partial, file));
    const [program = '', ...words] = adapter.python ? micromambaCommand(adapter, partial, target) : NPM_CI;
    const { failed, stderr, shortMessage } = await execa(program, words, {
      cwd: scratch,
      stdin: 'ignore',
      timeout: INSTALL_MINUTES * 60_000,
      reject: false,
    });
    if (failed) {
      throw new InputError({
        code: 'install-failed',
        cause: `${program} could not install the packages of ${adapter.name}:\n${stderr || shortMessage}`,
        remedy: `Run "conformance install ${adapter.name}" where ${program} can reach its registry, or use your own copy with --runtime ${adapter.name}@FOLDER.`,
      });
    }
    await rename(partial, target);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The folder whose node_modules holds the pinned packages, or the Python environment that does. */
export async function installedPackages(adapter: AdapterFolder): Promise<string> {
  const target = cacheFolderOf(adapter);
  if (existsSync(target)) return target;
  await mkdir(dirname(target), { recursive: true });
  // The lock only prevents duplicate work. The rename at the end is what keeps a partial install out of the cache.
  const release = await lock(target, INSTALL_MINUTES);
  try {
    if (!existsSync(target)) await install(adapter, target);
  } finally {
    await release();
  }
  return target;
}

/** A project that has the adapter's packages installed, or the checkout of one of them. */
export function ownPackages(adapter: AdapterFolder, typed: string): string {
  const folder = resolve(typed);
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) {
    throw new InputError({
      code: 'own-copy',
      file: typed,
      cause: 'there is no package.json here',
      remedy: `After "${adapter.name}@", name the folder of a project that has the runtime installed.`,
    });
  }
  const { name: ownName } = fieldsOf(parseYaml(readText(manifest), manifest).value);
  const require = createRequire(manifest);
  const isThere = (name: string): boolean =>
    require.resolve.paths(name)?.some((modules) => existsSync(join(modules, name))) || name === ownName;
  const missing = Object.keys(adapter.dependencies).filter((name) => !isThere(name));
  if (missing.length === 0) return folder;
  throw new InputError({
    code: 'own-copy',
    file: typed,
    cause: `the ${adapter.name} adapter needs packages that are not installed here`,
    remedy: `Run there: npm install --no-save ${missing.join(' ')}`,
  });
}

/** The folder whose node_modules really holds the runtime and its dependencies. In a monorepo or under pnpm, that is not `folder`. */
export function installRootOf({ dependencies }: AdapterFolder, folder: string): string {
  const [name = ''] = Object.keys(dependencies);
  const places = createRequire(join(folder, 'package.json')).resolve.paths(name) ?? [];
  const found = places.map((modules) => join(modules, name)).find(existsSync);
  const real = found ? realpathSync(found) : '';
  const end = real.lastIndexOf(`${sep}node_modules${sep}`);
  return end < 0 ? folder : real.slice(0, end);
}
