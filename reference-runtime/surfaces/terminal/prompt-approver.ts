// Asks the person at the terminal about a call.
import pLimit from 'p-limit';
import type { ApprovalAnswer } from '../../../schemas/generated/index.js';
import { canonicalJson } from '../../../schemas/load/canonical.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import type { ApprovalRequest, Approver } from '../../loop/options.js';
import { holdTypeAhead, readLine } from './keyboard.js';
import { exact, oneLine, pieces } from './printable.js';
import { columns, paint, type Screen } from './screen.js';
import { callTitle, counted } from './wording.js';

const MAX_BAD_ANSWERS = 3;
const FILE_WRITERS = new Set(['file_write', 'file_edit']);
const DENIED: ApprovalAnswer = { decision: 'deny', reason: 'the person said no' };

/** What "always" would cover. It is never more than the prompt shows. */
function standingOf({ name, arguments: input, arguments_json }: ApprovalRequest): {
  key: string;
  words: string;
} {
  if (FILE_WRITERS.has(name)) return { key: canonicalJson([name, input.path]), words: 'for this file' };
  return {
    key: canonicalJson([name, arguments_json ?? input]),
    words: name === 'run' ? 'for this command' : 'for these arguments',
  };
}

async function previewOf(request: ApprovalRequest): Promise<string> {
  const plain = JSON.stringify(request.arguments, null, 2);
  return request.preview?.().catch((error) => `${plain}\n(no preview: ${messageOf(error)})`) ?? plain;
}

/** Every row has the frame's edge, so nothing in it can pass for the question. Nothing is left out. */
function framed(preview: string): string[] {
  return preview
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .flatMap((line) => {
      const colour = { '+': paint.green, '-': paint.red, '@': paint.cyan }[line.charAt(0)] ?? String;
      return pieces(exact(line.replaceAll('\t', '    ')), columns() - 3).map(
        (piece, index) => `${paint.yellow(index === 0 ? '│' : '┆')} ${colour(piece)}`,
      );
    });
}

export function promptApprover(screen: Screen): Approver {
  const standing = new Set<string>();
  const inTurn = pLimit(1);

  async function ask(request: ApprovalRequest, signal: AbortSignal): Promise<ApprovalAnswer> {
    const { key, words } = standingOf(request);
    if (standing.has(key)) return { decision: 'allow' };
    const rows = framed(await previewOf(request));
    await holdTypeAhead();
    if (signal.aborted) return DENIED;
    const title = paint.bold(oneLine(callTitle(request.name, request.arguments), columns() - 22));
    screen.line([`${paint.yellow('┌')} ${title} ${paint.dim(`(${request.risk} risk)`)}`, ...rows].join('\n'));
    if (rows.length + 2 > (process.stderr.rows || Infinity)) {
      screen.line(
        `${paint.yellow('├')} ${title}\n${paint.yellow('├')} ${counted(rows.length, 'line')}: scroll up to read all`,
      );
    }
    const question = `${paint.yellow('└')} ${paint.bold('Allow?')} [y]es, [N]o, [a]lways ${words}: `;
    for (let asked = 0; asked < MAX_BAD_ANSWERS; asked++) {
      const answer = (await readLine(question, signal))?.toLowerCase() ?? '';
      if (/^a(lways)?$/.test(answer)) standing.add(key);
      if (/^(y(es)?|a(lways)?)$/.test(answer)) return { decision: 'allow' };
      if (/^(no?)?$/.test(answer)) break;
    }
    return DENIED;
  }

  return (request, signal) =>
    inTurn(() => ask(request, signal).finally(() => process.stdin.setRawMode(false)));
}
