// How each kind of runtime that speaks the protocol is started.
import { join, relative } from 'node:path';
import { packageRoot } from '../../../schemas/support/package-info.js';
import type { Launch } from '../../engine/processes/launch.js';
import { adapterNamed } from './adapter-folders.js';

/** The user's own environment, without what could point an SDK at a real provider or account. */
function withoutProviders(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(OPENAI|ANTHROPIC)_/.test(name)),
  );
}

/** For other people's code: nothing of the user's, a scratch home, and telemetry off. */
export function isolatedEnvironment(home: string): NodeJS.ProcessEnv {
  return { HOME: home, TMPDIR: home, DO_NOT_TRACK: '1' };
}

/** A runtime needs the user's PATH to find programs, such as those that its shell tool runs. */
export function isolatedWithPath(home: string): NodeJS.ProcessEnv {
  return { ...isolatedEnvironment(home), PATH: process.env.PATH };
}

export function referenceLaunch(...serveArguments: string[]): Launch {
  return {
    label: 'reference',
    command: process.execPath,
    args: [join(packageRoot, 'dist/reference-runtime/surfaces/cli/main.js'), 'serve', ...serveArguments],
    environment: isolatedWithPath,
  };
}

export const pythonIn = (environment: string): string => join(environment, 'bin/python');

/** `packages` is a Python environment, and `script` a file of the adapter. */
export function pythonLaunch(name: string, packages: string, script = 'adapter'): Launch {
  const { path } = adapterNamed(name);
  return {
    label: name,
    command: pythonIn(packages),
    // -B: this package may be read-only, and is no place for a cache.
    args: ['-B', join(path, `${script}.py`)],
    environment: (home) => ({
      ...isolatedWithPath(home),
      PYTHONPATH: join(path, '../kit'),
    }),
  };
}

export function commandLaunch(command: string): Launch {
  return { label: command, command, environment: withoutProviders };
}

/** `packages` is the folder that the adapter's imports are resolved from. `script` is a file of the adapter. */
export function adapterLaunch(name: string, packages: string, script = 'adapter'): Launch {
  const built = join(packageRoot, 'dist/conformance');
  const folder = relative(packageRoot, adapterNamed(name).path);
  return {
    label: name,
    command: process.execPath,
    args: [
      join(built, 'targets/protocol/adapter-main.js'),
      join(packageRoot, 'dist', folder, `${script}.js`),
      packages,
    ],
    environment: isolatedWithPath,
  };
}
