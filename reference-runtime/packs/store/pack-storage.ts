import { existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PackBindings, PackInbox, PackRecord } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { conforms } from '../../../schemas/load/validate.js';
import { PACK_FILES, type Pack } from '../../../schemas/packs/pack.js';
import { acquire, replaceFile, textIfAny } from '../../support/stored-files.js';
import { readStored } from './read-stored.js';

const RECORD = 'record.json';
const BINDINGS = 'bindings.json';
const INBOXES = 'inbox';

export const EMPTY_INBOX: PackInbox = { version: 1, events: [], triggers: [] };

const packsFolder = (home: string): string => join(home, 'packs');
const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The front matter is one line of JSON, which is YAML too, so that reading it back needs no parser. */
function textsOf({ surface, policy, skill: { body, ...header } }: Pack): string[] {
  return [asJson(surface), asJson(policy), `---\n${JSON.stringify(header)}\n---\n${body}\n`];
}

function packOf([surface = '', policy = '', skill = '']: readonly (string | undefined)[]): Pack {
  const [, header = '', , ...lines] = skill.split('\n');
  const body = lines.join('\n').trimEnd();
  return { surface: JSON.parse(surface), policy: JSON.parse(policy), skill: { ...JSON.parse(header), body } };
}

/** All that the store keeps of one pack. */
export class PackStorage {
  readonly #folder: string;
  readonly #lock: string;

  constructor(
    home: string,
    readonly id: string,
  ) {
    // No pack can be named `_`, so an invalid id, such as a path, finds nothing.
    const name = conforms('PackName', id) ? id : '_';
    this.#folder = join(packsFolder(home), name);
    this.#lock = join(home, 'locks', name);
  }

  /** Every change is made under this lock. Gives the way to release it. */
  lock(): Promise<() => Promise<void>> {
    return acquire(this.#lock);
  }

  /** `pack` is absent if nothing is installed, or if the files are not those that were pinned. */
  open(): { record: PackRecord; pack?: Pack } {
    const record = this.record();
    const { digest } = record;
    if (!digest) return { record };
    const texts = PACK_FILES.map((name) => textIfAny(join(this.#folder, digest, name)));
    if (digestOf(texts) === digest) return { record, pack: packOf(texts) };
    // An upgrade may have deleted the files between the two reads.
    return this.record().digest === digest ? { record } : this.open();
  }

  record(): PackRecord {
    return readStored('PackRecord', join(this.#folder, RECORD)) ?? { version: 1, enabled: true, grants: [] };
  }

  saveRecord(record: PackRecord): void {
    replaceFile(join(this.#folder, RECORD), asJson(record));
    try {
      utimesSync(dirname(this.#folder), new Date(), new Date());
    } catch {
      // Only the folder's owner may set its time. The poll schedule also rescans at intervals.
    }
  }

  /** Writes the new files beside the old ones, and then switches the record to them in one step. */
  install(pack: Pack, record: PackRecord): void {
    // A removal that was cut short may have left bindings, which a new pack must not inherit.
    if (!record.digest) this.#deleteEntries((name) => name !== RECORD);
    const texts = textsOf(pack);
    const digest = digestOf(texts);
    for (const [index, name] of PACK_FILES.entries())
      replaceFile(join(this.#folder, digest, name), texts[index] ?? '');
    this.saveRecord({ ...record, digest });
    this.#deleteEntries((name) => ![digest, RECORD, BINDINGS, INBOXES].includes(name));
  }

  remove(): void {
    rmSync(join(this.#folder, RECORD));
    rmSync(this.#folder, { recursive: true, force: true });
  }

  bindings(): PackBindings['bindings'] {
    return readStored('PackBindings', join(this.#folder, BINDINGS))?.bindings ?? [];
  }

  saveBindings(bindings: PackBindings['bindings']): void {
    replaceFile(join(this.#folder, BINDINGS), asJson({ version: 1, bindings }));
  }

  inbox(principal: string): PackInbox {
    return readStored('PackInbox', this.#inboxFile(principal)) ?? EMPTY_INBOX;
  }

  saveInbox(principal: string, inbox: PackInbox): void {
    replaceFile(this.#inboxFile(principal), `${stringifyExact(inbox)}\n`);
  }

  #inboxFile(principal: string): string {
    return join(this.#folder, INBOXES, `${principal}.json`);
  }

  #deleteEntries(isStale: (name: string) => boolean): void {
    for (const name of namesIn(this.#folder).filter(isStale)) {
      rmSync(join(this.#folder, name), { recursive: true, force: true });
    }
  }
}

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** Changes when any pack's record does, so that a watcher need not read them all to learn that none has. */
export const lastChangeIn = (home: string): number | undefined =>
  statSync(packsFolder(home), { throwIfNoEntry: false })?.mtimeMs;

/** Each folder that may hold a pack. One that an install or a removal left half done has no record. */
export const storagesIn = (home: string): PackStorage[] =>
  namesIn(packsFolder(home))
    .filter((id) => statSync(join(packsFolder(home), id), { throwIfNoEntry: false })?.isDirectory())
    .map((id) => new PackStorage(home, id));

/** Every installed pack, or `only` that one. A record that cannot be read stops no other pack. */
export function installedIn(home: string, only?: string): { storage: PackStorage; record: PackRecord }[] {
  return (only === undefined ? storagesIn(home) : [new PackStorage(home, only)]).flatMap((storage) => {
    try {
      const record = storage.record();
      return record.digest ? { storage, record } : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
