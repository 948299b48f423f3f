// Keeps each result as it comes, so that a later run need only try what has changed.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { MutantResult } from './report.js';

const HEADING = JSON.stringify({ format: 'mutation-results', version: 1 });

export interface KeptResult {
  /** Of the mutant. */
  readonly digest: string;
  /** The digest of the fixture or example that killed it, or else of them all. */
  readonly evidence: string;
  readonly result: MutantResult;
}

/** Results files hold these, so another digest would make every mutant be tried again. */
export const shortDigestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

export class ResultsFile {
  readonly #kept = new Map<string, KeptResult>();

  constructor(private readonly file: string) {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    if (text !== '' && !text.startsWith(HEADING))
      throw new InputError({
        code: 'not-results',
        file,
        cause: 'it holds something other than the results of mutate',
        remedy: 'Name a new file.',
      });
    mkdirSync(dirname(file), { recursive: true });
    if (text === '') appendFileSync(file, HEADING);
    for (const line of text.split('\n').slice(1)) {
      try {
        const kept: KeptResult = JSON.parse(line);
        this.#kept.set(kept.result.id, kept);
      } catch {
        // A run was killed as it wrote this line. The mutant is tried again.
      }
    }
  }

  get(id: string): KeptResult | undefined {
    return this.#kept.get(id);
  }

  add(kept: KeptResult): void {
    appendFileSync(this.file, `\n${JSON.stringify(kept)}`);
  }
}
