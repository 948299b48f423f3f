// What a chat shows beyond the lines of `harness run`: output, edits and earlier turns.
import { diffLines } from 'diff';
import type { Item, RunEvent } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { isSummary } from '../../../spec/history/compaction.js';
import { parsedIfJson } from '../../support/stored-files.js';
import { oneLine } from '../terminal/printable.js';
import { columns, paint } from '../terminal/screen.js';
import { callTitle, counted } from '../terminal/wording.js';
import type { Approvals } from './approvals.js';
import { answerBlock, diffBlock, outputBlock, promptBlock } from './blocks.js';
import { type ChatScreen, lastLines, plainOutput } from './chat-screen.js';

const MAX_DIFF_ROWS = 20;
const RESUMED_PROMPTS = 3;
const OUTPUT_TAG = '<command-output>';

/** How the model is told of output that is no call's result. */
export const outputNote = (heading: string, output: string): string =>
  `${OUTPUT_TAG}\n${heading}\n${plainOutput(output)}\n</command-output>`;

/** What the person typed, as opposed to what the harness added in their name. */
export const isTyped = (item: Item): item is Extract<Item, { kind: 'user' }> =>
  item.kind === 'user' && !isSummary(item) && !item.text.startsWith(OUTPUT_TAG);

export function showLastTurns(screen: ChatScreen, conversation: readonly Item[]): void {
  const starts = conversation.flatMap((item, index) => (isTyped(item) ? index : []));
  const hidden = Math.max(0, starts.length - RESUMED_PROMPTS);
  if (hidden > 0) screen.note(`… ${counted(hidden, 'earlier prompt')}`);
  const shown = conversation.slice(starts[hidden] ?? 0);
  for (const [index, item] of shown.entries()) {
    if (isTyped(item)) screen.add(promptBlock(item.text));
    else if (item.kind === 'text' || isSummary(item))
      screen.add(answerBlock('text' in item ? item.text : ''));
    else if (item.kind === 'call') {
      const result = shown
        .slice(index)
        .find((later) => later.kind === 'result' && later.call_id === item.call_id);
      const mark = result?.kind === 'result' && !result.failed ? paint.green('✓') : paint.red('✗');
      screen.line(`${mark} ${oneLine(callTitle(item.name, parsedIfJson(item.arguments)), columns() - 2)}`);
    }
  }
}

function editOf(input: unknown): string | undefined {
  if (!isRecord(input) || typeof input.old !== 'string' || typeof input.new !== 'string') return undefined;
  const changes = diffLines(`${input.old}\n`, `${input.new}\n`, { maxEditLength: 500 }) ?? [];
  const rows = changes.flatMap(({ added, removed, value }) =>
    value
      .slice(0, -1)
      .split('\n')
      .map((line) => (added ? '+' : removed ? '-' : ' ') + line),
  );
  const more = rows.splice(MAX_DIFF_ROWS).length;
  return [...rows, ...(more > 0 ? [`… ${counted(more, 'more line')}`] : [])].join('\n');
}

export class CallDetails {
  readonly #calls = new Map<string, { name: string; input: unknown; output?: () => string }>();
  #interrupted: string[] = [];

  constructor(
    private readonly screen: ChatScreen,
    private readonly approvals: Approvals,
    private readonly isQuiet: boolean,
  ) {}

  onOutput(callId: string, soFar: () => string): void {
    const call = this.#calls.get(callId);
    if (!call) return;
    call.output = soFar;
    if (!this.isQuiet) this.screen.output = soFar;
  }

  onEvent(event: RunEvent): void {
    if (event.kind === 'delegated' || event.kind === 'nested') this.onEvent(event.event);
    if (event.kind === 'tool-requested')
      this.#calls.set(event.call_id, { name: event.name, input: event.arguments });
    if (event.kind !== 'tool-completed') return;
    const { name = '', input, output } = this.#calls.get(event.call_id) ?? {};
    this.#calls.delete(event.call_id);
    const wasShown = this.approvals.forget(event.call_id);
    if (this.screen.output === output) this.screen.output = undefined;
    const written = output?.() ?? '';
    if (written.trim() && event.outcome === 'interrupted')
      this.#interrupted.push(
        outputNote(`Before it was interrupted, ${callTitle(name, input)} wrote:`, written),
      );
    if (this.isQuiet) return;
    if (written.trim()) this.screen.add(outputBlock(lastLines(written).join('\n')));
    const edit = name === 'file_edit' && !event.failed && !wasShown && editOf(input);
    if (edit) this.screen.add(diffBlock(edit));
  }

  /** Notes for the model about the commands that were interrupted since this was last called. */
  takeInterrupted(): string[] {
    return this.#interrupted.splice(0);
  }
}
