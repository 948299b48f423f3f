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
}

type Written = Pick<Requirement, 'capability' | 'statement' | 'reason'> &
  Partial<Pick<Requirement, 'level' | 'since'>>;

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
