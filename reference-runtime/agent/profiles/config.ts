import { existsSync } from 'node:fs';
import type { HarnessConfig } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { locate } from '../../../schemas/load/load.js';
import { loadToml } from '../../../schemas/load/load-toml.js';
import { configFile } from '../../support/folders.js';

/** The operator's own settings. The file is optional. */
export function loadConfig(): HarnessConfig {
  const file = configFile();
  if (!existsSync(file)) return {};
  const source = loadToml('HarnessConfig', file);
  const seen = new Set<string>();
  for (const [index, { name }] of (source.value.profiles ?? []).entries()) {
    if (name === undefined || seen.has(name.toLowerCase())) {
      const cause = name === undefined ? 'this profile has no name' : `two profiles are named "${name}"`;
      const remedy = 'Give each profile a name of its own, such as name = "edit".';
      throw new InputError(
        locate(source, { path: ['profiles', index], code: 'profile-name', cause, remedy }),
      );
    }
    seen.add(name.toLowerCase());
  }
  return source.value;
}
