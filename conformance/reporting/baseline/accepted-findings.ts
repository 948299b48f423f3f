// Findings that a baseline accepts by their code, in the cases that it lists and no others.
import type { AcceptedCase, AcceptedFinding, CaseResult, Report } from '../../../schemas/generated/index.js';
import { requirements } from '../../../spec/catalogue.js';
import { caseName, inNaturalOrder } from '../../engine/case-result.js';
import { isNewer } from '../../engine/select.js';
import { FINDING_KINDS } from '../findings/catalogue.js';
import { groupBy } from '../results/summary.js';

const keyOf = (code: string | undefined, listed: AcceptedCase): string => `${code} ${caseName(listed)}`;

export function acceptance(
  accepted: readonly AcceptedFinding[],
): (code: string | undefined, result: CaseResult) => boolean {
  const keys = new Set(accepted.flatMap(({ code, cases }) => cases.map((listed) => keyOf(code, listed))));
  return (code, result) => keys.has(keyOf(code, result));
}

/** One entry for each code and one line for each case, in order. Of two reasons, the later is kept. */
export function tidyAccepted(accepted: readonly AcceptedFinding[]): AcceptedFinding[] {
  return [...groupBy(accepted, ({ code }) => code.toLowerCase())]
    .sort(([one], [other]) => inNaturalOrder(one, other))
    .map(([code, entries]) => {
      const typed = entries
        .flatMap(({ cases }) => cases)
        .map((listed) => ({ ...listed, id: listed.id.toLowerCase() }));
      const cases = [...groupBy(typed, caseName)]
        .sort(([one], [other]) => inNaturalOrder(one, other))
        .map(([, duplicates]) => ({
          id: duplicates[0].id,
          wire: duplicates[0].wire,
          unstable: duplicates.some(({ unstable }) => unstable) || undefined,
        }));
      const { reason } = entries.at(-1) ?? entries[0];
      return { code, reason, link: entries.findLast(({ link }) => link)?.link, cases };
    })
    .filter(({ cases }) => cases.length > 0);
}

export const isPolicyCode = (code: string): boolean =>
  code.startsWith('differs-in-') ||
  FINDING_KINDS.some((kind) => kind.code === code && kind.severity === 'policy');

/** True only if this run could have shown the finding in the case, and nothing says that the case varies. */
export function isGone(
  code: string,
  listed: AcceptedCase,
  result: CaseResult | undefined,
  { suite }: Report,
): boolean {
  if (!result || listed.unstable || result.unstable) return false;
  const ids = FINDING_KINDS.find((kind) => kind.code === code)?.breaks ?? [
    code.replace('breaks-', '').toUpperCase(),
  ];
  const mayBeLeftOut = ids.some((id) => isNewer(requirements.get(id)?.since ?? '1.0', suite.spec_version));
  return !mayBeLeftOut && !result.failures.some(({ finding }) => finding === code);
}
