import type { PackCode, PackFault, PackGrant, PackInvoker } from '../../schemas/generated/index.js';
import { type Diagnostic, formatDiagnostic } from '../../schemas/load/diagnostic.js';
import { suggest } from '../../schemas/load/suggest.js';
import { OWNER } from '../../schemas/packs/pack.js';

export const formatFault = (fault: PackFault): string => formatDiagnostic({ ...fault, cause: fault.message });

/** A request about a pack was refused. Nothing has changed. */
export class PackError extends Error {
  override readonly name = 'PackError';

  constructor(
    readonly fault: PackFault,
    /** What lint found, if the code is `invalid-pack`. */
    readonly problems: readonly Diagnostic[] = [],
  ) {
    super(formatFault(fault));
  }
}

/** The details of a request that a refusal's message may name. */
export interface RefusalContext {
  readonly id: string;
  readonly principal: string;
  /** The command or trigger, and those that exist. */
  readonly name?: string;
  readonly names?: readonly string[];
  /** Absent if only the owner may do this. */
  readonly grant?: PackGrant;
  readonly invoker?: PackInvoker;
  readonly unbound?: readonly string[];
  readonly program?: string;
  readonly sandboxReason?: string;
}

export function faultOf(code: PackCode, known: RefusalContext): PackFault {
  const { id, principal, name = '', names = [], grant, unbound = [], program, sandboxReason } = known;
  const flag = (option: string): string => (principal === OWNER ? '' : ` ${option} ${principal}`);
  const words: Partial<Record<PackCode, readonly [message: string, remedy?: string]>> = {
    'unknown-pack': [`no pack "${id}" is installed`, 'See the installed ones with: hcp list'],
    'unknown-command': [`${id} has no "${name}"`, suggest(name, names)],
    changed: [
      `the files of ${id} have changed since they were authorised`,
      'Install it again, or repeat the call if it was just upgraded.',
    ],
    disabled: [`${id} is disabled`, `Run: hcp enable ${id}`],
    'no-grant': grant
      ? [
          `${principal} has no ${grant} grant on ${id}`,
          `The owner can run: hcp grant ${id} ${grant}${flag('--to')}`,
        ]
      : ['only the owner can grant or revoke', 'Ask the owner.'],
    'no-binding': [
      `${id} has no binding for ${unbound.join(', ')}`,
      `Give the secret on stdin to: hcp bind ${id} ${unbound[0]}${flag('--as')}`,
    ],
    'no-program': [`the program ${program} was not found`, 'Install it, or put its folder on PATH.'],
    'no-sandbox': [
      `${id} cannot be confined`,
      `${sandboxReason} To run it without a sandbox, pass --unconfined.`,
    ],
    'land-exceeded': [
      `the result of ${name} may not reach this audience`,
      'Ask where fewer people will see it.',
    ],
    'no-confirmer': [
      `${name} needs confirmation, and there is nobody to ask`,
      known.invoker === 'terminal'
        ? 'Run it where a person can answer, or confirm it with --yes.'
        : `Use a host that can ask a person, or have them run: hcp exec ${id} ${name}${flag('--as')}`,
    ],
    'not-confirmed': [`${name} was not confirmed`],
    'bad-signature': [
      'the signature does not match the body, or its time is too far from now',
      'Sign the exact body with HMAC-SHA256 and the bound secret.',
    ],
    'inbox-full': [
      `the inbox of ${id} is full, so newer events wait at their source`,
      `Make room with: hcp inbox --ack ID...${flag('--as')}`,
    ],
  };
  const [message, remedy] = words[code] ?? [code];
  return { code, message, ...(remedy && { remedy }) };
}

export const invalid = (message: string, remedy?: string): PackError =>
  new PackError({ code: 'invalid-input', message, ...(remedy && { remedy }) });
