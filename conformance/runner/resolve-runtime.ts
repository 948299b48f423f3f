import { InputError } from '../../schemas/diagnostic.js';
import { suggest } from '../../schemas/suggest.js';
import { adapterNamed, adapterNames } from './adapter-folders.js';
import { adapterLaunch, commandLaunch, type Launch, referenceLaunch } from './launch.js';

/** `NAME` or `NAME@FOLDER`. Anything else is a line for the shell. */
const NAMED = /^([\w-]+)(?:@(.*))?$/;

async function isProgram(name: string): Promise<boolean> {
  const { default: which } = await import('which');
  return which.sync(name, { nothrow: true }) !== null;
}

/** What `--runtime` names. An adapter's packages are installed if they are not there yet. */
export async function resolveRuntime(runtime = 'reference'): Promise<Launch> {
  if (runtime === 'reference') return referenceLaunch();
  const [, name, ownCopy] = NAMED.exec(runtime) ?? [];
  if (name === undefined) return commandLaunch(runtime);
  const names = adapterNames();
  if (ownCopy === undefined && !names.includes(name)) {
    if (await isProgram(name)) return commandLaunch(runtime);
    throw new InputError({
      code: 'unknown-runtime',
      cause: `"${name}" is neither an adapter nor a program on the PATH`,
      remedy: suggest(name, ['reference', ...names]),
    });
  }
  const adapter = adapterNamed(name);
  const { installedPackages, ownPackages } = await import('./adapter-packages.js');
  return adapterLaunch(
    name,
    ownCopy === undefined ? await installedPackages(adapter) : ownPackages(adapter, ownCopy),
  );
}
