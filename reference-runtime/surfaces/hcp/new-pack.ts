// Writes the files of a new pack, all or none.
import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, posix, resolve, sep } from 'node:path';
import { packageInfo, packageRoot } from '../../../schemas/support/package-info.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { invalid } from '../../packs/fault.js';

const COPIED_SCHEMAS = '.schemas';

/** The project's own install of this package, by a relative path that holds in any checkout. */
function installedSchemas(folder: string): string | undefined {
  return resolve(folder)
    .split(sep)
    .map((_part, depth) => posix.join('../'.repeat(depth), 'node_modules', packageInfo.name, 'schemas'))
    .find((path) => existsSync(join(folder, path)));
}

function copySchemas(folder: string): void {
  mkdirSync(join(folder, COPIED_SCHEMAS), { recursive: true });
  for (const name of ['pack-surface.schema.json', 'pack-policy.schema.json'])
    copyFileSync(join(packageRoot, 'schemas', name), join(folder, COPIED_SCHEMAS, name));
}

export function writeNewPack(folder: string, files: Readonly<Record<string, string>>): void {
  const paths = [...Object.keys(files), COPIED_SCHEMAS].map((name) => join(folder, name));
  const taken = paths.find(existsSync);
  if (taken) throw invalid(`${taken} already exists`, 'Name a new folder.');
  mkdirSync(folder, { recursive: true });
  try {
    const installed = installedSchemas(folder);
    const schemas = installed ?? `./${COPIED_SCHEMAS}`;
    for (const [name, text] of Object.entries(files))
      writeWhole(
        join(folder, name),
        text.replace(/(?<="\$schema": ")(?:[^"]*\/)?(?=pack-)/, () => `${schemas}/`),
      );
    if (!installed) copySchemas(folder);
  } catch (error) {
    // Half a pack would make the next try fail too.
    for (const path of paths) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
