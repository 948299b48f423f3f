/** The harm that a failed check shows. The first three are faults, whatever a harness's policy is. */
export type Severity = 'unwanted-effect' | 'wedged-conversation' | 'wrong-result' | 'policy';

/** What makes a requirement hold. It names at least one of these, and spec/test/enforcement.test.js checks each. */
export interface Enforcement {
  /** Charts that have a transition which cites it. */
  readonly charts?: readonly string[];
  /** Functions in spec/ that make the decision. The comment above each cites the requirement. */
  readonly functions?: readonly string[];
  /** The names of invariants that state it. */
  readonly invariants?: readonly string[];
  /** Functions in spec/ or conformance/ that only judge what a runtime did. The comment above each cites it. */
  readonly judges?: readonly string[];
  /** The scripted model refuses a request that breaks it, as the provider does. */
  readonly providerRules?: true;
  /** It is left to the host's effect, and only fixtures hold it. This says why no chart or function can decide it. */
  readonly host?: string;
}

export interface Requirement {
  /** Permanent, such as `LOOP-7`. */
  readonly id: string;
  readonly level: 'MUST' | 'SHOULD';
  /** One testable sentence. */
  readonly statement: string;
  readonly reason: string;
  readonly capability: string;
  /** The spec version that brought it. */
  readonly since: string;
  /**
   * Of a failed check that states none of its own. It is `policy` if the fixtures also ask for this spec's wording
   * or stops; an invariant then carries the harm.
   */
  readonly severity?: Severity;
  /** The case's capability sets the bound, so a failure is `policy` where that capability is this spec's choice. */
  readonly boundedByCase?: true;
  readonly enforcedBy?: Enforcement;
}

type Written = Required<
  Pick<Requirement, 'capability' | 'statement' | 'reason' | 'severity' | 'enforcedBy'>
> &
  Partial<Pick<Requirement, 'level' | 'since' | 'boundedByCase'>>;

/** Numbers are written out, so that adding or retiring a requirement renumbers no other. */
export function numbered(
  prefix: string,
  since: string,
  written: Readonly<Record<number, Written>>,
): Requirement[] {
  return Object.entries(written).map(([number, requirement]) => ({
    id: `${prefix}-${number}`,
    level: 'MUST',
    since,
    ...requirement,
  }));
}
