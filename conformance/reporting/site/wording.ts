// What the matrix says, in the same words on every page and in Markdown.
import { isBug } from '../findings/findings.js';
import { counted } from '../results/text.js';
import type { Cell, Matrix, State } from './harms.js';
import { isPartial, type Runtime } from './runtimes.js';

export const STATE_NAMES: Readonly<Record<State, string>> = {
  bug: 'Has the bug',
  differs: 'Differs by policy',
  safe: 'Safe',
  partly: 'Not fully tried',
  untried: 'Not tried',
};

export const LEGEND: readonly (readonly [State, label: string, meaning: string])[] = [
  ['bug', 'Bug', 'a test showed the harm'],
  ['safe', 'Safe', 'it passed the tests that show it'],
  ['partly', '3/5', 'not fully tried: 3 of its 5 tests passed, and none showed it'],
  ['untried', '–', 'not tried'],
  ['differs', 'Differs', 'by policy, which is no bug'],
];

export const SCRIPTED = 'The model was scripted. No live provider was called.';

export const SAFE_RULE =
  'A runtime is safe from a harm if it passed every fixture in which any runtime showed that harm, and every other fixture for it that needs only features that it declares. If no runtime showed the harm, it must pass all of them.';

export const NO_RANKING =
  'A runtime that is judged on more fixtures has more chances to show a bug, so these counts are no ranking.';

export function labelOf({ state, passed, total }: Cell): string {
  return state === 'partly' ? `${passed}/${total}` : (LEGEND.find(([one]) => one === state)?.[1] ?? '');
}

export function explanationOf({ state, finding, passed, total, gaps }: Cell): string {
  if (finding) return `It showed in ${counted(finding.results.length, 'case')}.`;
  if (total === 0) return 'Its fixtures need a wire on which this runtime was not judged.';
  const reasons = gaps.map(([reason, count]) => ` ${count} ${reason}`).join(';');
  const excuse = ' Those are for features that it does not declare, and showed the harm in no runtime.';
  return `${passed} of ${counted(total, 'fixture')} passed${reasons && `;${reasons}`}.${state === 'safe' && reasons ? excuse : ''}`;
}

export const bugsOf = ({ findings }: Runtime): number => findings.filter(isBug).length;

export const shareOf = ({ judged }: Runtime, { fixtures }: Matrix): string =>
  `${Math.round((100 * judged) / fixtures)}%`;

export function coverageOf(runtime: Runtime, matrix: Matrix): string {
  const selection = runtime.report.quick ? ', quick selection only' : ', part of the suite only';
  return `${runtime.judged} of ${matrix.fixtures} fixtures (${shareOf(runtime, matrix)})${isPartial(runtime) ? selection : ''}`;
}
