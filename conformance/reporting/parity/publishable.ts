// A report as it is committed: every verdict, the evidence of one case for each finding, and nothing of this machine.
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { caseName } from '../../engine/case-result.js';
import { withFindings } from '../findings/findings.js';
import { portableCommand, withoutLocalPaths } from '../results/local-paths.js';
import { clip } from '../results/text.js';

const MAX_TEXT = 400;
const MAX_EVIDENCE_TEXT = 1000;
const MAX_STEPS = 60;

function verdictOf(result: CaseResult): CaseResult {
  const { id, wire, title, file, capability, requirements, status, failures, reason } = result;
  const place = status === 'failed' || status === 'errored' ? { title, file } : {};
  const marks = { unstable: result.unstable, overloaded: result.overloaded };
  return { id, wire, ...place, capability, requirements, status, duration_ms: 0, failures, reason, ...marks };
}

/** Without times and request bodies, which differ in every run. */
function evidenceOf({ timeline, path, rerun }: CaseResult): Partial<CaseResult> {
  const steps = timeline?.map(({ from, text }) => ({ at_ms: 0, from, text }));
  const excess = (steps?.length ?? 0) - MAX_STEPS;
  if (excess > 1)
    steps?.splice(MAX_STEPS / 2, excess, {
      at_ms: 0,
      from: 'host',
      text: `(${excess} steps are left out here)`,
    });
  return { timeline: steps, path, rerun: rerun && portableCommand(rerun) };
}

const json = (value: unknown, maxText: number): string =>
  JSON.stringify(value, (_, node: unknown) =>
    typeof node === 'string' ? clip(withoutLocalPaths(node), maxText) : node,
  );

/** One finding or case a line, so that a change reviews well. */
export function publishable(whole: Report): string {
  const { version, suite, runtime, summary, repeat, quick, settings, findings, ...report } =
    withFindings(whole);
  const started_at = report.started_at?.slice(0, 'YYYY-MM-DD'.length);
  const head = { version, suite, runtime, summary, started_at, settings, repeat, quick, abridged: true };
  const examples = new Set(findings.map(({ example }) => caseName(example)));
  const results = report.results.map((result) =>
    examples.has(caseName(result))
      ? json({ ...verdictOf(result), ...evidenceOf(result) }, MAX_EVIDENCE_TEXT)
      : json(verdictOf(result), MAX_TEXT),
  );
  const list = (lines: readonly string[]): string => `[${lines.map((line) => `\n${line}`).join()}\n]`;
  const found = list(findings.map((finding) => json(finding, MAX_EVIDENCE_TEXT)));
  return `${json(head, MAX_TEXT).slice(0, -1)},"findings":${found},"results":${list(results)}}\n`;
}
