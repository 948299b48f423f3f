// The adapters that come with the package. Each folder describes itself in its package.json, so nothing lists them.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { packageRoot } from '../../../schemas/support/package-info.js';

export interface AdapterFolder {
  readonly name: string;
  readonly description: string;
  /** Holds package.json, package-lock.json or conda-pins.txt, and the adapter's code or manifest. */
  readonly path: string;
  /** The pinned version of each package that it needs. */
  readonly dependencies: Readonly<Record<string, string>>;
  /** Its `engines.node`, such as `>=22`. */
  readonly node?: string;
  /** Its `engines.python`. An adapter that has one is written in Python, and its packages come from conda-forge. */
  readonly python?: string;
}

const ROOT = join(packageRoot, 'conformance/adapters');

/** By name. An adapter lies in conformance/adapters, or in a folder there that groups several. */
function adapterPaths(): Map<string, string> {
  const found = globSync(['*/package.json', '*/*/package.json'], {
    cwd: ROOT,
    ignore: ['**/node_modules/**'],
  });
  return new Map(found.map(dirname).map((folder) => [basename(folder), join(ROOT, folder)]));
}

export const adapterNames = (): string[] => [...adapterPaths().keys()].sort();

export function adapterNamed(name: string): AdapterFolder {
  const path = adapterPaths().get(name);
  if (!path) {
    throw new InputError({
      code: 'unknown-runtime',
      cause: `there is no adapter "${name}"`,
      remedy: suggest(name, adapterNames()),
    });
  }
  const {
    description,
    condaDependencies = {},
    dependencies = condaDependencies,
    engines,
  } = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
  return { name, description, path, dependencies, node: engines?.node, python: engines?.python };
}

const oldestOf = (range: string): string => range.replace(/^>=\s*/, '');

/** `range` is a value of `engines`, such as `>=22`. */
export const isOlderThan = (version: string, range = ''): boolean =>
  version.localeCompare(oldestOf(range), 'en', { numeric: true }) < 0;

export function refuseOldNode({ name, node = '' }: AdapterFolder, running = process.versions.node): void {
  if (!isOlderThan(running, node)) return;
  const oldest = oldestOf(node);
  throw new InputError({
    code: 'old-node',
    cause: `${name} needs Node ${oldest} or later, and this is Node ${running}`,
    remedy: `Run the same command with Node ${oldest} or later.`,
  });
}
