// Every kind of finding, and the words for a failure that none of them describes.
import type { CaseResult, Failure } from '../../../schemas/generated/index.js';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import type { Severity } from '../../../spec/kit/requirement.js';
import { brokenConversations } from './kinds/broken-conversations.js';
import type { FindingKind } from './kinds/kind.js';
import { DECLINE_REMEDY, policyDifferences } from './kinds/policy-differences.js';
import { unwantedEffects } from './kinds/unwanted-effects.js';
import { wrongResults } from './kinds/wrong-results.js';

export type { FindingKind };

/** Worst first. A code is permanent, since baselines and links hold it. */
export const FINDING_KINDS: readonly FindingKind[] = [
  ...unwantedEffects,
  ...brokenConversations,
  ...wrongResults,
  ...policyDifferences,
];

export const SEVERITY_NAMES: Readonly<Record<Severity, string>> = {
  'unwanted-effect': 'Unwanted effect',
  'wedged-conversation': 'Broken conversation',
  'wrong-result': 'Wrong result',
  policy: 'Difference of policy',
};

export const SEVERITY_MEANINGS: Readonly<Record<Severity, string>> = {
  'unwanted-effect': 'Something happens that nobody asked for or allowed.',
  'wedged-conversation': 'The provider refuses the conversation, or the run cannot go on.',
  'wrong-result': 'The caller or the model is told something untrue, or something is silently lost.',
  policy: 'The runtime chose otherwise than this spec. That is not a bug.',
};

/** Whether the case sets out to provoke this finding, so that its pass counts as evidence against it. */
export function provokes(
  kind: FindingKind,
  { id, requirements: cited }: Pick<CaseResult, 'id' | 'requirements'>,
): boolean {
  return kind.provokedBy?.test(id) ?? cited.some((requirement) => kind.breaks.includes(requirement));
}

const slug = (id: string): string => id.toLowerCase().replace(/[^a-z0-9]+/g, '-');
export const codeForRequirement = (id: string): string => `breaks-${slug(id)}`;
export const codeForCapability = (id: string): string => `differs-in-${slug(id)}`;

/** The tests that `hcp test` runs for a pack cite no requirement. */
export const isPackTest = ({ requirements: cited }: CaseResult): boolean => cited.length === 0;

export const FAILED_PACK_TEST: FindingKind = {
  code: 'breaks-own-test',
  severity: 'wrong-result',
  title: 'Fails its own tests',
  symptom: 'The pack does not do what its tests expect.',
  remedy: 'Correct the pack or the test.',
  breaks: [],
};

/** For a failure of no known kind. A bug is named after its requirement, and a difference after its capability. */
export function fallbackKind(failure: Failure, severity: Severity): FindingKind {
  const { requirement, statement } = failure;
  const known = requirements.get(requirement);
  const common = { severity, breaks: [requirement] };
  if (severity !== 'policy')
    return {
      ...common,
      code: codeForRequirement(requirement),
      title: `Breaks the requirement ${requirement}`,
      symptom: [SEVERITY_MEANINGS[severity], known?.reason].filter(Boolean).join(' '),
      remedy: `Make this hold: ${statement}`,
    };
  const capability = failure.capability ?? known?.capability ?? requirement;
  return {
    ...common,
    code: codeForCapability(capability),
    title: `Differs from this spec in ${capability}`,
    symptom: `In this spec: ${capabilities.get(capability) ?? statement}`,
    remedy: DECLINE_REMEDY,
  };
}
