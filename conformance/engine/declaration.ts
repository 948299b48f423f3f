// Reads what a runtime declares. An id is a capability or a requirement, and `ID@WIRE` limits it to one wire.
import type { InitializeResult } from '../../schemas/generated/index.js';
import { suggest } from '../../schemas/load/suggest.js';
import { capabilities, requirements } from '../../spec/catalogue.js';
import type { Case } from '../chapters/kit/driver.js';

export type Declaration = Pick<InitializeResult, 'supported' | 'unsupported'>;

export function splitDeclared(declared: string): { id: string; wire?: string } {
  const [id = '', ...wire] = declared.split('@');
  return wire.length > 0 ? { id, wire: wire.join('@') } : { id };
}

/** The runtime's reason for declining a capability or a requirement, on this wire or on all. */
function reasonAgainst({ unsupported = {} }: Declaration, id: string, wire?: string): string | undefined {
  const key = [`${id}@${wire}`, id].find((candidate) => Object.hasOwn(unsupported, candidate));
  return key === undefined ? undefined : unsupported[key];
}

/** A declaration for one wire overrides the one for all wires. */
export function declaredBy(declaration: Declaration): (capability: string, wire?: string) => boolean {
  const { supported, unsupported = {} } = declaration;
  const claimed = new Set(supported);
  return (capability, wire) => {
    const onWire = `${capability}@${wire}`;
    if (capability === 'core') return true;
    if (claimed.has(onWire)) return !Object.hasOwn(unsupported, onWire);
    return claimed.has(capability) && reasonAgainst(declaration, capability, wire) === undefined;
  };
}

/** The runtime's reason for declining a requirement. One of `core` cannot be declined. */
export function whyDeclined(
  declaration: Declaration,
  requirement: string,
  wire?: string,
): string | undefined {
  const capability = requirements.get(requirement)?.capability ?? 'core';
  return capability === 'core' ? undefined : reasonAgainst(declaration, requirement, wire);
}

export function skipReason({ needs, wire, fixture }: Case, declaration: Declaration): string | undefined {
  const declares = declaredBy(declaration);
  const missing = needs.find((capability) => !declares(capability, wire));
  if (missing) return `${missing}: ${reasonAgainst(declaration, missing, wire) ?? 'not declared'}`;
  const { capability, requirements: cited } = fixture.value;
  const declined = capability === 'core' ? undefined : cited.find((id) => whyDeclined(declaration, id, wire));
  return declined && `${declined}: ${whyDeclined(declaration, declined, wire)}`;
}

export interface DeclarationProblem {
  readonly cause: string;
  readonly remedy?: string;
}

/** What is wrong with an id under `supported` or `unsupported`, if anything. */
export function problemWithDeclared(
  declared: string,
  list: keyof Declaration,
): DeclarationProblem | undefined {
  const { id, wire } = splitDeclared(declared);
  const wires = [...capabilities.keys()].flatMap((name) => /^wire\.(.*)/.exec(name)?.[1] ?? []);
  if (wire !== undefined && !wires.includes(wire))
    return { cause: `the spec has no wire "${wire}"`, remedy: suggest(wire, wires) };
  if (list === 'unsupported' && (id === 'core' || requirements.get(id)?.capability === 'core'))
    return {
      cause: `${id} cannot be declined, as it applies to every harness`,
      remedy: 'Record its failures in a baseline.',
    };
  if (capabilities.has(id) || (list === 'unsupported' && requirements.has(id))) return undefined;
  const capability = requirements.get(id)?.capability;
  if (capability)
    return { cause: `${id} is a requirement`, remedy: `Declare its capability, ${capability}.` };
  const known = [...capabilities.keys(), ...(list === 'unsupported' ? requirements.keys() : [])];
  const remedy = suggest(id, known) ?? 'See the ids with: conformance list --capabilities';
  return { cause: `the spec has no capability "${id}"`, remedy };
}

export const problemsWithDeclaration = ({
  supported,
  unsupported = {},
}: Declaration): DeclarationProblem[] => [
  ...supported.flatMap((id) => problemWithDeclared(id, 'supported') ?? []),
  ...Object.keys(unsupported).flatMap((id) => problemWithDeclared(id, 'unsupported') ?? []),
];

/** The requirements, and the capabilities on one wire, that the runtime excepts from what it declares. */
export function exceptionsIn(declaration: Declaration): string[] {
  return Object.keys(declaration.unsupported ?? {}).filter((declared) => {
    const { id, wire } = splitDeclared(declared);
    const capability = requirements.get(id)?.capability ?? (wire === undefined ? 'core' : id);
    return capability !== 'core' && declaration.supported.some((one) => splitDeclared(one).id === capability);
  });
}
