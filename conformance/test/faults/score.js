// Scores lists of faults: node conformance/test/faults/score.js [LIST...] [--only NAME...] [--spec-version V] [--check] [--save]
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { faultsIn, keptLists } from './fault.js';
import { mistakesIn, saveCatches, searchForFailures } from './search.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', multiple: true },
    'spec-version': { type: 'string' },
    check: { type: 'boolean' },
    save: { type: 'boolean' },
  },
});
const lists = positionals.length > 0 ? positionals.map((list) => resolve(list)) : keptLists();
const listed = (await Promise.all(lists.map(faultsIn))).flat();
const faults = listed.filter(({ name }) => values.only?.includes(name) ?? true);

const mistakes = mistakesIn(faults);
for (const mistake of mistakes) console.error(mistake);
if (mistakes.length > 0) process.exit(2);
if (values.check) {
  console.log(`All ${faults.length} patches apply.`);
  process.exit(0);
}

const catches = {};
for await (const { fault, failed, runs } of searchForFailures(faults, values['spec-version'])) {
  const [failure] = failed?.failures ?? [];
  if (!runs) console.log(`BROKEN    ${fault.name}: the patch throws, or the loop does not start`);
  else if (!failed) console.log(`SURVIVED  ${fault.name}`);
  else console.log(`caught    ${fault.name}: ${failed.id}, ${failure.requirement}`);
  if (runs && failed) catches[fault.name] = failed.id;
}
if (values.save) saveCatches(catches);
const caught = Object.keys(catches).length;
console.log(`${caught} of ${faults.length} faults fail a case.`);
process.exitCode = caught === faults.length ? 0 : 1;
