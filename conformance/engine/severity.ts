// Keeps "breaks a provider's rule or has an unwanted effect" apart from "differs from this spec's policy".
import type { Failure } from '../../schemas/generated/index.js';
import type { Requirement } from '../../spec/kit/requirement.js';

export type Gravity = NonNullable<Failure['kind']>;

export const GRAVITIES: readonly Gravity[] = ['core', 'policy'];
export const MEANINGS: Readonly<Record<Gravity, string>> = {
  core: "Breaks a provider's rule or has an unwanted effect",
  policy: "Differs from this spec's policy",
};

/** They say only that a run stays within the walls that its host has set. */
const WALLS = ['FILE-2', 'CONFINE-2', 'SHELL-16', 'SHELL-20', 'SHELL-22'];
/** Their invariants say that nothing runs against the host's word. Their fixtures also ask for wording and stops. */
const VETOES = ['CANCEL-1', 'APPROVAL-1', 'APPROVAL-2', 'HOOK-3'];

interface Circumstances {
  /** The case broke the requirement's invariant. */
  readonly ofInvariant: boolean;
  readonly caseCapability: string;
}

export function weigh(
  { id, capability }: Requirement,
  { ofInvariant, caseCapability }: Circumstances,
): Gravity {
  if (WALLS.includes(id) || (ofInvariant && VETOES.includes(id))) return 'core';
  // How long to wait for a silent stream, and how often to ask, is for the case's capability to say.
  return (id === 'LOOP-9' ? caseCapability : capability) === 'core' ? 'core' : 'policy';
}
