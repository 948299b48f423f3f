import type { CaseResult, Failure, InitializeResult } from '../../schemas/generated/index.js';
import { packageRoot } from '../../schemas/package-info.js';
import { requirementOf } from '../../spec/catalogue.js';
import type { Case, Finding, Fixture } from '../suite/driver.js';
import { pathFrom } from '../suite/load-suite.js';
import type { Verdict } from './play-case.js';

export function declaredBy({
  supported,
  unsupported = {},
}: InitializeResult): (capability: string) => boolean {
  const claimed = new Set(supported);
  return (capability) =>
    capability === 'core' || (claimed.has(capability) && !Object.hasOwn(unsupported, capability));
}

export function skipReason(
  { needs }: Case,
  declaration: InitializeResult,
  declares: (id: string) => boolean,
): string | undefined {
  const missing = needs.find((capability) => !declares(capability));
  return missing && `${missing}: ${declaration.unsupported?.[missing] ?? 'not declared'}`;
}

export function unplayedResult(
  { fixture, wire }: Case,
  status: 'skipped' | 'errored',
  reason?: string,
): CaseResult {
  const { id, title, capability, requirements } = fixture.value;
  const isOwn = !pathFrom(`${packageRoot}/fixtures`, fixture.file).startsWith('/');
  const file = isOwn ? pathFrom(packageRoot, fixture.file) : fixture.file;
  return { id, wire, title, file, capability, requirements, status, duration_ms: 0, failures: [], reason };
}

function failureOf(fixture: Fixture, { requirement, path, ...finding }: Finding): Failure {
  const { id, statement } = requirementOf(requirement ?? fixture.value.requirements[0] ?? '');
  return { requirement: id, statement, ...finding, line: fixture.lineOf(path ?? ['id']) };
}

export function playedResult(played: Case, verdict: Verdict): CaseResult {
  const { fault, stderr, durationMs } = verdict;
  const common = { ...unplayedResult(played, 'errored', fault?.message), duration_ms: durationMs };
  const evidence = { stderr, timeline: [...verdict.timeline] };
  if (fault) return { ...common, ...evidence };
  if (verdict.findings.length === 0) return { ...common, status: 'passed' };
  const distinct = new Map(verdict.findings.map((finding) => [JSON.stringify(finding), finding]));
  const failures = [...distinct.values()].map((finding) => failureOf(played.fixture, finding));
  return { ...common, status: 'failed', failures, ...evidence, path: [...verdict.transitions] };
}
