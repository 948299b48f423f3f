// The two ways to show a run: to a person, and to a program.
import type { JournalEntry, RunEvent } from '../../../schemas/generated/index.js';
import type { RunOutcome } from '../../loop/options.js';
import { oneLine, printable, printableJson } from './printable.js';
import { columns, type Display, paint } from './screen.js';
import { callTitle, counted, failureText, spendLine, stopDetail } from './wording.js';

export interface View {
  onEvent(event: RunEvent): void;
  onEntry?(entry: JournalEntry): void;
  /** One prompt's run is over. */
  onOutcome?(outcome: RunOutcome): void;
}

/** Warnings that come before the run wait for its first event, so that a refusal is one line. */
export function jsonView(): View {
  const print = (event: RunEvent): void => void process.stdout.write(`${printableJson(event)}\n`);
  let early: RunEvent[] | undefined = [];
  return {
    onEvent(event) {
      if (early && event.kind === 'warning') return void early.push(event);
      print(event);
      if (event.kind !== 'started') return;
      early?.forEach(print);
      early = undefined;
    },
  };
}

export class TextView implements View {
  /** The calls that have no result yet. A child's ids begin with its parent call's. */
  readonly #open = new Map<string, string>();
  readonly #failures = new Map<string, string>();
  #hasStarted = false;
  /** Whether this attempt at a turn has printed any text. */
  #hasText = false;

  constructor(
    private readonly screen: Display,
    /** `structured`: stdout is kept for the one object. */
    private readonly options: { readonly quiet?: boolean; readonly structured?: boolean },
  ) {}

  onEntry(entry: JournalEntry): void {
    if (entry.kind === 'result' && entry.failed) this.#failures.set(entry.call_id, failureText(entry.text));
    if (entry.kind === 'call-started') this.#wait(this.#open.get(entry.call_id) ?? 'working');
  }

  onEvent(event: RunEvent): void {
    if (event.kind === 'text-delta' || event.kind === 'turn-started')
      this.#hasText = event.kind === 'text-delta';
    if (event.kind === 'text-delta' && !this.options.structured) this.screen.answer(event.text);
    else if (event.kind === 'started') this.#start(event);
    else if (event.kind === 'turn-started') this.#wait('thinking');
    else if (event.kind === 'credential-renewed') this.#note(`renewed the token of ${event.provider}`);
    else this.#progress(event, '');
  }

  onOutcome({ stop, output, ...spend }: RunOutcome): void {
    this.screen.endActivity();
    if (this.options.structured && output !== undefined) process.stdout.write(`${printableJson(output)}\n`);
    const detail = stopDetail(stop);
    const isError = stop.kind === 'failed' || stop.kind === 'refused';
    if (detail) this.#say(isError ? paint.red('error:') : paint.yellow('stopped:'), detail);
    if (stop.kind === 'refused' || (this.options.quiet && stop.kind === 'completed')) return;
    const colour = stop.kind === 'completed' ? paint.green : isError ? paint.red : paint.yellow;
    this.screen.line(`${colour(stop.kind)} ${paint.dim(`· ${spendLine(spend)}`)}`);
  }

  #start({ model, cwd = '', published_tools, withheld = [] }: Extract<RunEvent, { kind: 'started' }>): void {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    this.#note(`${model} · ${counted(published_tools.length, 'tool')} · ${cwd}`);
    for (const { tool, reason } of withheld) this.#warn(`${tool} is withheld: ${reason}`);
  }

  /** `parent` is empty for the run's own events. For a child's, it holds the ids of the calls above it. */
  #progress(event: RunEvent, parent: string): void {
    switch (event.kind) {
      case 'tool-requested':
        this.#open.set(parent + event.call_id, callTitle(event.name, event.arguments));
        break;
      case 'tool-completed':
        this.#complete(parent + event.call_id, event.failed, parent ? '  ↳ ' : '');
        break;
      case 'delegated':
      case 'nested':
        this.#progress(event.event, `${parent}${event.call_id}/`);
        break;
      case 'turn-retried':
        this.#warn(`trying again${this.#hasText ? ', so ignore the text above' : ''}: ${event.reason}`);
        this.#hasText = false;
        this.#wait('thinking');
        break;
      case 'compacted':
        this.#note(`compacted the conversation from ${event.bytes_before} to ${event.bytes_after} bytes`);
        break;
      case 'warning':
        this.#warn(event.message);
    }
  }

  #complete(id: string, failed: boolean, margin: string): void {
    const [title = '', why] = [this.#open.get(id), this.#failures.get(id)];
    this.#open.delete(id);
    this.#failures.delete(id);
    if (this.options.quiet) return;
    this.screen.line(
      `${margin}${failed ? paint.red('✗') : paint.green('✓')} ${oneLine(title, columns() - 6)}`,
    );
    if (why) this.screen.line(paint.dim(`  ${oneLine(why, columns() - 2)}`));
    const [next] = this.#open.values();
    if (next) this.#wait(next);
  }

  #wait(label: string): void {
    if (this.options.quiet) this.screen.endActivity();
    else this.screen.wait(label);
  }

  #note(text: string): void {
    if (!this.options.quiet) this.screen.line(paint.dim(oneLine(text, 400)));
  }

  #warn(text: string): void {
    this.#say(paint.yellow('warning:'), text);
  }

  #say(label: string, text: string): void {
    this.screen.line(`${label} ${printable(text).replace(/\n */g, '\n  ')}`);
  }
}
