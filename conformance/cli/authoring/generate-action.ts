import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Document, visit } from 'yaml';
import { readText } from '../../../schemas/load/read-text.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { spec } from '../../../spec/charts.js';
import { walks } from '../../../spec/walks.js';
import { type Generation, generate } from '../../authoring/generate/generate.js';
import { generators } from '../../authoring/generate/generators.js';
import { GENERATED } from '../../authoring/state-space/selection.js';
import { OWN_FIXTURES } from '../../engine/load-suite.js';
import { printJson } from '../common/options.js';
import { demandSoundCharts } from './check-action.js';

export interface GenerateFlags {
  readonly check?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

const BANNER = '# Written by `conformance generate`. Do not edit. It is here to take:';
const MAX_INLINE_LENGTH = 80;

function yamlOf({ fixture, covers }: Generation['fixtures'][number]): string {
  const given = Object.entries(JSON.parse(JSON.stringify(fixture))).filter(
    ([key, value]) => key !== 'given' || Object.keys(value ?? {}).length > 0,
  );
  const document = new Document(Object.fromEntries(given));
  visit(document, {
    Collection(_key, node) {
      node.flow = JSON.stringify(node).length <= MAX_INLINE_LENGTH;
    },
  });
  return [BANNER, ...covers.map((id) => `#   ${id}`), document.toString({ lineWidth: 0 })].join('\n');
}

export function generateAction({ check, out = join(OWN_FIXTURES, GENERATED), json }: GenerateFlags): void {
  demandSoundCharts({
    walks: walks.filter((walk) => generators.some(({ chart }) => chart === walk.chart)),
    accounted: [],
  });
  const { fixtures, undrivable, chartsWithoutGenerator } = generate(spec, walks, generators);
  const wanted = new Map(fixtures.map((each) => [`${basename(each.fixture.id)}.yaml`, yamlOf(each)]));
  const names = existsSync(out) ? readdirSync(out).filter((name) => name.endsWith('.yaml')) : [];
  const found = new Map(names.map((name) => [name, readText(join(out, name)).replaceAll('\r\n', '\n')]));
  // A file without the banner is somebody's own, and is left alone.
  const obsolete = names.filter((name) => !wanted.has(name) && found.get(name)?.startsWith(BANNER));
  const changed = [...wanted].filter(([name, text]) => found.get(name) !== text);
  const stale = [...changed.map(([name]) => name), ...obsolete].sort();
  if (!check) {
    mkdirSync(out, { recursive: true });
    for (const [name, text] of changed) writeWhole(join(out, name), text);
    for (const name of obsolete) rmSync(join(out, name));
  }
  process.exitCode = check && stale.length > 0 ? 1 : 0;

  const transitions = fixtures.flatMap(({ covers }) => covers).length;
  if (json) {
    const counts = { version: 1, fixtures: fixtures.length, transitions };
    printJson({ ...counts, stale, undrivable, charts_without_generator: chartsWithoutGenerator });
    return;
  }
  console.log(`${fixtures.length} fixtures take ${transitions} transitions.`);
  for (const { transition, reason } of undrivable) console.log(`Not driven: ${transition}\n    ${reason}`);
  if (chartsWithoutGenerator.length > 0)
    console.log(`No generator, so only written fixtures cover: ${chartsWithoutGenerator.join(', ')}`);
  if (stale.length === 0) console.log('The files are up to date.');
  else if (check) console.log(`Stale: ${stale.join(', ')}\n    Run: conformance generate`);
  else console.log(`Wrote ${changed.length} and removed ${obsolete.length} in ${out}`);
}
