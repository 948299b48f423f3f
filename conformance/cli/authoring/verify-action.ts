import { readText } from '../../../schemas/load/read-text.js';
import { type KnownOfStore, type StoreVerdict, verifyStoreLog } from '../../authoring/verify/store-logs.js';
import { type RunVerdict, verify } from '../../authoring/verify/verify.js';
import { brief } from '../../chapters/kit/expectation.js';
import { printJson } from '../common/options.js';

export interface VerifyFlags extends KnownOfStore {
  readonly maxTurns?: number;
  readonly maxInputTokens?: number;
  readonly maxOutputTokens?: number;
  readonly maxCostMicroUsd?: number;
  readonly maxRetries?: number;
  readonly needsApproval?: readonly string[];
  readonly json?: boolean;
}

const MAX_LOG_BYTES = 64 * 1024 * 1024;
const MAX_ALTERNATIVES = 8;
const CAVEAT =
  'This judges only what the runtime reported. To see what it really does, use "conformance run".';

const inWords = ({ kind, ...fields }: { readonly kind: string }): string =>
  Object.keys(fields).length > 0 ? `${kind} ${brief(fields, 200)}` : kind;

function describe({ first_line, last_line, stop, forbidden, undecided }: RunVerdict, file: string): string {
  if (undecided)
    return `${file}:${undecided.line}: undecided whether the charts allow this event, because ${undecided.reason}`;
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

function printStoreVerdict(verdict: StoreVerdict, file: string, json: boolean | undefined): void {
  const { records, faults } = verdict;
  process.exitCode = faults.length === 0 ? 0 : 1;
  const lines = faults.map(
    ({ line, status, requirement, message }) => `${file}:${line}: ${status} (${requirement}): ${message}`,
  );
  const total = `${file}: the charts allow ${records - faults.length} of ${records} records`;
  if (json) printJson({ version: 1, conforms: faults.length === 0, ...verdict, caveat: CAVEAT });
  else console.log([...lines, total, '', CAVEAT].join('\n'));
}

export function verifyAction(file: string, flags: VerifyFlags): void {
  const text = readText(file, MAX_LOG_BYTES);
  const ofStore = verifyStoreLog(text, file, flags);
  if (ofStore) {
    printStoreVerdict(ofStore, file, flags.json);
    return;
  }
  const ceilings = Object.entries({
    max_turns: flags.maxTurns,
    max_input_tokens: flags.maxInputTokens,
    max_output_tokens: flags.maxOutputTokens,
    max_cost_micro_usd: flags.maxCostMicroUsd,
  });
  const limits = Object.fromEntries(ceilings.filter(([, limit]) => limit !== undefined));
  const known = { limits, max_retries: flags.maxRetries, guarded: flags.needsApproval };
  const { runs, ignored_lines } = verify(text, file, known);
  const conforms = runs.every(({ status }) => status === 'allowed');
  process.exitCode = conforms ? 0 : 1;
  const skipped = ignored_lines > 0 ? [`Lines that hold no step of a run: ${ignored_lines}.`] : [];
  if (flags.json) printJson({ version: 1, conforms, runs, ignored_lines, caveat: CAVEAT });
  else console.log([...runs.map((run) => describe(run, file)), '', ...skipped, CAVEAT].join('\n'));
}
