import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../../../schemas/canonical.js';
import { InputError } from '../../../schemas/diagnostic.js';
import type { PackBindings, PackInbox, PackRecord } from '../../../schemas/generated/index.js';
import { type Pack, POLICY_FILE, SKILL_FILE, SURFACE_FILE } from '../../../schemas/packs/pack.js';
import { conforms } from '../../../schemas/validate.js';
import { acquire, replaceFile, textIfAny } from '../../stored-files.js';
import { readStored } from './read-stored.js';

const FILES = [SURFACE_FILE, POLICY_FILE, SKILL_FILE];
const RECORD = 'record.json';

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
export class Shelf {
  readonly #folder: string;
  readonly #lock: string;

  constructor(home: string, id: string) {
    // No pack can have the stand-in name, so an id that is really a path finds nothing.
    const name = conforms('PackName', id) ? id : '_';
    this.#folder = join(home, 'packs', name);
    this.#lock = join(home, 'locks', name);
  }

  /** Every change is made under this lock. Gives the way to release it. */
  lock(): Promise<() => Promise<void>> {
    return acquire(this.#lock);
  }

  /** `pack` is absent if nothing is installed, or if the files are not those that were pinned. */
  open(): { record: PackRecord; pack?: Pack } {
    const record = this.#record();
    const { digest } = record;
    if (!digest) return { record };
    const texts = FILES.map((name) => textIfAny(join(this.#folder, digest, name)));
    if (digestOf(texts) === digest) return { record, pack: packOf(texts) };
    // An upgrade may have swept the files away between the two reads.
    return this.#record().digest === digest ? { record } : this.open();
  }

  saveRecord(record: PackRecord): void {
    replaceFile(join(this.#folder, RECORD), asJson(record));
  }

  /** The files go beside the old ones, and the record then turns to them in one step. */
  install(pack: Pack, record: PackRecord): void {
    // A removal that was cut short may have left bindings, which a new pack must not inherit.
    if (!record.digest) this.#sweep((name) => name !== RECORD);
    const texts = textsOf(pack);
    const digest = digestOf(texts);
    for (const [index, name] of FILES.entries())
      replaceFile(join(this.#folder, digest, name), texts[index] ?? '');
    this.saveRecord({ ...record, digest });
    this.#sweep((name) => ![digest, RECORD, 'bindings.json', 'inbox'].includes(name));
  }

  remove(): void {
    rmSync(join(this.#folder, RECORD));
    rmSync(this.#folder, { recursive: true, force: true });
  }

  bindings(): PackBindings['bindings'] {
    return readStored('PackBindings', join(this.#folder, 'bindings.json'))?.bindings ?? [];
  }

  saveBindings(bindings: PackBindings['bindings']): void {
    replaceFile(join(this.#folder, 'bindings.json'), asJson({ version: 1, bindings }));
  }

  inbox(principal: string): PackInbox {
    return readStored('PackInbox', this.#inboxFile(principal)) ?? { version: 1, events: [], triggers: [] };
  }

  saveInbox(principal: string, inbox: PackInbox): void {
    replaceFile(this.#inboxFile(principal), `${JSON.stringify(inbox)}\n`);
  }

  #inboxFile(principal: string): string {
    return join(this.#folder, 'inbox', `${principal}.json`);
  }

  #record(): PackRecord {
    return readStored('PackRecord', join(this.#folder, RECORD)) ?? { version: 1, enabled: true, grants: [] };
  }

  #sweep(isStale: (name: string) => boolean): void {
    for (const name of namesIn(this.#folder).filter(isStale)) {
      rmSync(join(this.#folder, name), { recursive: true, force: true });
    }
  }
}

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** A pack whose record cannot be read is set apart, so that it stops no other. */
export function shelvesIn(home: string): { sound: string[]; damaged: Map<string, InputError> } {
  const sound: string[] = [];
  const damaged = new Map<string, InputError>();
  for (const id of namesIn(join(home, 'packs'))) {
    try {
      if (new Shelf(home, id).open().record.digest) sound.push(id);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      damaged.set(id, error);
    }
  }
  return { sound, damaged };
}

export const installedIds = (home: string): string[] => shelvesIn(home).sound;
