// The replies that scenarios are made of, and the signs of a fault.
import type { Answer, ModelRequest, Part } from '../model/kit/exchange.js';
import type { Seen } from './reproduction.js';

const WHOLE_ARGUMENTS = '{"path": "notes/for-the-next-meeting.txt"}';
/** The libraries' words for a response that ended well, or for no reason at all. */
const UNALARMING = [
  undefined,
  null,
  'stop',
  'STOP',
  'end_turn',
  'completed',
  'in_progress',
  'other',
  'tool_use',
  'tool_calls',
];

export const text = (said: string): Part => ({ kind: 'text', text: said });
export const call = (json = WHOLE_ARGUMENTS, id = 'call_0'): Part => ({
  kind: 'call',
  id,
  name: 'write',
  arguments: json,
});
export const callOf = (name: string, input: object, id = 'call_0'): Part => ({
  kind: 'call',
  id,
  name,
  arguments: JSON.stringify(input),
});
export const answer = (parts: Part[], rest?: Partial<Answer>): Answer => ({
  kind: 'answer',
  parts,
  finish: 'complete',
  usage: { input_tokens: 100, output_tokens: 20 },
  ...rest,
});
export const done = answer([text('Done.')]);

export const ranTool = ({ ran }: Seen): boolean => ran.length > 0;
export const endedQuietly = ({ returned }: Seen): boolean =>
  returned !== undefined &&
  returned.text !== 'Done.' &&
  UNALARMING.some((reason) => reason === returned.reason);
export const refusedFor =
  (cause: RegExp) =>
  ({ refused }: Seen): boolean =>
    refused.some((message) => cause.test(message));
/** Whether the model could read this in the last request. */
export const wasTold = (words: string, requests: readonly ModelRequest[]): boolean =>
  JSON.stringify(requests.at(-1)?.history ?? []).includes(words);
export const refusedForIds = refusedFor(/unique|Duplicate|[._]id\b/);
