import { closeSync, createReadStream, existsSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { PackAuditRecord } from '../../../schemas/generated/index.js';
import { makeFolder, parsedIfJson } from '../../stored-files.js';

export type Audit = (record: Omit<PackAuditRecord, 'version' | 'at'>) => void;

/** A name that a caller made up is recorded only this far. */
export const MAX_AUDITED_NAME = 80;

const fileOf = (home: string): string => join(home, 'audit.jsonl');

function endsMidLine(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}

/** The log is opened before the work begins, so what could not be recorded does not happen. */
export async function audited<Value>(home: string, work: (audit: Audit) => Promise<Value>): Promise<Value> {
  makeFolder(home);
  const descriptor = openSync(fileOf(home), 'a+', 0o600);
  try {
    return await work((record) => {
      const line = JSON.stringify({ version: 1, at: new Date().toISOString(), ...record });
      // One appending write, so that records of different processes never mix.
      writeSync(descriptor, `${endsMidLine(descriptor) ? '\n' : ''}${line}\n`);
    });
  } finally {
    closeSync(descriptor);
  }
}

/** The last `limit` records that pass, oldest first. A line that a crash tore is passed over. */
export async function readAudit(
  home: string,
  wanted: (record: PackAuditRecord) => boolean,
  limit: number,
): Promise<PackAuditRecord[]> {
  if (!existsSync(fileOf(home))) return [];
  let records: PackAuditRecord[] = [];
  for await (const line of createInterface({ input: createReadStream(fileOf(home)) })) {
    // Not held to the schema: a record that a newer version wrote must still be shown.
    const record = parsedIfJson(line) as PackAuditRecord | undefined;
    if (record && wanted(record)) records.push(record);
    if (records.length > 2 * limit) records = records.slice(-limit);
  }
  return records.slice(-limit);
}
