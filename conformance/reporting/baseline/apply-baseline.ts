import type { Report } from '../../../schemas/generated/index.js';
import { lock } from '../../../schemas/support/lock.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { counted } from '../results/text.js';
import { type BaselineFile, entryName, formatBaseline, readBaseline } from './baseline-file.js';
import { existingCases, fixturePaths, type Loaded } from './existing-cases.js';
import { type PassCriteria, updated } from './gate.js';

export function passCriteriaOf(
  file: string,
  baseline: BaselineFile,
  report: Report,
  loaded?: Loaded,
): PassCriteria {
  return { ...baseline, file, exists: existingCases(file, baseline, report, loaded) };
}

/** Returns what changed, in words. The file is read under a lock, so that shards on one machine lose nothing. */
export async function updateBaseline(file: string, report: Report, loaded?: Loaded): Promise<string> {
  const release = await lock(file);
  try {
    const before = readBaseline(file, true);
    const after = updated(report, passCriteriaOf(file, before, report, loaded));
    const fixtures = fixturePaths(file, before, loaded);
    writeWhole(file, formatBaseline(file, { ...after, fixtures, text: before.text }));
    const names = new Set(after.failures.map(entryName));
    const removed = before.failures.filter((entry) => !names.has(entryName(entry))).length;
    const counts = `${names.size - before.failures.length + removed} added, ${removed} removed, ${names.size} in all`;
    const gained = new Set(after.capabilities).size - before.capabilities.length;
    const demand =
      before.text && gained > 0
        ? ` It now requires ${gained} more of the capabilities of ${report.runtime.name}.`
        : '';
    const slow = report.results.filter(({ overloaded }) => overloaded).length;
    const leftOut =
      slow > 0 ? ` Not recorded: ${counted(slow, 'case')} that timed out on an overloaded machine.` : '';
    return `Updated ${file}: ${counts}.${demand}${leftOut}`;
  } finally {
    await release();
  }
}
