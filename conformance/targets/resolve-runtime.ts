import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../schemas/load/diagnostic.js';
import { suggest } from '../../schemas/load/suggest.js';
import type { Launch } from '../engine/processes/launch.js';
import { type AdapterFolder, adapterNamed, adapterNames, refuseOldNode } from './protocol/adapter-folders.js';
import { adapterLaunch, commandLaunch, pythonLaunch, referenceLaunch } from './protocol/launches.js';

/** `NAME` or `NAME@FOLDER`. Anything else is a line for the shell. */
const NAMED = /^([\w-]+)(?:@(.*))?$/;

/** One word that ends like a manifest, or a file that does. A command may well end in a YAML file too. */
const isManifest = (typed: string): boolean =>
  /\.ya?ml$/i.test(typed) && (!/\s/.test(typed) || existsSync(typed));

const manifestLaunch = async (file: string, packages?: string): Promise<Launch> =>
  (await import('./manifest-launch.js')).manifestLaunch(file, packages);

async function isProgram(name: string): Promise<boolean> {
  const { default: which } = await import('which');
  return which.sync(name, { nothrow: true }) !== null;
}

/** `packages` is the folder that holds its runtime. The pinned one is installed if it is not there yet. */
export async function resolveAdapter(typed: string): Promise<{ adapter: AdapterFolder; packages: string }> {
  const [, name = typed, ownCopy] = NAMED.exec(typed) ?? [];
  const adapter = adapterNamed(name);
  refuseOldNode(adapter);
  const { installedPackages, ownPackages } = await import('./protocol/adapter-packages.js');
  if (ownCopy === undefined) return { adapter, packages: await installedPackages(adapter) };
  const { ownEnvironment } = await import('./protocol/python-environment.js');
  return { adapter, packages: await (adapter.python ? ownEnvironment : ownPackages)(adapter, ownCopy) };
}

/** What `--runtime` names. */
export async function resolveRuntime(runtime = 'reference'): Promise<Launch> {
  if (runtime === 'reference') return referenceLaunch();
  if (isManifest(runtime)) return manifestLaunch(runtime);
  if (!NAMED.test(runtime)) return commandLaunch(runtime);
  const names = adapterNames();
  if (runtime.includes('@') || names.includes(runtime)) {
    const { adapter, packages } = await resolveAdapter(runtime);
    if (adapter.python) return pythonLaunch(adapter.name, packages);
    const manifest = join(adapter.path, 'manifest.yaml');
    if (!existsSync(manifest)) return adapterLaunch(adapter.name, packages);
    const { installRootOf } = await import('./protocol/adapter-packages.js');
    return manifestLaunch(manifest, installRootOf(adapter, packages));
  }
  if (await isProgram(runtime)) return commandLaunch(runtime);
  throw new InputError({
    code: 'unknown-runtime',
    cause: `"${runtime}" is neither an adapter nor a program on the PATH`,
    remedy: suggest(runtime, ['reference', ...names]),
  });
}
