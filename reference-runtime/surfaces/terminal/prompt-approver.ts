// Asks the person at the terminal about a call.
import pLimit from 'p-limit';
import type { ApprovalAnswer } from '../../../schemas/generated/index.js';
import { canonicalJson } from '../../../schemas/load/canonical.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import type { ApprovalRequest, Approver } from '../../loop/options.js';
import { holdTypeAhead, readLine } from './keyboard.js';
import { escapeInvisible, oneLine, splitToWidth } from './printable.js';
import { columns, type Display, paint } from './screen.js';
import { callTitle, counted } from './wording.js';

const MAX_BAD_ANSWERS = 3;
const FILE_WRITERS = new Set(['file_write', 'file_edit']);
const DENIED: ApprovalAnswer = { decision: 'deny', reason: 'the person said no' };

/** What "always" would cover. It is never more than the prompt shows. */
export function alwaysRuleOf({ name, arguments: input, arguments_json }: ApprovalRequest): {
  key: string;
  words: string;
} {
  if (FILE_WRITERS.has(name)) return { key: canonicalJson([name, input.path]), words: 'for this file' };
  return {
    key: canonicalJson([name, arguments_json ?? input]),
    words: name === 'run' ? 'for this command' : 'for these arguments',
  };
}

export async function previewOf(request: ApprovalRequest): Promise<string> {
  const plain = JSON.stringify(request.arguments, null, 2);
  return request.preview?.().catch((error) => `${plain}\n(no preview: ${messageOf(error)})`) ?? plain;
}

export const diffColour = (line: string): ((text: string) => string) =>
  ({ '+': paint.green, '-': paint.red, '@': paint.cyan })[line.charAt(0)] ?? String;

/** Every row has the frame's edge, so nothing in it can pass for the question. Nothing is left out. */
function framed(preview: string, width: number): string[] {
  return preview
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .flatMap((line) => {
      const colour = diffColour(line);
      return splitToWidth(escapeInvisible(line.replaceAll('\t', '    ')), width - 3).map(
        (piece, index) => `${paint.yellow(index === 0 ? '│' : '┆')} ${colour(piece)}`,
      );
    });
}

/** The call as it stands above the question. */
export function callRows(request: ApprovalRequest, preview: string, width = columns()): string[] {
  const rows = framed(preview, width);
  const title = paint.bold(oneLine(callTitle(request.name, request.arguments), width - 22));
  const isTall = rows.length + 2 > (process.stderr.rows || Infinity);
  const reminder = [title, `${counted(rows.length, 'line')}: scroll up to read all`];
  return [
    `${paint.yellow('┌')} ${title} ${paint.dim(`(${request.risk} risk)`)}`,
    ...rows,
    ...(isTall ? reminder.map((row) => `${paint.yellow('├')} ${row}`) : []),
  ];
}

export function promptApprover(screen: Display): Approver {
  const alwaysAllowed = new Set<string>();
  const inTurn = pLimit(1);

  async function ask(request: ApprovalRequest, signal: AbortSignal): Promise<ApprovalAnswer> {
    const { key, words } = alwaysRuleOf(request);
    if (alwaysAllowed.has(key)) return { decision: 'allow' };
    const preview = await previewOf(request);
    await holdTypeAhead();
    if (signal.aborted) return DENIED;
    screen.line(callRows(request, preview).join('\n'));
    const question = `${paint.yellow('└')} ${paint.bold('Allow?')} [y]es, [N]o, [a]lways ${words}: `;
    for (let asked = 0; asked < MAX_BAD_ANSWERS; asked++) {
      const answer = (await readLine(question, signal))?.toLowerCase() ?? '';
      if (/^a(lways)?$/.test(answer)) alwaysAllowed.add(key);
      if (/^(y(es)?|a(lways)?)$/.test(answer)) return { decision: 'allow' };
      if (/^(no?)?$/.test(answer)) break;
    }
    return DENIED;
  }

  return (request, signal) =>
    inTurn(() => ask(request, signal).finally(() => process.stdin.setRawMode(false)));
}
