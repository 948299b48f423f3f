// The audit log's files: the current one, and those that were rotated when it grew large.
import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const ROTATE_AT_BYTES = 16 * 1024 * 1024;

export const logOf = (home: string): string => join(home, 'audit.jsonl');

/** Newest first. */
export const rotatedLogsOf = (home: string): string[] =>
  (existsSync(home) ? readdirSync(home) : [])
    .filter((name) => /^audit-\d{8}T\d{9}Z-\d+\.jsonl$/.test(name))
    .sort()
    .reverse()
    .map((name) => join(home, name));

/** A process that has the log open goes on writing to it under its new name, so no record is lost. */
export function rotateIfLarge(home: string): void {
  if ((statSync(logOf(home), { throwIfNoEntry: false })?.size ?? 0) < ROTATE_AT_BYTES) return;
  const time = new Date().toISOString().replace(/[-:.]/g, '');
  try {
    renameSync(logOf(home), join(home, `audit-${time}-${process.pid}.jsonl`));
  } catch {
    // Another process was first, or the store cannot be written, which opening the log reports.
  }
}

/** Deletes the rotated files that were last written before the time, and names them. */
export function pruneLogs(home: string, before: string): string[] {
  const old = rotatedLogsOf(home).filter((file) => statSync(file).mtimeMs < Date.parse(before));
  for (const file of old) rmSync(file);
  return old;
}
