// Judges a portable case: each step by the fixture's expectations, and the whole by the invariants.
import type {
  Barrier,
  PortableFixture,
  PortableGiven,
  PortableStep,
  RunResult,
} from '../../../../schemas/generated/index.js';
import { type Path, summarise } from '../../../../schemas/load/explain.js';
import { checkerFor } from '../../../../schemas/load/user-schema.js';
import type { PortableFact } from '../../../../spec/portable/facts.js';
import { portableInvariants } from '../../../../spec/portable/invariants.js';
import type { Finding, Judgement } from '../../kit/driver.js';
import { breaches } from '../../kit/invariants.js';
import type { CaseRecord } from '../case/case-record.js';
import { type StepEnding, unmetOutcome } from './outcome-view.js';

export function endingOf({ stop, output }: RunResult, { output_schema }: PortableGiven): PortableFact {
  const problems = output_schema ? checkerFor(output_schema)(output ?? null) : [];
  return { kind: 'ended', stop: stop.kind, invalid: problems.length > 0 ? summarise(problems) : undefined };
}

interface UnusedScript {
  readonly unreached: readonly { barrier: Barrier; path: Path }[];
  readonly missed: readonly Finding[];
}

/**
 * A call for which the fixture needs an approval request, but the runtime legally sent none. It may do so for its own
 * tools and MCP tools if it never asks about that tool, and for the runner's risky tools if it asks about nothing at all.
 */
function unaskedCall({ calls, given }: CaseRecord, { unreached }: UnusedScript): string | undefined {
  const awaited = unreached.flatMap(({ barrier }) => (barrier.during === 'approval' && barrier.of) || []);
  return calls.find(({ label, target }) => {
    const tool = given.tools?.[target];
    if (tool) return (tool.risk ?? 'low') !== 'low' && !calls.some((call) => call.asked);
    const isEverAsked = calls.some((call) => call.target === target && call.asked);
    return !isEverAsked && (awaited.includes(label) || given.denied?.includes(label));
  })?.label;
}

/** A run may fail before its first request, such as for a broken MCP server, but not before it has tried anything. */
function didNothing({ record: { facts, requests, reachedServer }, result }: StepEnding): boolean {
  if (result?.stop.kind !== 'completed') return requests.length === 0 && !reachedServer;
  const sincePrompt = facts.slice(facts.findLastIndex(({ kind }) => kind === 'prompted'));
  return !sincePrompt.some(({ kind }) => kind === 'model-asked' || kind === 'summary-asked');
}

export function judgeStep(
  { then = {}, attach }: PortableStep,
  path: Path,
  ending: StepEnding & UnusedScript,
): void {
  const { record, unreached, missed } = ending;
  // A runtime may turn an attachment down itself. A request that was refused for one is judged by IMAGE-3.
  const isRefused = record.facts.some(({ kind }) => kind === 'attachment-refused');
  if (!attach && !isRefused && didNothing(ending))
    record.findings.push({ requirement: 'LOOP-1', path, message: 'the run ended without asking the model' });
  const unasked = unaskedCall(record, ending);
  if (unasked) record.skipped ??= `it does not ask for approval of "${unasked}"`;
  if (unreached.some(({ barrier }) => barrier.during === 'summary'))
    record.skipped ??= 'it asked for no summary at this point';
  // After a refused request nothing else can go as planned, and the refusal says all there is to say.
  if (record.skipped || record.requests.some(({ request }) => request.violations.length > 0)) return;
  record.findings.push(
    ...missed,
    ...unreached.map((left) => ({ path: left.path, message: 'the run never reached this barrier' })),
    ...unmetOutcome(then, ending, [...path, 'then']),
  );
}

/** An invariant applies to the cases of its own capability, whose fixtures keep clear of what is only policy. */
export function judgeCase(
  { capability, needs = [], summaries }: PortableFixture,
  record: CaseRecord,
): Judgement {
  const declares = (id: string): boolean => ['core', capability, ...needs].includes(id);
  const wasSummarised = record.facts.some(({ kind }) => kind === 'summary-asked');
  const findings = [...breaches(portableInvariants, record.facts, { declares }), ...record.findings];
  const missedRefusal =
    findings.length === 0 &&
    Object.values(record.given.attachments ?? {}).some(({ refused }) => refused) &&
    !record.facts.some(({ kind }) => kind === 'attachment-refused');
  const skipped =
    record.skipped ??
    (summaries && !wasSummarised ? 'it asked for no summary' : undefined) ??
    (missedRefusal ? 'it never sent the image that the provider was to refuse' : undefined);
  return { findings, transitions: [], skipped };
}
