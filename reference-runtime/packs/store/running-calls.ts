// A file for each call that has no audit record yet, so that any process can show it.

import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackRunningCall } from '../../../schemas/generated/index.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { conforms } from '../../../schemas/load/validate.js';
import { jsonIn } from '../../../schemas/packs/json.js';
import { makeFolder, textIfAny } from '../../support/stored-files.js';

const folderOf = (home: string): string => join(home, 'running');

export class RunningCall {
  readonly #file: string;
  readonly #at = new Date().toISOString();

  constructor(private readonly home: string) {
    this.#file = join(folderOf(home), `${process.pid}-${randomUUID()}.json`);
  }

  show(call: Omit<PackRunningCall, 'version' | 'at'>): void {
    try {
      makeFolder(folderOf(this.home));
      writeFileSync(this.#file, stringifyExact({ version: 1, at: this.#at, ...call }), { mode: 0o600 });
    } catch {
      // The file is only for display, so a full disk must not fail a call whose audit record has room.
    }
  }

  end(): void {
    rmSync(this.#file, { force: true });
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Skips a file that is being written, and one whose process was killed. */
export function readRunningCalls(home: string): PackRunningCall[] {
  const folder = folderOf(home);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => isAlive(Number.parseInt(name, 10)))
    .map((name) => jsonIn(textIfAny(join(folder, name)) ?? ''))
    .filter((call) => conforms('PackRunningCall', call))
    .sort((one, other) => one.at.localeCompare(other.at));
}
