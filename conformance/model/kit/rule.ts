// A provider's rule as data: what it breaks, how to mend it, and why we believe that the provider has it.
export type WireRequirement = `WIRE-${1 | 2 | 3 | 4 | 5 | 6 | 7}`;

export interface Evidence {
  /** `contested`: reports disagree, or it depends on the model or the host. Only a script that asks for it gets it. */
  readonly kind: 'recorded' | 'quoted-error' | 'sdk-types' | 'contested';
  readonly source: string;
  /** A month, such as `2026-07`. */
  readonly date: string;
  /** Whether that is the month of the source itself, or only the one in which it was read. */
  readonly dateOf: 'source' | 'reading';
}

export interface Rule {
  readonly id: string;
  readonly requirement: WireRequirement;
  readonly remedy: string;
  readonly evidence: Evidence;
  /** The version of the spec that brought it, if not the first. */
  readonly since?: string;
  /** It concerns what this server signed or stored, so it says nothing of a request to the real provider. */
  readonly needsState?: true;
}

const LAST_READ = '2026-12';

/** A source such as `owner/repository#12` is a GitHub issue or pull request. */
const evidenceOf =
  (kind: Evidence['kind']) =>
  (source: string, date?: string): Evidence => ({
    kind,
    source: source.replace(/^([\w.-]+\/[\w.-]+)#(\d+)/, 'https://github.com/$1/issues/$2'),
    date: date ?? LAST_READ,
    dateOf: date ? 'source' : 'reading',
  });

export const recorded = evidenceOf('recorded');
export const quoted = evidenceOf('quoted-error');
export const sdkTypes = evidenceOf('sdk-types');
export const contested = evidenceOf('contested');
export const QUOTED_WITHOUT_LINK = quoted("public reports, which a search for the error's words finds");

/** A rule of a wire's catalogue, which the readable spec prints. */
export interface StatedRule extends Rule {
  /** One sentence that says which requests the rule refuses. */
  readonly refusedWhen: string;
}

/** Gives each rule its id: the prefix, and its name in kebab case. */
export function rulesOf<Name extends string>(
  prefix: string,
  written: Record<Name, Omit<StatedRule, 'id'>>,
  since?: string,
): Readonly<Record<Name, StatedRule>> {
  const rules = Object.entries<Omit<StatedRule, 'id'>>(written).map(([name, rule]) => {
    const id = `${prefix}/${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return [name, { id, since, ...rule }];
  });
  return Object.fromEntries(rules);
}

export function describeEvidence({ kind, source, date, dateOf }: Evidence): string {
  return `${kind.replace('-', ' ').replace('sdk', 'SDK')}, ${dateOf === 'reading' ? 'read ' : ''}${date}: ${source}`;
}

/** The rules that every wire has. */
export const commonRules = rulesOf('request', {
  notJson: {
    requirement: 'WIRE-7',
    refusedWhen: 'The body is not one JSON object in UTF-8.',
    remedy: 'Send one JSON object, in UTF-8.',
    evidence: sdkTypes("the request types of the provider's SDK"),
  },
  tooLarge: {
    requirement: 'WIRE-4',
    refusedWhen: 'The body is over 32 MiB.',
    remedy: 'Shorten the history, or leave out large attachments.',
    evidence: quoted('vercel/ai#9632, for Messages'),
  },
  wrongType: {
    requirement: 'WIRE-7',
    refusedWhen: 'A required field is missing, or a field has the wrong type or range.',
    remedy: 'Give the field, with the type that the error names.',
    evidence: sdkTypes("the request types of the provider's SDK"),
  },
});
