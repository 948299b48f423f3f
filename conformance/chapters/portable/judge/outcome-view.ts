// What has been observed when a step ends, in the terms of a fixture's `then`.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { PortableOutcome, RunResult, SessionStorage } from '../../../../schemas/generated/index.js';
import { formatPath, type Path } from '../../../../schemas/load/explain.js';
import type { Disk, Snapshot } from '../../kit/disk.js';
import type { Finding } from '../../kit/driver.js';
import { unmet } from '../../kit/expectation.js';
import { requestText } from '../../kit/request-class.js';
import type { CaseRecord } from '../case/case-record.js';
import { toolsOf } from '../case/contents.js';
import { resultView } from './result-view.js';

export interface StepEnding {
  readonly record: CaseRecord;
  /** Absent if the runtime was killed. */
  readonly result: RunResult | undefined;
  readonly disk: Disk;
  /** The disk at the start of the case. */
  readonly before: Snapshot;
  readonly session: SessionStorage | undefined;
}

type Key = Exclude<keyof PortableOutcome, 'one_of'>;

const modeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mode ?? 0;

function isPrivate(folder: string): boolean {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false }))
    .filter((stats) => stats?.isFile());
  return files.length > 0 && files.every((stats) => ((stats?.mode ?? 0) & 0o077) === 0);
}

function viewsOf({ record, result, disk, before, session }: StepEnding): Record<Key, () => unknown> {
  const requests = record.conversation();
  const last = requests.at(-1);
  return {
    stop: () => result?.stop.kind,
    output: () => result?.output,
    ran: () => record.ran,
    asked: () => record.calls.filter(({ asked }) => asked).map(({ label }) => label),
    offered: () => toolsOf(record.given).filter((tool) => last && record.offeredName(tool, last)),
    told: () => (last ? requestText(last) : ''),
    shown: () => (last ? record.attachments.heldBy(last).map(({ name }) => name) : []),
    results: () => Object.fromEntries(record.calls.map(({ label }) => [label, resultView(label, record)])),
    files: () => disk.viewSince(before).files,
    changed: () => disk.viewSince(before).changed,
    executable: () => record.given.executable?.filter((path) => modeOf(join(disk.workspace, path)) & 0o100),
    shrank: () => requests.some(({ text }, index) => text.length < (requests[index - 1]?.text.length ?? 0)),
    session_is_private: () => session !== undefined && isPrivate(session.folder),
  };
}

export function unmetOutcome(
  { one_of, ...patterns }: PortableOutcome,
  ending: StepEnding,
  path: Path,
): Finding[] {
  const views = viewsOf(ending);
  const findings = Object.entries(patterns).flatMap(([key, pattern]) => {
    const isUnordered = (key === 'ran' || key === 'asked') && Array.isArray(pattern);
    return unmet(isUnordered ? { in_any_order: pattern } : pattern, views[key as Key](), [...path, key]);
  });
  const options = one_of?.map((option, index) =>
    unmetOutcome(option, ending, [...path, 'one_of', index]),
  ) ?? [[]];
  const [nearest = []] = options.toSorted((one, other) => one.length - other.length);
  const none = `none of the outcomes in ${formatPath([...path, 'one_of'])} holds`;
  return [
    ...findings,
    ...nearest.map((finding) => ({ ...finding, message: `${none}; in the nearest, ${finding.message}` })),
  ];
}
