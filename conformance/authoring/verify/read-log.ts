// From a file of JSON lines to the events of each run in it.

import type { RunEvent } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { summarise } from '../../../schemas/load/explain.js';
import { problemsWith } from '../../../schemas/load/validate.js';
import { eventShapes } from '../../chapters/kit/event-shape.js';

export interface Entry {
  readonly line: number;
  readonly event: RunEvent;
}

export type Run = [Entry, ...Entry[]];

export interface Log {
  readonly runs: readonly Run[];
  /** Lines that are no step of a run: other protocol messages, and events about its setup or of unknown kinds. */
  readonly ignored: number;
}

const SETUP_EVENTS: ReadonlySet<string> = new Set(['credential-renewed', 'session']);

const ONE_EVENT_A_LINE =
  'Give one event a line, as "harness run --json" prints them, without what went to stderr.';

export function parsedLine(
  text: string,
  file: string,
  line: number,
  remedy = ONE_EVENT_A_LINE,
): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {}
  if (isRecord(value)) return value;
  throw new InputError({ code: 'syntax', file, line, cause: 'this line is not a JSON object', remedy });
}

function eventOf(value: unknown, file: string, line: number): RunEvent | undefined {
  const refuse = (cause: string): InputError =>
    new InputError({ code: 'bad-event', file, line, cause, remedy: 'See schemas/event.schema.json.' });
  if (!isRecord(value) || typeof value.kind !== 'string') throw refuse('this is no event: it has no "kind"');
  const shape = eventShapes.get(value.kind);
  if (!shape || SETUP_EVENTS.has(value.kind)) return undefined;
  const problems = problemsWith(shape, value);
  if (problems.length > 0) throw refuse(`this "${value.kind}" event is malformed: ${summarise(problems)}`);
  return value as unknown as RunEvent;
}

export function readLog(text: string, file: string): Log {
  const runs: Run[] = [];
  const byId = new Map<unknown, Run>();
  /** By call id. A resumption has a new run_id, but to the spec it is the same run. */
  const awaiting = new Map<string, Run>();
  let ignored = 0;
  for (const [index, written] of text.split('\n').entries()) {
    if (written.trim() === '') continue;
    const line = index + 1;
    const value = parsedLine(written, file, line);
    const isMessage = 'jsonrpc' in value || 'method' in value;
    const params = isMessage ? value.params : { event: value };
    const { run_id, event: given } = isRecord(params) ? params : ({} as Record<string, unknown>);
    const event = isMessage && value.method !== 'event' ? undefined : eventOf(given, file, line);
    if (!event) {
      ignored++;
      continue;
    }
    const resumed = event.kind === 'approval-resolved' ? awaiting.get(event.call_id) : undefined;
    const earlier =
      event.kind === 'started' || event.kind === 'refused' ? undefined : (byId.get(run_id) ?? resumed);
    earlier?.push({ line, event });
    const run: Run = earlier ?? [{ line, event }];
    if (!earlier) runs.push(run);
    byId.set(run_id, run);
    if (event.kind === 'approval-required') awaiting.set(event.call_id, run);
  }
  if (runs.length > 0) return { runs, ignored };
  const remedy = 'Record some with: harness run PROMPT --json > events.jsonl';
  throw new InputError({ code: 'no-events', file, cause: 'the file holds no event of a run', remedy });
}
