// The report of `conformance mutate`, for a person.
import { EQUIVALENTS_FILE, type MutantResult, type MutationReport } from './report.js';

function survivalOf({ fixture, message, played, errored = [], difference }: MutantResult): string[] {
  const shown = (who: string, effects: readonly string[]): string =>
    `only the ${who}: ${effects.join(' ') || 'nothing'}`;
  return [
    played ? `cases played: ${played}` : 'no case makes it act otherwise than the original',
    ...(fixture ? [`only the judge's copy of the spec tells it apart, in ${fixture}: ${message}`] : []),
    ...(errored.length > 0 ? [`could not be judged in ${errored.length} cases, such as ${errored[0]}`] : []),
    ...(difference
      ? [
          `first difference, in environment ${difference.walk}:`,
          ...difference.path.map((line) => `  ${line}`),
          shown('original', difference.original),
          shown('mutant', difference.mutant),
        ]
      : []),
  ];
}

function describeMutant(result: MutantResult): string {
  const { id, status, place, fixture, message = '', reason = '' } = result;
  const details = {
    killed: [fixture ? `${fixture}: ${message}` : message],
    equivalent: [reason],
    survived: survivalOf(result),
  }[status];
  return [`${status}: ${id}${place ? ` (${place})` : ''}`, ...details.map((line) => `    ${line}`)].join(
    '\n',
  );
}

export function describeReport(report: MutationReport, showsAll: boolean): string {
  const { killed, survived, equivalent, killed_by_examples: byExamples, stale, mutants } = report;
  if (mutants.length === 0) return 'There is nothing to alter in what was selected.';
  const score = Math.floor((1000 * killed) / mutants.length) / 10;
  return [
    ...mutants.filter(({ status }) => showsAll || status === 'survived').map(describeMutant),
    ...stale.map((id) => `stale: ${id}\n    It is killed or gone. Remove it from ${EQUIVALENTS_FILE}.`),
    ...(survived > 0
      ? [`Give each survivor a fixture, a worked example, or a reason in ${EQUIVALENTS_FILE}.`]
      : []),
    `${mutants.length} mutant${mutants.length === 1 ? '' : 's'}: ${killed} killed, ${survived} survived, ${equivalent} equivalent\n` +
      `Score: ${score}% of all. Fixtures kill ${killed - byExamples}, and worked examples ${byExamples}.`,
  ].join('\n\n');
}
