// Mistakes in one scripted reply that its schema cannot see.
import type { ScriptedTurn } from '../../../schemas/generated/index.js';
import type { ReportProblem } from '../kit/lint.js';

const CONTENT_KEYS = ['think', 'say', 'say_more', 'call', 'server_tool', 'finish', 'usage'] as const;

export function lintTurn(turn: ScriptedTurn, reportProblem: ReportProblem): void {
  const cutsTheBody = turn.breaks === undefined || turn.breaks === 'stall' || turn.breaks === 'reset';
  const content = CONTENT_KEYS.find((key) => key in turn) ?? (cutsTheBody ? undefined : 'breaks');
  if ((turn.status || turn.overflow) && content) {
    reportProblem([content], `an HTTP error has no "${content}"`, 'Make it a turn of its own.');
  }
  const shaping = (
    ['status', 'overflow', 'breaks', 'chunk_bytes', 'framing', 'noise', 'lasts_ms'] as const
  ).find((key) => key in turn);
  if (turn.raw && shaping)
    reportProblem([shaping], `"raw" is sent as it is, so "${shaping}" has no effect`, 'Keep one of the two.');
  if (turn.at && !turn.breaks)
    reportProblem(['at'], '"at" says where a stream breaks', 'Add "breaks", or remove it.');
  if (turn.at === 'headers' && turn.breaks?.endsWith('error')) {
    reportProblem(
      ['at'],
      'an error inside a stream comes after the headers',
      'Use "opening", or a "status".',
    );
  }
  for (const [index, call] of [turn.call ?? []].flat().entries()) {
    if (Object.keys(call).filter((key) => key !== 'id').length === 1) continue;
    reportProblem(['call', index], 'a call names exactly one tool', 'Write several calls as a list.');
  }
}
