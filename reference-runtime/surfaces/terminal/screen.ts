// The answer on stdout and the progress on stderr, which on a terminal share one cursor.
import picocolors from 'picocolors';
import { oneLine, printable } from './printable.js';

const { stdout, stderr, env } = process;
export const SPINNER_FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const isAnimated = stderr.isTTY === true && env.TERM !== 'dumb';

export const paint = picocolors.createColors(isAnimated && !env.NO_COLOR);

export const columns = (): number => Math.max(40, stderr.columns || 100);

/** What a run is shown on. The chat has its own. */
export type Display = Pick<Screen, 'answer' | 'line' | 'wait' | 'endActivity'>;

export class Screen {
  #midLine = false;
  #spinner: NodeJS.Timeout | undefined;

  /** On a terminal the model's words are indented, so that they cannot pass for the harness's own lines. */
  answer(text: string): void {
    const shown = printable(text);
    if (!shown) return;
    this.#stopSpinner();
    const margin = stdout.isTTY ? '  ' : '';
    stdout.write((this.#midLine ? '' : margin) + shown.replace(/\n(?!$)/g, `\n${margin}`));
    this.#midLine = !shown.endsWith('\n');
  }

  /** Takes text that is already safe. */
  line(text: string): void {
    this.endActivity();
    stderr.write(`${text}\n`);
  }

  /** Shows what is being waited for, until anything else is written. */
  wait(label: string): void {
    this.endActivity();
    if (!isAnimated) return;
    const began = performance.now();
    let frame = 0;
    this.#spinner = setInterval(() => {
      const seconds = Math.floor((performance.now() - began) / 1000);
      const text = `${SPINNER_FRAMES[frame++ % SPINNER_FRAMES.length]} ${oneLine(label, columns() - 12)}`;
      stderr.write(`\r${paint.dim(seconds > 0 ? `${text} ${seconds}s` : text)}\x1b[K`);
    }, 100).unref();
  }

  #stopSpinner(): void {
    if (!this.#spinner) return;
    clearInterval(this.#spinner);
    this.#spinner = undefined;
    stderr.write('\r\x1b[K');
  }

  /** Stops the spinner, and leaves the cursor at the start of an empty line. */
  endActivity(): void {
    this.#stopSpinner();
    if (this.#midLine) stdout.write('\n');
    this.#midLine = false;
  }
}
