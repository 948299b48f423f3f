import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PackAuditRecord } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { asInputError } from '../../../schemas/load/system-error.js';
import { jsonIn } from '../../../schemas/packs/json.js';
import { makeFolder } from '../../support/stored-files.js';
import { logOf, rotatedLogsOf, rotateIfLarge } from './audit-files.js';
import { linesBackwards } from './lines-backwards.js';

export type Audit = (record: Omit<PackAuditRecord, 'version' | 'at'>) => void;

/** A caller can send a name of any length, so a record keeps only this many characters of it. */
export const MAX_AUDITED_NAME = 80;
/** Room for the records of the requests that are under way when the disk fills. */
const SPARE_BYTES = 128 * 1024;

const spareOf = (home: string): string => join(home, 'audit.spare');

/** Adds to a system error what it meant for the request. */
function unrecorded(error: unknown, home: string, consequence: string): unknown {
  const [found] = asInputError(error, logOf(home))?.diagnostics ?? [];
  return found ? new InputError({ ...found, cause: `${found.cause}, so ${consequence}` }) : error;
}

/** A log opens even on a full disk, so a spare file reserves space, which is freed when a record needs it. */
function reserveRoom(home: string): void {
  const spare = spareOf(home);
  if (statSync(spare, { throwIfNoEntry: false })?.size === SPARE_BYTES) return;
  try {
    // Zeros would take no room on a file system that compresses.
    writeFileSync(spare, randomBytes(SPARE_BYTES), { mode: 0o600 });
  } catch (error) {
    rmSync(spare, { force: true });
    throw error;
  }
}

function openLog(home: string): number {
  try {
    makeFolder(home);
    reserveRoom(home);
    rotateIfLarge(home);
    return openSync(logOf(home), 'a+', 0o600);
  } catch (error) {
    throw unrecorded(error, home, 'the request could not be recorded, and nothing was done');
  }
}

function endsMidLine(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}

function append(descriptor: number, line: string): void {
  // One appending write, so that records of different processes never mix.
  const bytes = Buffer.from(`${endsMidLine(descriptor) ? '\n' : ''}${line}\n`);
  // On a full disk a short write raises no error, but writing the rest does. The next record adds a missing line break.
  for (let done = 0; done < bytes.length - 1; ) done += writeSync(descriptor, bytes.subarray(done));
}

function appendEvenIfFull(descriptor: number, line: string, home: string): void {
  try {
    append(descriptor, line);
  } catch {
    rmSync(spareOf(home), { force: true });
    append(descriptor, line);
  }
}

/** Opens the log before the work begins, so that a request which cannot be recorded does nothing. */
export async function audited<Value>(home: string, work: (audit: Audit) => Promise<Value>): Promise<Value> {
  const descriptor = openLog(home);
  try {
    return await work((record) => {
      const line = stringifyExact({ version: 1, at: new Date().toISOString(), ...record });
      try {
        appendEvenIfFull(descriptor, line, home);
      } catch (error) {
        throw unrecorded(
          error,
          home,
          `this ${record.action}, which ended "${record.outcome}", has no record`,
        );
      }
    });
  } finally {
    closeSync(descriptor);
  }
}

/** The lines of the log and then of each rotated file, last first. */
function* allLinesBackwards(home: string): Generator<string[]> {
  const read = new Set<bigint>();
  function* linesOf(file: string): Generator<string[]> {
    let descriptor: number;
    try {
      descriptor = openSync(file, 'r');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
      throw error;
    }
    try {
      // A log that is rotated while it is read comes up again under its new name.
      const { ino, size } = fstatSync(descriptor, { bigint: true });
      if (!read.has(ino)) yield* linesBackwards(descriptor, Number(size));
      read.add(ino);
    } finally {
      closeSync(descriptor);
    }
  }
  yield* linesOf(logOf(home));
  for (const file of rotatedLogsOf(home)) yield* linesOf(file);
}

/**
 * The last `limit` records that pass, before the last `skip`, oldest first. The log is read from its end, and no
 * further than it takes. A line that a crash cut short is skipped.
 */
export async function readAudit(
  home: string,
  wanted: (record: PackAuditRecord) => boolean,
  limit: number,
  skip = 0,
): Promise<PackAuditRecord[]> {
  const records: PackAuditRecord[] = [];
  let skipped = 0;
  for (const lines of allLinesBackwards(home)) {
    // Not checked against the schema: a record that a newer version wrote must still be shown.
    const found = lines.filter(Boolean).map(jsonIn).filter(isRecord) as unknown as PackAuditRecord[];
    if (records.push(...found.filter((record) => wanted(record) && skipped++ >= skip)) >= limit) break;
    // A long search must not stall a server.
    await nextTurn();
  }
  return records.slice(0, limit).reverse();
}
