// Ties the red core cells of a report to the scripts that reproduce them.
import { readReport } from '#dist/conformance/reporting/results/saved.js';
import { failedWith } from '#dist/conformance/reporting/results/summary.js';

export const savedResults = (runtime) => readReport(`reports/runtimes/${runtime}.json`).results;

export const coreCells = (results) =>
  failedWith(results, 'core')
    .map(({ id, wire }) => `${id} on ${wire}`)
    .sort();

/** With those of the portable capabilities. */
export const faultCells = (results) => [
  ...coreCells(results),
  ...results
    .filter(({ id, status }) => status === 'failed' && id.startsWith('portable/'))
    .map(({ id, wire }) => `${id} on ${wire}`),
];

/** The cases that the output of `conformance reproduce` stands for. */
export const casesIn = (printed) =>
  [...new Set(printed.match(/(?<=^|^Reproduced )\S+ on [\w-]+(?=:)/gm))].sort();
