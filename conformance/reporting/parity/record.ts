// The table as it was last written. It lists the evidence, so that the check can tell when some is gone.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Parity } from '../../../schemas/generated/index.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { conforms } from '../../../schemas/load/validate.js';
import type { TestResult } from './test-results.js';

export const RECORD_FILE = 'reports/parity.json';
export const REGENERATE = 'npm run reports -- --render --tests .test-results';
const MAX_RECORD_BYTES = 16 * 1024 * 1024;

export function readRecord(root: string): Parity {
  const file = join(root, RECORD_FILE);
  const refuse = (cause: string): InputError =>
    new InputError({ code: 'no-parity', file, cause, remedy: `In a clone, write it with: ${REGENERATE}` });
  if (!existsSync(file)) throw refuse('there is no parity table');
  const text = readText(file, MAX_RECORD_BYTES);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refuse(`this is not JSON: ${messageOf(error)}`);
  }
  if (!conforms('Parity', value)) throw refuse('this is not a parity table of version 1');
  return value;
}

/** One cell a line, so that a change reviews well. */
export function formatRecord({ version, note, capabilities }: Parity): string {
  const json = JSON.stringify;
  const rows = capabilities.map(({ id, meaning, surfaces }) => {
    const cells = Object.entries(surfaces).map(([name, cell]) => `\n  ${json(name)}:${json(cell)}`);
    return `\n{"id":${json(id)},"meaning":${json(meaning)},"surfaces":{${cells.join()}}}`;
  });
  return `{"version":${version},"note":${json(note)},"capabilities":[${rows.join()}\n]}\n`;
}

/** Undefined for a fixture's id. */
export function testIn(evidence: string): Pick<TestResult, 'file' | 'name'> | undefined {
  const at = evidence.indexOf('#');
  return at < 0 ? undefined : { file: evidence.slice(0, at), name: evidence.slice(at + 1) };
}

/** Lets one runtime be redone without running every test again. The check never uses these. */
export function recordedTests({ capabilities }: Parity): TestResult[] {
  return capabilities
    .flatMap(({ surfaces }) => Object.values(surfaces))
    .flatMap(({ status, evidence }) =>
      evidence
        .flatMap((item) => testIn(item) ?? [])
        .map((test): TestResult => ({ ...test, status: status === 'held' ? 'passed' : 'failed' })),
    );
}
