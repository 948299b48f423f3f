// Which fixtures a save may have affected.
import { existsSync } from 'node:fs';
import { readText } from '../../../../schemas/load/read-text.js';
import type { Fixture } from '../../../chapters/kit/driver.js';
import { stillHolds } from '../recordings/record.js';
import type { FixtureRecording } from '../recordings/recording.js';

export interface Affected {
  readonly affected: readonly Fixture[];
  /** The rest, after a save of code other than charts: a recording cannot show which fixtures that affects. */
  readonly others: readonly Fixture[];
}

const REQUIREMENT_ID = /\b[A-Z]+-\d+\b/g;
/** A file of charts or of requirements is written with one of these. */
const DECLARES = /\/kit\/(define|requirement)\.js'/;

const textOf = (file: string): string => (existsSync(file) ? readText(file) : '');
const idsIn = (files: readonly string[]): Set<string> =>
  new Set(files.flatMap((file) => textOf(file).match(REQUIREMENT_ID) ?? []));

export function affectedBy(
  saved: readonly string[],
  fixtures: readonly Fixture[],
  recordings: ReadonlyMap<string, FixtureRecording>,
): Affected {
  const fixtureFiles = new Set([...fixtures, ...recordings.values()].map(({ file }) => file));
  const sources = saved.filter((file) => !fixtureFiles.has(file) && !/^spec\/.*\.yaml$/.test(file));
  const code = sources.filter((file) => !(file.startsWith('spec/') && DECLARES.test(textOf(file))));
  const [citedInSources, citedInCode] = [idsIn(sources), idsIn(code)];
  function isAffected(fixture: Fixture): boolean {
    const recording = recordings.get(fixture.value.id);
    // Of a fixture that is not replayed, only its requirements say which charts it meets.
    const cited = recording?.steps.length ? citedInCode : citedInSources;
    return (
      saved.includes(fixture.file) ||
      fixture.value.requirements.some((id) => cited.has(id)) ||
      !stillHolds(fixture, recording)
    );
  }
  const affected = new Set(fixtures.filter(isAffected));
  const isUrgent = ({ file, value }: Fixture): boolean =>
    saved.includes(file) || recordings.get(value.id)?.status === 'failed';
  return {
    affected: [...affected].sort((one, other) => Number(isUrgent(other)) - Number(isUrgent(one))),
    others: code.length > 0 ? fixtures.filter((fixture) => !affected.has(fixture)) : [],
  };
}
