// `conformance verify`: a verdict on each run of a log.
import { readText } from '../../../schemas/load/read-text.js';
import { printJson } from '../../cli/common/options.js';
import { brief } from '../../chapters/kit/expectation.js';
import { childRuns } from './children.js';
import type { Known } from './evidence.js';
import { type Run, readLog } from './read-log.js';
import { type Forbidden, firstForbidden } from './replay-events.js';

export interface VerifyFlags {
  readonly maxTurns?: number;
  readonly maxInputTokens?: number;
  readonly maxOutputTokens?: number;
  readonly maxCostMicroUsd?: number;
  readonly maxRetries?: number;
  readonly needsApproval?: readonly string[];
  readonly json?: boolean;
}

export interface RunVerdict {
  readonly first_line: number;
  readonly last_line: number;
  readonly status: 'allowed' | 'forbidden' | 'unfinished';
  /** How an allowed run ended. */
  readonly stop?: string;
  readonly forbidden?: Forbidden;
}

const MAX_LOG_BYTES = 64 * 1024 * 1024;
const MAX_ALTERNATIVES = 8;
const CAVEAT =
  'This judges only what the runtime reported. To see what it really does, use "conformance run".';

function verdictOn(run: Run, known: Known, parent?: Run): RunVerdict {
  const { line, event } = run.at(-1) ?? run[0];
  const span = { first_line: run[0].line, last_line: line };
  const forbidden = firstForbidden(run, known);
  if (forbidden) return { ...span, status: 'forbidden', forbidden };
  if (event.kind === 'finished') return { ...span, status: 'allowed', stop: event.stop.kind };
  if (event.kind === 'refused') return { ...span, status: 'allowed', stop: 'refused' };
  // An interrupted parent does not wait to relay its child's ending.
  const last = parent?.at(-1)?.event;
  if (last?.kind === 'finished' && ['cancelled', 'deadline'].includes(last.stop.kind))
    return { ...span, status: 'allowed', stop: last.stop.kind };
  if (event.kind === 'approval-required') return { ...span, status: 'allowed', stop: 'awaiting-approval' };
  return { ...span, status: 'unfinished' };
}

export function verify(
  text: string,
  file: string,
  known: Known = {},
): { runs: RunVerdict[]; ignored_lines: number } {
  const { runs, ignored } = readLog(text, file);
  const verdicts = runs.flatMap((run) => [
    verdictOn(run, known),
    // A child's ceilings are its share of the parent's.
    ...childRuns(run).map((child) => verdictOn(child, { ...known, limits: {} }, run)),
  ]);
  return { runs: verdicts, ignored_lines: ignored };
}

const inWords = ({ kind, ...fields }: { readonly kind: string }): string =>
  Object.keys(fields).length > 0 ? `${kind} ${brief(fields, 200)}` : kind;

function describe({ first_line, last_line, stop, forbidden }: RunVerdict, file: string): string {
  if (stop) return `${file}:${first_line}-${last_line}: the charts allow this run, which ends ${stop}`;
  if (!forbidden)
    return `${file}:${first_line}-${last_line}: the charts allow this run so far, but it has no ending (EVENT-1)`;
  const { line, event, allowed } = forbidden;
  const head = `${file}:${line}: the spec forbids ${inWords(event)}`;
  if (allowed.length === 0) return `${head}\n  The run had already ended (LOOP-10).`;
  const shown = allowed.slice(0, MAX_ALTERNATIVES).map((report) => `    ${inWords(report)}`);
  const rest = allowed.length > shown.length ? [`    and ${allowed.length - shown.length} more`] : [];
  const hint =
    line === first_line ? ['  If this run was resumed, put the events of its first part before these.'] : [];
  return [head, '  The next step in the charts is one of these (LOOP-18):', ...shown, ...rest, ...hint].join(
    '\n',
  );
}

export function verifyAction(file: string, flags: VerifyFlags): void {
  const ceilings = Object.entries({
    max_turns: flags.maxTurns,
    max_input_tokens: flags.maxInputTokens,
    max_output_tokens: flags.maxOutputTokens,
    max_cost_micro_usd: flags.maxCostMicroUsd,
  });
  const limits = Object.fromEntries(ceilings.filter(([, limit]) => limit !== undefined));
  const known = { limits, max_retries: flags.maxRetries, guarded: flags.needsApproval };
  const { runs, ignored_lines } = verify(readText(file, MAX_LOG_BYTES), file, known);
  const conforms = runs.every(({ status }) => status === 'allowed');
  process.exitCode = conforms ? 0 : 1;
  const skipped = ignored_lines > 0 ? [`Lines that hold no step of a run: ${ignored_lines}.`] : [];
  if (flags.json) printJson({ version: 1, conforms, runs, ignored_lines, caveat: CAVEAT });
  else console.log([...runs.map((run) => describe(run, file)), '', ...skipped, CAVEAT].join('\n'));
}
