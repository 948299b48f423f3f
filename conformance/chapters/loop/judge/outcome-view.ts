// A run, in the terms of a fixture's `then`.

import type { Outcome, RunResult } from '../../../../schemas/generated/index.js';
import { isRecord } from '../../../../schemas/load/canonical.js';
import { formatPath, type Path } from '../../../../schemas/load/explain.js';
import type { Finding } from '../../kit/driver.js';
import { unmet } from '../../kit/expectation.js';
import { matches } from '../../kit/pattern.js';
import { exchangesOf, type Observation, observed, type RunRecord } from '../case/observation.js';

function askedFor(seen: Observation): string[] {
  if (seen.kind === 'model-request') return [`model ${seen.exchange.child ?? ''}`.trim()];
  if (seen.kind === 'tool-call') return [`run ${seen.params.name}`];
  if (seen.kind === 'approval-request') return [`ask ${seen.params.name}`];
  return seen.kind === 'hook-call' ? [`${seen.params.point} ${seen.params.call?.name ?? ''}`.trim()] : [];
}

function mostAtOnce({ observations }: RunRecord): number {
  let open = 0;
  let most = 0;
  for (const { kind } of observations) {
    open += Number(kind === 'tool-call') - Number(kind === 'tool-result');
    most = Math.max(most, open);
  }
  return most;
}

function viewOf(
  record: RunRecord,
  result: RunResult,
): Record<Exclude<keyof Outcome, 'one_of' | 'charge' | 'if_declared'>, unknown> {
  const calls = observed(record, 'tool-call').map(({ params }) => params);
  const approvals = observed(record, 'approval-request').map(({ params, disk }) => ({ ...params, disk }));
  return {
    stop: result.stop,
    output: result.output,
    turns: result.turns,
    usage: result.usage,
    cost: result.cost,
    requests: exchangesOf(record).length,
    ran: calls.map(({ name }) => name),
    calls: calls.map((call) => ({
      tool: call.name,
      arguments: call.arguments,
      time_left_ms: call.time_left_ms,
    })),
    most_at_once: mostAtOnce(record),
    asked: approvals.map(({ name }) => name),
    approvals: approvals.map((asked) => ({
      tool: asked.name,
      arguments: asked.arguments,
      risk: asked.risk,
      ...asked.disk,
    })),
    hooks: observed(record, 'hook-call').map(({ params: { hook, point, call, outcome, text } }) => ({
      hook,
      point,
      outcome,
      text,
      tool: call?.name,
      arguments: call?.arguments,
    })),
    order: record.observations.flatMap(askedFor),
    events: observed(record, 'event').map(({ event }) => event),
    files: record.disk?.files,
    changed: record.disk?.changed,
    hung_up: record.hungUp,
    elapsed_ms: Math.ceil(record.elapsedMs ?? 0),
  };
}

export function unmetOutcome(record: RunRecord, result: RunResult): Finding[] {
  const view: Readonly<Record<string, unknown>> = viewOf(record, result);

  function checkKey(key: string, pattern: unknown, path: Path): Finding[] {
    if (key === 'stop' && !(isRecord(pattern) && 'kind' in pattern))
      return unmet(pattern, result.stop.kind, path);
    const isUnordered = (key === 'ran' || key === 'asked') && Array.isArray(pattern);
    return isUnordered && matches({ in_any_order: pattern }, view[key])
      ? []
      : unmet(pattern, view[key], path);
  }

  function checkOptions(options: readonly Outcome[], path: Path): Finding[] {
    const misses = options.map((option, index) => check(option, [...path, index]));
    const [nearest = []] = misses.sort((one, other) => one.length - other.length);
    const preface = `none of the legal outcomes under ${formatPath(path)} holds; in the nearest`;
    return nearest.map((finding) => ({ ...finding, message: `${preface}, ${finding.message}` }));
  }

  function check({ charge = {}, ...outcome }: Outcome, path: Path): Finding[] {
    return Object.entries(outcome).flatMap(([key, pattern]) => {
      const here = [...path, key];
      const findings =
        key === 'one_of' ? checkOptions(outcome.one_of ?? [], here) : checkKey(key, pattern, here);
      return findings.map((finding) => ({ ...finding, requirement: finding.requirement ?? charge[key] }));
    });
  }

  return check(record.plan.then, [...record.plan.path, 'then']);
}
