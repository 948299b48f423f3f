// The environment of an adapter for a Python library: made from conda-forge, or one of the user's own.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { type AdapterFolder, isOlderThan } from './adapter-folders.js';
import { pythonIn } from './launches.js';

export const CONDA_PINS = 'conda-pins.txt';

/** The command that makes an environment in `partial` that works once it is renamed to `target`. */
export function micromambaCommand({ path }: AdapterFolder, partial: string, target: string): string[] {
  return [
    ...['micromamba', 'create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'],
    ...['--prefix', partial, '--relocate-prefix', target, '--file', join(path, CONDA_PINS)],
  ];
}

export async function refuseWithoutMicromamba({ name }: AdapterFolder): Promise<void> {
  const { default: which } = await import('which');
  if (await which('micromamba', { nothrow: true })) return;
  throw new InputError({
    code: 'no-micromamba',
    cause: `${name} is installed from conda-forge with micromamba, which is not on the PATH`,
    remedy: `Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html), or use a Python environment of your own with --runtime ${name}@FOLDER.`,
  });
}

/** Prints the version of Python, and then each named package that is missing. */
const INSPECT = `import importlib.metadata as m, platform, sys
print(platform.python_version(), *(name for name in sys.argv[1:] if not list(m.distributions(name=name))))`;

/** A virtual or conda environment that has the adapter's packages, or a project whose `.venv` is one. */
export async function ownEnvironment(adapter: AdapterFolder, typed: string): Promise<string> {
  const refusal = (cause: string, remedy: string) =>
    new InputError({ code: 'own-copy', file: typed, cause, remedy });
  const folder = [resolve(typed), resolve(typed, '.venv')].find((each) => existsSync(pythonIn(each)));
  const hint = `After "${adapter.name}@", name a Python environment (${adapter.python}) that has the runtime installed.`;
  if (!folder) throw refusal('there is no bin/python or .venv/bin/python here', hint);

  const { execa } = await import('execa');
  const names = Object.keys(adapter.dependencies);
  const found = await execa(pythonIn(folder), ['-I', '-c', INSPECT, ...names], { reject: false });
  if (found.failed) throw refusal(`its Python did not run: ${found.stderr || found.originalMessage}`, hint);
  const [version = '', ...missing] = found.stdout.split(' ');
  if (isOlderThan(version, adapter.python))
    throw refusal(`this is Python ${version}, which is too old`, hint);
  if (missing.length === 0) return folder;
  throw refusal(
    `the ${adapter.name} adapter needs packages that are not installed here`,
    `Run: ${pythonIn(folder)} -m pip install ${missing.join(' ')}`,
  );
}
