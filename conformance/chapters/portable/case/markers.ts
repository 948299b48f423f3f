// Random texts by which the runner finds a prompt, a call or a result again, wherever a runtime has put it.
import { randomBytes } from 'node:crypto';

const MARKER = /ref-[0-9a-f]{10}/g;

export class Markers {
  readonly #names = new Map<string, string>();
  /** For the name of each summary, what its request held. */
  readonly #summaries = new Map<string, readonly string[]>();

  /** A new marker for the thing that has this name. */
  mark(name: string): string {
    const marker = `ref-${randomBytes(5).toString('hex')}`;
    this.#names.set(marker, name);
    return marker;
  }

  /** A marker for a summary of this text. It stands for all that the text holds. */
  markSummaryOf(text: string): string {
    const name = `summary ${this.#summaries.size + 1}`;
    const names = this.namesIn(text);
    this.#summaries.set(name, [...new Set([...names, ...this.summarisedBy(names)])]);
    return this.mark(name);
  }

  get latestSummary(): string {
    return `summary ${this.#summaries.size}`;
  }

  /** In order, with repeats. */
  namesIn(text: string): string[] {
    return (text.match(MARKER) ?? []).flatMap((marker) => this.#names.get(marker) ?? []);
  }

  summarisedBy(names: readonly string[]): string[] {
    return names.flatMap((name) => this.#summaries.get(name) ?? []);
  }
}

/** Gives each `<name>` in a fixture an ending that no runtime can know beforehand. */
export function withMarkers<Fixture>(fixture: Fixture): Fixture {
  const ending = randomBytes(3).toString('hex');
  return JSON.parse(JSON.stringify(fixture).replace(/<([a-z][a-z-]*)>/g, `$1-${ending}`));
}
