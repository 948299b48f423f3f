// The place in which an application's own tool shows that it ran: a file, or what the command prints.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { OwnTool } from '../../../schemas/generated/index.js';
import { fillText } from '../../chapters/kit/template.js';

/** Collects the trace over all the runs of one case. */
export class Evidence {
  readonly #place: string;
  readonly #files = new Set<string>();
  #printed = '';

  constructor({ ran }: OwnTool) {
    this.#place = ran.in;
  }

  lookIn({ home, workspace }: { readonly home: string; readonly workspace: string }): void {
    if (this.#place !== 'stdout' && this.#place !== 'stderr')
      this.#files.add(resolve(workspace, fillText(this.#place, { home, workspace })));
  }

  watch(child: Readonly<Record<'stdout' | 'stderr', Readable>>): void {
    if (this.#place !== 'stdout' && this.#place !== 'stderr') return;
    child[this.#place].on('data', (bytes) => {
      this.#printed += bytes;
    });
  }

  async read(): Promise<string> {
    // Lets the output that has already arrived be read first.
    await nextTurn();
    const texts = await Promise.all(
      [...this.#files].filter(existsSync).map((file) => readFile(file, 'utf8')),
    );
    return [this.#printed, ...texts].join('\n');
  }
}
