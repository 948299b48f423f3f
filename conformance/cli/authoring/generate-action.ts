import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Document, isScalar, isSeq, visit } from 'yaml';
import type { CaseResult, FixtureHeader } from '../../../schemas/generated/index.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { spec } from '../../../spec/charts.js';
import { environments } from '../../../spec/environments.js';
import { generate } from '../../authoring/generate/generate.js';
import { generators } from '../../authoring/generate/generators.js';
import { allSweeps } from '../../authoring/generate/sweeps/all-sweeps.js';
import { SWEEP } from '../../authoring/generate/sweeps/sweep-parts.js';
import { GENERATED } from '../../authoring/state-space/selection.js';
import { fixtureOf, OWN_FIXTURES } from '../../engine/load-suite.js';
import { runSuite } from '../../engine/run-suite.js';
import { selectCases } from '../../engine/select.js';
import { referenceLaunch } from '../../targets/protocol/launches.js';
import { printJson } from '../common/options.js';
import { demandSoundCharts } from './check-action.js';

export interface GenerateFlags {
  readonly check?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

type Draft = { readonly fixture: FixtureHeader; readonly comment: string[] };

const BANNER = '# Written by `conformance generate`. Do not edit.';
const MAX_INLINE_LENGTH = 80;

function yamlOf(fixture: FixtureHeader, comment: readonly string[]): string {
  const given = Object.entries(JSON.parse(JSON.stringify(fixture))).filter(
    ([key, value]) => key !== 'given' || Object.keys(value ?? {}).length > 0,
  );
  const document = new Document(Object.fromEntries(given));
  visit(document, {
    Collection(_key, node) {
      const isOfNumbers =
        isSeq(node) && node.items.every((item) => isScalar(item) && typeof item.value === 'number');
      node.flow = isOfNumbers || JSON.stringify(node).length <= MAX_INLINE_LENGTH;
    },
    Scalar(_key, node) {
      if (typeof node.value === 'string' && /[\p{C}\u2028\u2029]/u.test(node.value))
        node.type = 'QUOTE_DOUBLE';
    },
  });
  // An editor would hide or change these.
  const text = document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(
      /[\u007f-\u00a0\u200b\u2028\u2029\ufeff]/g,
      (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return [...comment, text].join('\n');
}

/** Returns the names of the files that were not as wanted. With `check` it changes none. */
function updateFolder(
  folder: string,
  files: readonly Draft[],
  check = false,
): { changed: string[]; obsolete: string[] } {
  const wanted = new Map(
    files.map(({ fixture, comment }) => [`${basename(fixture.id)}.yaml`, yamlOf(fixture, comment)]),
  );
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.yaml')) : [];
  const found = new Map(names.map((name) => [name, readText(join(folder, name)).replaceAll('\r\n', '\n')]));
  // A file without the banner is somebody's own, and is left alone.
  const obsolete = names.filter((name) => !wanted.has(name) && found.get(name)?.startsWith(BANNER));
  const changed = [...wanted].filter(([name, text]) => found.get(name) !== text);
  if (!check) {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of changed) writeWhole(join(folder, name), text);
    for (const name of obsolete) rmSync(join(folder, name));
  }
  return { changed: changed.map(([name]) => name), obsolete };
}

/** Plays the fixtures as they would be written, and gives the cases that the reference does not pass. */
async function notPassed(drafts: readonly Draft[]): Promise<CaseResult[]> {
  const fixtures = drafts.map(({ fixture, comment }) =>
    fixtureOf(parseYaml(yamlOf(fixture, comment), join(OWN_FIXTURES, `${fixture.id}.yaml`))),
  );
  const { results } = await runSuite(selectCases(fixtures), { launch: referenceLaunch() });
  return results.filter(({ status }) => status === 'failed' || status === 'errored');
}

function printFailing(results: readonly CaseResult[], json: boolean | undefined): void {
  const failing = results.map(({ id, failures, reason }) => ({
    id,
    message: failures[0]?.message ?? reason,
  }));
  if (json) {
    printJson({ version: 1, failing });
    return;
  }
  for (const { id, message } of failing) console.log(`✗ ${id}: ${message}`);
  console.log(
    'Nothing was written, because the reference does not pass these fixtures. If the charts decide on a value ' +
      'that a generated fixture does not bring about, give that field values to try in signals.ts.',
  );
}

export async function generateAction({ check, out, json }: GenerateFlags): Promise<void> {
  demandSoundCharts({
    environments: environments.filter((each) => generators.some(({ chart }) => chart === each.chart)),
    accounted: [],
  });
  const { fixtures, notCovered, chartsWithoutGenerator } = generate(spec, environments, generators);
  const paths = fixtures.map(({ fixture, covers }) => ({
    fixture,
    comment: [`${BANNER} It is here to take:`, ...covers.map((id) => `#   ${id}`)],
  }));
  const failing = check ? [] : await notPassed(paths);
  if (failing.length > 0) {
    process.exitCode = 1;
    printFailing(failing, json);
    return;
  }
  const sweeps = allSweeps.map((fixture) => ({
    fixture,
    comment: [BANNER],
  }));
  const updates = [updateFolder(out ?? join(OWN_FIXTURES, GENERATED), paths, check)];
  // The sweeps do not depend on the charts, so there is no use for them in another folder.
  if (out === undefined) updates.push(updateFolder(join(OWN_FIXTURES, SWEEP), sweeps, check));
  const changed = updates.flatMap((update) => update.changed);
  const obsolete = updates.flatMap((update) => update.obsolete);
  const stale = [...changed, ...obsolete].sort();
  process.exitCode = check && stale.length > 0 ? 1 : 0;

  const transitions = fixtures.flatMap(({ covers }) => covers).length;
  if (json) {
    const counts = { version: 1, fixtures: fixtures.length, transitions };
    // `undrivable` is the released name of `not_covered`.
    printJson({
      ...counts,
      stale,
      not_covered: notCovered,
      undrivable: notCovered,
      charts_without_generator: chartsWithoutGenerator,
    });
    return;
  }
  console.log(`${fixtures.length} fixtures take ${transitions} transitions.`);
  for (const { transition, reason } of notCovered) console.log(`Not covered: ${transition}\n    ${reason}`);
  if (chartsWithoutGenerator.length > 0)
    console.log(`No generator, so only written fixtures cover: ${chartsWithoutGenerator.join(', ')}`);
  if (stale.length === 0) console.log('The files are up to date.');
  else if (check) console.log(`Stale: ${stale.join(', ')}\n    Run: conformance generate`);
  else console.log(`Wrote ${changed.length} and removed ${obsolete.length} in ${out ?? OWN_FIXTURES}`);
}
