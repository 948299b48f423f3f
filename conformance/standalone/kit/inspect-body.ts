// Applies a wire's rules to a request that was meant for the real provider.
import type { DialectName } from '../../../schemas/generated/index.js';
import { dialects } from '../../../spec/dialects/dialects.js';
import type { Violation } from '../../model/kit/exchange.js';
import { Inspection, type JsonObject } from '../../model/kit/inspection.js';
import type { Prompt } from '../../model/kit/provider-wire.js';
import { commonRules } from '../../model/kit/rule.js';
import { Signer } from '../../model/kit/signer.js';
import { MAX_BODY_BYTES } from '../../model/read-body.js';
import { type Target, wireDescriptions } from '../../model/wires/index.js';

export interface InspectedBody {
  readonly prompt: Prompt;
  readonly faults: readonly Violation[];
  /** How many signatures and stored ids it holds, which only the provider can check. */
  readonly unchecked: number;
}

/** A part of the history is at the provider, and the call of any result may be there. */
const refersToStoredHistory = ({ needsState, requirement }: Violation): boolean =>
  needsState && requirement !== 'WIRE-5';

/** A dialect's rule takes a signature that is not ours for a missing one. `reasoningField` is the field that holds it. */
const isForeignSignature = (
  { rule, place: [, index] }: Violation,
  body: JsonObject,
  reasoningField: string,
): boolean =>
  rule === 'dialect/dropped-reasoning' &&
  JSON.stringify([body.messages].flat()[Number(index)], (_key, value) => value ?? undefined).includes(
    `"${reasoningField}":`,
  );

export async function inspectBody(
  { wire: name, route }: Target,
  body: JsonObject,
  dialect?: DialectName,
): Promise<InspectedBody> {
  const wire = await wireDescriptions[name].load();
  const inspection = new Inspection(
    wire.typeErrorWording,
    body,
    ({ evidence }) => evidence.kind !== 'contested',
  );
  const text = JSON.stringify(body);
  if (Buffer.byteLength(text) > MAX_BODY_BYTES)
    inspection.refuse(commonRules.tooLarge, '', `The request body exceeds ${MAX_BODY_BYTES} bytes.`);
  const { prompt } = wire.open(new Signer(), dialect && dialects[dialect])(body, inspection, text, route);
  const reasoningField = dialect && dialects[dialect].needsBack?.field;
  const violations = inspection.violations.map((violation) =>
    reasoningField && isForeignSignature(violation, body, reasoningField)
      ? { ...violation, needsState: true }
      : violation,
  );
  const isPartial = violations.some(refersToStoredHistory);
  return {
    prompt,
    faults: violations.filter(
      ({ needsState, rule }) => !needsState && !(isPartial && rule.endsWith('/result-without-call')),
    ),
    unchecked: violations.filter(({ needsState }) => needsState).length,
  };
}
