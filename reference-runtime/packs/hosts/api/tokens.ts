import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { PackApiTokens } from '../../../../schemas/generated/index.js';
import { problemsWith } from '../../../../schemas/load/validate.js';
import { acquire, replaceFile } from '../../../support/stored-files.js';
import { invalid } from '../../fault.js';
import { readStored } from '../../store/read-stored.js';

// A token is 256 random bits, so it needs no slow hash, and comparing digests tells a guesser nothing.
const digest = (token: string): string => createHash('sha256').update(token).digest('hex');

/** The file is read for each request, so a running server sees a new or revoked token at once. */
export class Tokens {
  readonly #file: string;

  constructor(home: string) {
    this.#file = join(home, 'tokens.json');
  }

  wereIssued(): boolean {
    return this.#read() !== undefined;
  }

  principalOf(token: string): string | undefined {
    const wanted = digest(token);
    return this.#read()?.tokens.find(({ sha256 }) => sha256 === wanted)?.principal;
  }

  async issue(principal: string): Promise<string> {
    const token = `hcp_${randomBytes(32).toString('base64url')}`;
    await this.#replace(principal, [{ principal, sha256: digest(token) }]);
    return token;
  }

  /** False if there was none. */
  revoke(principal: string): Promise<boolean> {
    return this.#replace(principal, []);
  }

  #read(): PackApiTokens | undefined {
    return readStored('PackApiTokens', this.#file);
  }

  async #replace(principal: string, added: PackApiTokens['tokens']): Promise<boolean> {
    const [problem] = problemsWith('PackPrincipal', principal);
    if (problem) throw invalid(`"${principal.slice(0, 80)}" is not a principal's name`, problem.remedy);
    const release = await acquire(this.#file);
    try {
      const before = this.#read()?.tokens ?? [];
      const others = before.filter((entry) => entry.principal !== principal);
      const had = others.length < before.length;
      const after: PackApiTokens = { version: 1, tokens: [...others, ...added] };
      if (had || added.length > 0) replaceFile(this.#file, `${JSON.stringify(after, null, 2)}\n`);
      return had;
    } finally {
      await release();
    }
  }
}
