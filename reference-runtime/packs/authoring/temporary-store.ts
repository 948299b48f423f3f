// A temporary store that holds one folder's pack, so that it goes through every check without being installed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PackCredential } from '../../../schemas/generated/index.js';
import type { Pack } from '../../../schemas/packs/pack.js';
import { lintPack } from '../../../schemas/packs/read-pack.js';
import type { SettingValues } from '../../../schemas/packs/settings.js';
import { makeFolder } from '../../support/stored-files.js';
import { invalid, PackError } from '../fault.js';
import { change, changeGrants } from '../operations.js';
import type { Settings } from '../options.js';

export type SecretSource = (name: string, credential: PackCredential) => string | undefined;

export function packIn(folder: string, chosen: SettingValues = {}): Pack {
  const { pack, problems } = lintPack(folder, chosen);
  if (pack) return pack;
  throw new PackError({ code: 'invalid-pack', message: 'the pack fails lint' }, problems);
}

export const secretFromEnvironment: SecretSource = (name, { env, file, header }) => {
  const variable = `HCP_SECRET_${name.toUpperCase().replaceAll('-', '_')}`;
  const secret = process.env[variable]?.trim();
  if (secret || !(env || file || header)) return secret || undefined;
  throw invalid(
    `a pack that runs from its folder has no binding for ${name}`,
    `Put the secret in ${variable}.`,
  );
};

export async function withTemporaryStore<Value>(
  pack: Pack,
  secretOf: SecretSource,
  options: Omit<Settings, 'home'>,
  use: (settings: Settings) => Promise<Value>,
): Promise<Value> {
  // Inside the real store, its secrets are hidden from the program along with the others.
  if (options.outerHome) makeFolder(options.outerHome);
  const settings = { ...options, home: mkdtempSync(join(options.outerHome ?? tmpdir(), 'hcp-trial-')) };
  const { id, binding } = pack.surface;
  try {
    await change(settings, { request: 'install', id, linted: { pack, problems: [] } }, {});
    await changeGrants(settings, { request: 'grant', id, grants: ['read', 'write', 'sense'] }, {});
    for (const [name, credential] of Object.entries(binding.credentials ?? {})) {
      const secret = secretOf(name, credential);
      if (secret !== undefined) await change(settings, { request: 'bind', id, name, secret }, {});
    }
    return await use(settings);
  } finally {
    rmSync(settings.home, { recursive: true, force: true });
  }
}
