// A thought signature carries a turn's reasoning. The thoughts that a client is shown are only a summary.
import type { Inspection } from '../../kit/inspection.js';
import type { Reasoning, Signer } from '../../kit/signer.js';
import { rules } from './catalogue.js';
import { type Content, isCall, isResult, type PlacedPart } from './contents.js';
import { field } from './proto-json.js';

/** How the real signature starts that LangChain sends wherever it has none. We cannot check one from another conversation. */
const LANGCHAIN_STAND_IN = 'ErYCCrMCAdHtim9kOoOkrPiCNVsmlpMIKd7ZMxgiFbVQ';
/** The documented values that turn the check off. Clients send them as they are, or in base64. */
const DUMMIES = ['skip_thought_signature_validator', 'context_engineering_is_the_way_to_go'];
const NEEDS_NO_SIGNATURE = /^(gemma|gemini-[12]\b)/;

export const signatureOf = (reasoning: readonly Reasoning[], signer: Signer): string =>
  signer.seal('gemini', { text: JSON.stringify(reasoning), redacted: false });

/** Gives nothing unless the part has a signature of this server, in either base64 alphabet. */
export function reasoningIn({ part }: PlacedPart, signer: Signer): Reasoning[] | undefined {
  const signature = field(part, 'thoughtSignature');
  const sealed =
    typeof signature === 'string' &&
    signer.unseal('gemini', Buffer.from(signature, 'base64').toString('base64'));
  return sealed ? JSON.parse(sealed.text) : undefined;
}

/** Only the current turn is verified: all that follows the last user content that holds more than results. */
export function checkSignatures(
  inspection: Inspection,
  contents: readonly Content[],
  model: string,
  signer: Signer,
): void {
  const lastPrompt = contents.findLastIndex(({ role, parts }) => role === 'user' && !parts.every(isResult));
  contents.forEach(({ parts }, index) => {
    const firstCall = parts.find(isCall);
    for (const placed of parts) {
      const path = `${placed.path}.thought_signature`;
      const signature = inspection.string(field(placed.part, 'thoughtSignature') ?? '', path, 'WIRE-5');
      if (!/^[\w+/-]*={0,2}$/.test(signature)) {
        inspection.refuse(
          rules.signatureNotBase64,
          path,
          `Invalid value at '${path}' (TYPE_BYTES), Base64 decoding failed`,
        );
      } else if (index > lastPrompt && !NEEDS_NO_SIGNATURE.test(model)) {
        const isDummy =
          DUMMIES.includes(signature) || DUMMIES.includes(Buffer.from(signature, 'base64').toString());
        if (!signature && placed === firstCall) {
          inspection.refuse(
            rules.missingSignature,
            placed.path,
            'Function call is missing a thought_signature in functionCall parts.',
          );
        } else if (
          signature &&
          !isDummy &&
          !signature.startsWith(LANGCHAIN_STAND_IN) &&
          !reasoningIn(placed, signer)
        ) {
          inspection.refuse(rules.alteredSignature, path, 'Corrupted thought signature.');
        }
      }
    }
  });
}
