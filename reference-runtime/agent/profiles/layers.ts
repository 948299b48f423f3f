// Which profiles apply to a run, and the settings that result.
import { dirname } from 'node:path';
import type { HarnessConfig, HarnessProfile, Risk } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { configFile, pathFrom, repositoryFile } from '../../support/folders.js';
import { repositoryProfile } from './trust.js';

export interface ProfileLayer {
  readonly name: string;
  readonly source: string;
  /** Of the parsed table, so comments and layout do not count. */
  readonly sha256: string;
  readonly table: HarnessProfile;
}

/** The keys of a profile, under the names that flags and the library use. */
export interface ProfileSettings {
  readonly provider?: string;
  readonly model?: string;
  readonly write?: boolean;
  readonly approveUpTo?: Risk;
  readonly allowProgram?: readonly string[];
  readonly writeScope?: readonly string[];
  readonly pluginDir?: readonly string[];
  readonly maxTurns?: number;
  readonly prices?: string;
}

export const layerOf = (name: string, source: string, table: HarnessProfile): ProfileLayer => ({
  name,
  source,
  sha256: digestOf(table),
  table,
});

export function namedLayer({ profiles = [] }: HarnessConfig, name: string): ProfileLayer {
  const table = profiles.find((profile) => profile.name?.toLowerCase() === name.toLowerCase());
  if (table) return layerOf(table.name ?? name, configFile(), table);
  const names = profiles.map((profile) => profile.name ?? '');
  throw new InputError({
    code: 'unknown-profile',
    file: configFile(),
    cause: `there is no profile "${name}"`,
    remedy: suggest(name, names) ?? 'Add it under [[profiles]]. `harness profiles init` writes an example.',
  });
}

/** Lowest precedence first. */
export function profileLayers(
  config: HarnessConfig,
  workspace: string,
  names: readonly string[],
  warn: (code: string, message: string) => void,
): ProfileLayer[] {
  const repository = repositoryProfile(workspace);
  if (repository.state === 'untrusted' || repository.state === 'changed') {
    const why = repository.state === 'changed' ? 'has changed since you trusted it' : 'is not trusted';
    warn(
      'untrusted-profile',
      `.harness/harness.toml ${why}, so it is ignored. To use it: harness profiles trust`,
    );
  }
  return [
    layerOf('default', configFile(), config.default ?? {}),
    layerOf(
      'repository',
      repositoryFile(workspace),
      repository.state === 'trusted' ? repository.profile : {},
    ),
    ...names.map((name) => namedLayer(config, name)),
  ].filter(({ table }) => Object.keys(table).length > 0);
}

export function settingsOf({ table, source }: ProfileLayer): ProfileSettings {
  const path = (written: string): string => pathFrom(dirname(source), written);
  return {
    provider: table.provider,
    model: table.model,
    write: table.write,
    approveUpTo: table['approve-up-to'],
    allowProgram: table['allow-program'],
    writeScope: table['write-scope'],
    pluginDir: table['plugin-dir']?.map(path),
    maxTurns: table['max-turns'],
    prices: table.prices && path(table.prices),
  };
}

/** A later key replaces the whole of an earlier one, and what was typed comes last. */
export function applyLayers<Typed extends ProfileSettings>(
  layers: readonly ProfileLayer[],
  typed: Typed,
): Typed {
  const entries = [...layers.map(settingsOf), typed].flatMap((settings) => Object.entries(settings));
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Typed;
}
