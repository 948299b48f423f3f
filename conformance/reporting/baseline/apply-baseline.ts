import type { Report, ReportAcceptance } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { lock } from '../../../schemas/support/lock.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { caseName } from '../../engine/case-result.js';
import { viewsOf } from '../results/finding-views.js';
import { counted, oneLine } from '../results/text.js';
import {
  type BaselineFile,
  entryName,
  formatBaseline,
  type KnownFailures,
  readBaseline,
} from './baseline-file.js';
import { accepting, updated } from './changes.js';
import { existingCases, fixturePaths, type Loaded } from './existing-cases.js';
import { againstBaseline, isForAnotherRuntime, judgedCases, type PassCriteria } from './gate.js';

export function passCriteriaOf(
  file: string,
  baseline: BaselineFile,
  report: Report,
  loaded?: Loaded,
): PassCriteria {
  return { ...baseline, file, exists: existingCases(file, baseline, report, loaded) };
}

type Contents = Omit<KnownFailures, 'fixtures'>;

/** The file is read under a lock, so that shards on one machine lose nothing. */
async function rewrite(
  file: string,
  report: Report,
  loaded: Loaded | undefined,
  change: (criteria: PassCriteria) => Contents,
): Promise<{ before: BaselineFile; criteria: PassCriteria; after: Contents }> {
  const release = await lock(file);
  try {
    const before = readBaseline(file, true);
    if (isForAnotherRuntime(before, report)) {
      const cause = `this is the baseline of ${before.runtime}, so it is not changed for ${report.runtime.name}`;
      throw new InputError({ code: 'other-runtime', file, cause, remedy: 'Name another file.' });
    }
    const criteria = passCriteriaOf(file, before, report, loaded);
    const after = change(criteria);
    const fixtures = fixturePaths(file, before, loaded);
    writeWhole(file, formatBaseline(file, { ...after, fixtures, text: before.text }));
    return { before, criteria, after };
  } finally {
    await release();
  }
}

const linesOf = ({ failures, accepted = [] }: Contents): Set<string> =>
  new Set([
    ...failures.map(entryName),
    ...accepted.flatMap(({ code, cases }) => cases.map((listed) => `${caseName(listed)} ${code}`)),
  ]);

/** A line for each finding with failures that the baseline lacked, and that an update records. */
function newlyRecorded(report: Report, criteria: PassCriteria): string[] {
  const judged = judgedCases(report);
  return viewsOf(againstBaseline(report, criteria)).flatMap(({ code, title, newResults }) => {
    const { length } = newResults.filter((result) => judged.has(caseName(result)));
    return length > 0 ? oneLine(`Now recorded as known: ${title} (${code}, ${counted(length, 'case')})`) : [];
  });
}

/** Returns what changed, in words. */
export async function updateBaseline(file: string, report: Report, loaded?: Loaded): Promise<string> {
  const { before, criteria, after } = await rewrite(file, report, loaded, (given) => updated(report, given));
  const [earlier, names] = [linesOf(before), linesOf(after)];
  const removed = [...earlier].filter((name) => !names.has(name)).length;
  const counts = `${names.size - earlier.size + removed} added, ${removed} removed, ${names.size} in all`;
  const gained = new Set(after.capabilities).size - before.capabilities.length;
  const demand =
    before.text && gained > 0
      ? ` It now requires ${gained} more of the capabilities of ${report.runtime.name}.`
      : '';
  const slow = report.results.filter(({ overloaded }) => overloaded).length;
  const leftOut =
    slow > 0 ? ` Not recorded: ${counted(slow, 'case')} that timed out on an overloaded machine.` : '';
  return [`Updated ${file}: ${counts}.${demand}${leftOut}`, ...newlyRecorded(report, criteria)].join('\n');
}

/** Returns what changed, in words. */
export async function acceptFinding(
  file: string,
  report: Report,
  acceptance: ReportAcceptance,
): Promise<string> {
  const { after } = await rewrite(file, report, undefined, (criteria) =>
    accepting(report, criteria, acceptance),
  );
  return `Updated ${file}: it accepts ${acceptance.code} in ${counted(after.accepted?.at(-1)?.cases.length ?? 0, 'case')} of this run.`;
}
