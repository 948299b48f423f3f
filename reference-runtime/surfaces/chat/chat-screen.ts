// The transcript, and below it what is going on and the editor or a question.
import { stripVTControlCharacters } from 'node:util';
import { oneLine, printable } from '../terminal/printable.js';
import { type Display, paint, SPINNER_FRAMES } from '../terminal/screen.js';
import { answerBlock, type Block, cached, fitted, textBlock } from './blocks.js';
import { Editor, Input, isKeyRelease, matchesKey, ProcessTerminal, setCapabilities, TUI } from './toolkit.js';

const FRAME_MS = 100;
const OUTPUT_ROWS = 6;
/** A question waits until the keyboard has been still this long, so that the end of a sentence cannot answer it. */
const PAUSE_IN_TYPING_MS = 1000;

/** A redraw must not erase what the terminal held before the chat. */
class ScrollbackKeepingTerminal extends ProcessTerminal {
  override write(data: string): void {
    super.write(data.replace('\x1b[3J', ''));
  }
}

interface Question {
  readonly block: Block;
  readonly input: Input;
  isShown: boolean;
}

export interface KeyActions {
  submit(text: string): void;
  /** Esc. */
  interrupt(): void;
  /** Ctrl-C, with nothing typed. */
  interruptOrLeave(): void;
  leave(): void;
}

/** A program's colours are dropped, and a progress bar shows its last state. */
export const plainOutput = (output: string): string =>
  stripVTControlCharacters(output)
    .split('\n')
    .map((line) => line.trimEnd().split('\r').at(-1))
    .join('\n')
    .trimEnd();

export const lastLines = (output: string): string[] =>
  output.trim() ? plainOutput(output.slice(-4096)).split('\n').slice(-OUTPUT_ROWS) : [];

export class ChatScreen implements Display {
  readonly #tui = new TUI(new ScrollbackKeepingTerminal());
  readonly editor = new Editor(
    this.#tui,
    {
      borderColor: paint.dim,
      selectList: {
        selectedPrefix: paint.cyan,
        selectedText: paint.cyan,
        description: paint.dim,
        scrollInfo: paint.dim,
        noMatch: paint.dim,
      },
    },
    { paddingX: 2, autocompleteMaxVisible: 8 },
  );
  footer = '';
  /** What was sent with Enter and has not been taken up yet. */
  waitingMessages: () => readonly string[] = () => [];
  /** What the running command has written. */
  output: (() => string) | undefined;

  readonly #blocks: Block[] = [];
  /** The text of the last block, while the model is still adding to it. */
  #answer: string | undefined;
  #activity: { label: string; began: number } | undefined;
  #question: Question | undefined;
  #lastKeyAt = -Infinity;
  #ticker: NodeJS.Timeout | undefined;
  #isClosing = false;

  start(actions: KeyActions): void {
    // A link then shows its address, which a hyperlink would hide.
    setCapabilities({ images: null, trueColor: false, hyperlinks: false });
    this.editor.onSubmit = actions.submit;
    this.#tui.addChild({ render: (width) => this.#render(width), invalidate() {} });
    this.#tui.setFocus(this.editor);
    this.#tui.addInputListener((key) => {
      const consume = isKeyRelease(key) || this.#handle(key, actions);
      this.#tui.requestRender();
      return { consume };
    });
    this.#ticker = setInterval(() => (this.#activity || this.#question) && this.refresh(), FRAME_MS);
    process.once('exit', this.#restore);
    this.#tui.start();
  }

  /** Leaves the transcript on the terminal, without the editor. */
  async stop(): Promise<void> {
    this.#isClosing = true;
    clearInterval(this.#ticker);
    this.refresh();
    await this.#tui.terminal.drainInput();
    process.off('exit', this.#restore);
    this.#restore();
  }

  readonly #restore = (): void => this.#tui.stop();

  refresh(): void {
    if (this.#ticker) this.#tui.requestRender();
  }

  add(block: Block): void {
    this.#answer = undefined;
    this.#blocks.push(cached(block));
    this.refresh();
  }

  answer(text: string): void {
    if (this.#answer !== undefined) this.#blocks.pop();
    const whole = (this.#answer ?? '') + text;
    this.add(answerBlock(whole));
    this.#answer = whole;
  }

  line(text: string): void {
    this.add(textBlock(text));
  }

  note(text: string): void {
    this.line(paint.dim(printable(text)));
  }

  wait(label: string): void {
    this.endActivity();
    this.#activity = { label, began: performance.now() };
  }

  endActivity(): void {
    this.#answer = undefined;
    this.#activity = undefined;
    this.refresh();
  }

  /** One at a time. The answer has a line of its own, and is empty once `signal` fires. */
  async ask(block: Block, signal: AbortSignal): Promise<string> {
    if (signal.aborted) return '';
    const question = { block: cached(block), input: new Input(), isShown: false };
    question.input.focused = true;
    this.#question = question;
    this.refresh();
    const answer = await new Promise<string>((resolve) => {
      const giveUp = (): void => finish('');
      const finish = (text: string): void => {
        signal.removeEventListener('abort', giveUp);
        this.#question = undefined;
        resolve(text.trim());
      };
      signal.addEventListener('abort', giveUp);
      question.input.onSubmit = finish;
    });
    if (question.isShown) {
      this.add(question.block);
      this.line(`  ${paint.bold(printable(answer) || 'no')}`);
    }
    return answer;
  }

  /** Whether the key is used up. If not, the editor gets it. */
  #handle(key: string, actions: KeyActions): boolean {
    const input = this.#question?.isShown ? this.#question.input : undefined;
    const isEmpty = (input ? input.getValue() : this.editor.getText()) === '';
    if (matchesKey(key, 'escape') && (input || !this.editor.isShowingAutocomplete())) actions.interrupt();
    else if (matchesKey(key, 'ctrl+c')) {
      if (input || isEmpty) actions.interruptOrLeave();
      else this.editor.setText('');
    } else if (matchesKey(key, 'ctrl+d') && isEmpty) {
      if (input) input.onSubmit?.('');
      else actions.leave();
    } else if (input) input.handleInput(key);
    else {
      this.#lastKeyAt = performance.now();
      return false;
    }
    return true;
  }

  #render(width: number): string[] {
    const transcript = this.#blocks.flatMap((block) => block(width));
    if (this.#isClosing) return transcript;
    const question = this.#question;
    if (question) question.isShown ||= performance.now() - this.#lastKeyAt >= PAUSE_IN_TYPING_MS;
    const below = question?.isShown
      ? [...question.block(width), ...question.input.render(width)]
      : [...this.#progressRows(width), ...this.#editorRows(width)];
    return transcript.concat(below.map((row) => fitted(row, width)));
  }

  #progressRows(width: number): string[] {
    const rows = [];
    if (this.#activity) {
      const elapsed = performance.now() - this.#activity.began;
      const frame = SPINNER_FRAMES[Math.floor(elapsed / FRAME_MS) % SPINNER_FRAMES.length];
      const label = this.#question ? 'a question waits for a pause in your typing' : this.#activity.label;
      rows.push(`${frame} ${oneLine(label, width - 26)} ${Math.floor(elapsed / 1000)}s · Esc interrupts`);
    }
    for (const line of lastLines(this.output?.() ?? '')) rows.push(`  ${oneLine(line, width - 2)}`);
    for (const message of this.waitingMessages()) rows.push(`waiting: ${oneLine(message, width - 9)}`);
    return rows.map((row) => paint.dim(row));
  }

  #editorRows(width: number): string[] {
    const [border = '', first = '', ...rest] = this.editor.render(width);
    const footer = paint.dim(oneLine(this.footer, width));
    return [border, first.replace(/^ {2}/, paint.cyan('> ')), ...rest, footer];
  }
}
