// Says where each credential is kept, and never opens that place.
import { loadConfig } from '../../agent/profiles/config.js';
import { endpointUrl } from '../../providers/kit/endpoint-url.js';
import { modelId, type Preset, presetNamed, presetsOf } from '../../providers/presets.js';
import { print, table } from '../terminal/print.js';
import type { RunFlags } from './run-options.js';

function credentialOf({ credential }: Preset): string {
  if (!credential) return 'none';
  if (credential.from !== 'env') return `${credential.kind}-${credential.from} ${credential.place}`;
  return `$${credential.place} (${process.env[credential.place]?.trim() ? 'set' : 'not set'})`;
}

const dataOf = (preset: Preset) => ({
  name: preset.name,
  origin: preset.origin,
  wire: preset.wire,
  base_url: preset.baseUrl && endpointUrl(preset.baseUrl, `the base-url of ${preset.name}`).href,
  model: preset.model && modelId(preset, preset.model),
  credential: credentialOf(preset),
  renews: preset.renewal !== undefined,
  aliases: preset.aliases,
});

export function listProviders(flags: RunFlags): void {
  const presets = presetsOf(loadConfig()).map(dataOf);
  const rows = presets.map(({ name, model = '-', base_url, credential }) => [
    name,
    model,
    base_url,
    credential,
  ]);
  print(flags, presets, table([['PROVIDER', 'MODEL', 'ENDPOINT', 'CREDENTIAL'], ...rows]));
}

export function showProvider(name: string, flags: RunFlags): void {
  const preset = dataOf(presetNamed(presetsOf(loadConfig()), name));
  const { aliases, ...fields } = preset;
  const rows = [
    ...Object.entries(fields).map(([field, value = '-']) => [field, String(value)]),
    ...Object.entries(aliases).map(([alias, id]) => [`alias ${alias}`, id]),
  ];
  print(flags, preset, table(rows));
}
