import type { CaseResult, ReportCoverage, ReportTally } from '../../schemas/generated/index.js';
import { requirements } from '../../spec/catalogue.js';
import { brokenBy, inNaturalOrder, wasJudged } from './case-result.js';
import { isNewer } from './select.js';

function tallyOf(all: readonly string[], reached: ReadonlySet<string>): ReportTally {
  const ids = [...new Set(all)].sort(inNaturalOrder);
  return { covered: ids.filter((id) => reached.has(id)), missed: ids.filter((id) => !reached.has(id)) };
}

export async function coverageOf(
  results: readonly CaseResult[],
  taken: ReadonlySet<string>,
  specVersion: string | undefined,
): Promise<ReportCoverage> {
  const [{ charts }, { transitionsOf }] = await Promise.all([
    import('../../spec/charts.js'),
    import('../../spec/kit/define.js'),
  ]);
  const transitions = charts.flatMap(({ config }) => transitionsOf(config)).map(({ id }) => id);
  const inForce = [...requirements.values()].flatMap(({ id, since }) =>
    isNewer(since, specVersion) ? [] : id,
  );
  const judged = results.filter(wasJudged).flatMap((result) => [...result.requirements, ...brokenBy(result)]);
  return { transitions: tallyOf(transitions, taken), requirements: tallyOf(inForce, new Set(judged)) };
}

export function joinCoverage(parts: readonly ReportCoverage[]): ReportCoverage {
  const join = (tallies: readonly ReportTally[]): ReportTally =>
    tallyOf(
      tallies.flatMap(({ covered, missed }) => [...covered, ...missed]),
      new Set(tallies.flatMap(({ covered }) => covered)),
    );
  return {
    transitions: join(parts.map((part) => part.transitions)),
    requirements: join(parts.map((part) => part.requirements)),
  };
}
