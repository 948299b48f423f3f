import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { stringify } from 'smol-toml';
import type { HarnessConfig } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { loadConfig } from '../../agent/profiles/config.js';
import { layerOf, namedLayer, type ProfileLayer } from '../../agent/profiles/layers.js';
import { trust, untrust } from '../../agent/profiles/trust.js';
import { resolveSettings, workspaceOf } from '../../agent/settings.js';
import { configFile, repositoryFile } from '../../support/folders.js';
import { print, printText, table, warn } from '../terminal/print.js';
import type { RunFlags } from './run-options.js';

const STARTER = `version = 1

# Applies to every run.
[default]
# provider = "anthropic"
# model = "sonnet"

# harness run -p edit "..." may change files, and asks before each change.
[[profiles]]
name = "edit"
write = true
# allow-program = ["node", "npm"]

# harness run --provider local "..."
# [providers.local]
# base-url = "http://localhost:11434/v1"
# wire = "openai-chat"
# model = "qwen3"
`;

function layersIn(config: HarnessConfig): ProfileLayer[] {
  const named = (config.profiles ?? []).map(({ name = '' }) => namedLayer(config, name));
  return [layerOf('default', configFile(), config.default ?? {}), ...named];
}

const keysOf = ({ table: { name: _name, ...keys } }: ProfileLayer): [string, unknown][] =>
  Object.entries(keys);

const dataOf = ({ table: settings, ...layer }: ProfileLayer) => ({ ...layer, settings });

export function listProfiles(flags: RunFlags): void {
  const layers = layersIn(loadConfig()).filter(({ table: settings }) => Object.keys(settings).length > 0);
  const rows = layers.map((layer) => [
    layer.name,
    layer.sha256.slice(0, 12),
    keysOf(layer)
      .map(([key]) => key)
      .join(', '),
  ]);
  const none = `No profiles. \`harness profiles init\` writes ${configFile()}`;
  print(flags, layers.map(dataOf), rows.length > 0 ? table([['PROFILE', 'DIGEST', 'SETS'], ...rows]) : none);
}

export function showProfile(name: string, flags: RunFlags): void {
  const config = loadConfig();
  const layer = layersIn(config).findLast((candidate) => candidate.name === name) ?? namedLayer(config, name);
  print(
    flags,
    dataOf(layer),
    `# ${layer.source}\n# sha256 ${layer.sha256}\n${stringify(layer.table).trim()}`,
  );
}

export function explainProfiles(flags: RunFlags): void {
  const { layers } = resolveSettings(flags, warn);
  const decided = layers.flatMap((layer) =>
    keysOf(layer).map(([key, value]) => [key, { value, from: layer.name }] as const),
  );
  const settings = Object.fromEntries(decided);
  const rows = Object.entries(settings).map(([key, { value, from }]) => [key, JSON.stringify(value), from]);
  const text = rows.length > 0 ? table([['SETTING', 'VALUE', 'FROM'], ...rows]) : 'No profile applies.';
  print(flags, { settings, profiles: layers.map(dataOf) }, text);
}

export function initProfiles(): void {
  const file = configFile();
  if (existsSync(file))
    throw new InputError({ code: 'exists', file, cause: 'this exists already', remedy: 'Edit it.' });
  mkdirSync(dirname(file), { recursive: true });
  writeWhole(file, STARTER);
  printText(`Wrote ${file}`);
}

export function trustProfile(flags: RunFlags): void {
  const workspace = workspaceOf(flags.workspace);
  const profile = trust(workspace);
  printText(`Trusted ${repositoryFile(workspace)} for as long as it says:\n${stringify(profile).trim()}`);
}

export function untrustProfile(flags: RunFlags): void {
  const workspace = workspaceOf(flags.workspace);
  const state = untrust(workspace) ? 'is no longer trusted' : 'was not trusted';
  printText(`${repositoryFile(workspace)} ${state}`);
}
