// The adapters that come with the package. Each folder describes itself in its package.json, so nothing lists them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { packageRoot } from '../../../schemas/support/package-info.js';

export interface AdapterFolder {
  readonly name: string;
  readonly description: string;
  /** Holds package.json, package-lock.json, and the adapter's code or manifest. */
  readonly path: string;
  /** The pinned version of each package that it needs. */
  readonly dependencies: Readonly<Record<string, string>>;
}

const ROOT = join(packageRoot, 'conformance/adapters');

export function adapterNames(): string[] {
  return readdirSync(ROOT)
    .filter((name) => existsSync(join(ROOT, name, 'package.json')))
    .sort();
}

export function adapterNamed(name: string): AdapterFolder {
  const names = adapterNames();
  if (!names.includes(name)) {
    throw new InputError({
      code: 'unknown-runtime',
      cause: `there is no adapter "${name}"`,
      remedy: suggest(name, names),
    });
  }
  const path = join(ROOT, name);
  const { description, dependencies = {} } = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
  return { name, description, path, dependencies };
}
