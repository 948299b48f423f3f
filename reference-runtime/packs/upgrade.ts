// What installing a folder would put in the store, and what it would change there.
import type { PackRecord } from '../../schemas/generated/index.js';
import { type Pack, settingValuesOf } from '../../schemas/packs/pack.js';
import { lintPack } from '../../schemas/packs/read-pack.js';
import type { SettingValues } from '../../schemas/packs/settings.js';
import { destinationOf, widening } from '../../spec/packs/authority.js';
import { PackStorage } from './store/pack-storage.js';

export interface UpgradePlan {
  /** Absent if the installed files have changed. */
  readonly from?: string;
  readonly to: string;
  readonly downgrade: boolean;
  readonly widens: readonly string[];
  readonly drops: PackRecord['grants'];
  /** The credentials that must be bound again, since they would go elsewhere. */
  readonly unbinds: readonly string[];
}

/** A setting that is not chosen keeps its installed value. */
export function lintUpgrade(
  home: string,
  folder: string,
  chosen: SettingValues = {},
): ReturnType<typeof lintPack> {
  const linted = lintPack(folder);
  if (!linted.pack) return linted;
  const { id, settings } = linted.pack.surface;
  if (!settings && Object.keys(chosen).length === 0) return linted;
  const installed = settingValuesOf(new PackStorage(home, id).open().pack?.surface ?? {});
  const kept = Object.entries(installed).filter(([name]) => Object.hasOwn(settings ?? {}, name));
  return lintPack(folder, { ...Object.fromEntries(kept), ...chosen });
}

/** A release comes after its own pre-releases. */
function isOlder(version: string, than: string): boolean {
  const keyOf = (text: string): string => text.replace(/\+.*/, '').replace(/^[\d.]+$/, '$&-zzzz');
  return keyOf(version).localeCompare(keyOf(than), 'en', { numeric: true }) < 0;
}

/** Asks the spec about one part of the new version at a time. */
function widenedParts(before: Pack | undefined, after: Pack): string[] {
  const widensWith = (part: object): boolean =>
    Object.values(
      widening(before, { ...after, surface: { ...after.surface, commands: {}, triggers: {}, ...part } }),
    ).includes(true);
  if (!before) return ['everything, since the installed files have changed'];
  if (widensWith({})) return ['the adapter or the binding'];
  return (['commands', 'triggers'] as const).flatMap((section) =>
    Object.entries(after.surface[section] ?? {})
      .filter(([name, entry]) => widensWith({ [section]: { [name]: entry } }))
      .map(
        ([name]) =>
          `the ${Object.hasOwn(before.surface[section] ?? {}, name) ? '' : 'new '}${section.slice(0, -1)} ${name}`,
      ),
  );
}

/** Undefined if the pack is not installed. */
export function planUpgrade(home: string, after: Pack): UpgradePlan | undefined {
  const storage = new PackStorage(home, after.surface.id);
  const { record, pack: before } = storage.open();
  if (!record.digest) return undefined;
  const { widens_read: read, widens_write: write, widens_sense: sense } = widening(before, after);
  const [from, to] = [before?.surface.version, after.surface.version];
  const bound = new Set(storage.bindings().map(({ name }) => name));
  return {
    from,
    to,
    downgrade: from !== undefined && isOlder(to, from),
    widens: widenedParts(before, after),
    drops: record.grants.filter(({ grant }) => ({ read, write, sense, install: false, bind: false })[grant]),
    unbinds: Object.keys(after.surface.binding.credentials ?? {}).filter(
      (name) => before && bound.has(name) && destinationOf(before, name) !== destinationOf(after, name),
    ),
  };
}
