// A Gemini answer, whole and as frames. Each frame has the shape of a whole answer.
import type { Part as GeminiPart, GenerateContentResponseUsageMetadata } from '@google/genai';
import type { Usage } from '../../../../schemas/generated/index.js';
import { EventLog } from '../../kit/event-log.js';
import type { Answer } from '../../kit/exchange.js';
import { isObject, parseOr } from '../../kit/inspection.js';
import { opaqueId } from '../../kit/opaque-id.js';
import type { EncodedAnswer } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import { errorBody } from './errors.js';
import { signatureOf } from './signatures.js';

const FINISH_REASONS: Readonly<Record<Answer['finish'], string>> = {
  complete: 'STOP',
  paused: 'STOP',
  'max-tokens': 'MAX_TOKENS',
  'content-filter': 'SAFETY',
  refusal: 'SAFETY',
  'malformed-call': 'MALFORMED_FUNCTION_CALL',
};

/** Arguments that are not an object cannot be sent. The call is left out, and the ending says why. */
function partsOf({ parts, finish }: Answer, showsThoughts: boolean) {
  let ending = finish;
  const sent = parts.flatMap((part): GeminiPart[] => {
    if (part.kind === 'text') return [{ text: part.text }];
    if (part.kind === 'reasoning')
      return showsThoughts && part.text && !part.redacted ? [{ text: part.text, thought: true }] : [];
    if (part.kind !== 'call') return [];
    const args = parseOr(part.arguments, undefined);
    if (isObject(args)) return [{ functionCall: { name: part.name, args, id: part.id || undefined } }];
    if (ending === 'complete') ending = 'malformed-call';
    return [];
  });
  return { sent, ending };
}

/** `share` is the fraction of the output that has been sent, and `reasoningShare` the fraction of that which is reasoning. */
function usageMetadata(
  usage: Usage,
  reasoningShare: number,
  share: number,
): GenerateContentResponseUsageMetadata {
  const output = Math.ceil(usage.output_tokens * share);
  const thoughts = Math.floor(output * reasoningShare);
  return {
    promptTokenCount: usage.input_tokens,
    cachedContentTokenCount: usage.cached_input_tokens,
    candidatesTokenCount: output - thoughts,
    thoughtsTokenCount: thoughts || undefined,
    totalTokenCount: usage.input_tokens + output,
  };
}

export function encodeAnswer(
  answer: Answer,
  modelVersion: string,
  showsThoughts: boolean,
  signer: Signer,
): EncodedAnswer {
  const { sent, ending } = partsOf(answer, showsThoughts);
  const reasoning = answer.parts.flatMap((part) =>
    part.kind === 'reasoning' ? { text: part.text, redacted: !!part.redacted } : [],
  );
  // The first call is signed. An answer without one has its signature on a last part, whose text is empty.
  const thoughtSignature = signatureOf(reasoning, signer);
  const firstCall = sent.find((part) => part.functionCall);
  if (firstCall) firstCall.thoughtSignature = thoughtSignature;
  const closing: GeminiPart[] =
    sent.length === 0 ? [] : [{ text: '', ...(!firstCall && { thoughtSignature }) }];

  const responseId = opaqueId().slice(0, 22);
  const scripted =
    answer.reasoningTokens && answer.usage && answer.reasoningTokens / answer.usage.output_tokens;
  const reasoningShare = scripted ?? (reasoning.length > 0 ? 0.5 : 0);
  const head = (share: number) => ({
    usageMetadata: answer.usage && usageMetadata(answer.usage, reasoningShare, share),
    modelVersion,
    responseId,
  });
  const frame = (parts: GeminiPart[], share: number, end?: object) => ({
    candidates: [
      { content: { role: 'model', parts: parts.length > 0 ? parts : undefined }, ...end, index: 0 },
    ],
    ...head(share),
  });
  const last = (parts: GeminiPart[]): object =>
    ending === 'content-filter' && answer.parts.length === 0
      ? { promptFeedback: { blockReason: 'SAFETY' }, ...head(1) }
      : frame(parts, 1, {
          finishReason: FINISH_REASONS[ending],
          finishMessage:
            ending === 'malformed-call' ? 'Malformed function call: it could not be parsed.' : undefined,
        });

  return {
    body: last(firstCall ? sent : [...sent, ...closing]),
    stream() {
      // Gemini has no opening event, so a script that stops at the opening gets a frame with no output.
      const isCutAtOpening = answer.fault?.at === 'opening' || answer.hold?.at === 'opening';
      const log = new EventLog<GeminiPart>(...(isCutAtOpening ? [{ text: '' }] : []));
      for (const part of sent) {
        if (part.text) log.deltas(part.text, (text) => ({ ...part, text }));
        else {
          log.midway = log.content.length;
          log.add(part);
        }
      }
      // The first frame goes out before any other point, so it must not be the one that `midway` withholds.
      if (log.midway === 0 && (answer.fault ?? answer.hold)) log.content.unshift({ text: '' });
      return {
        content: log.content.map((part, index, all) => frame([part], (index + 1) / all.length)),
        midway: Math.max(1, log.midway),
        terminal: [last(closing)],
        // An event with a name would make Google's SDK drop the frame, so the noise is an unknown field.
        noise: [{ ...frame([{ text: '' }], 0), usageMetadata: undefined, futureField: true }],
        failure: ({ transient, message }) =>
          errorBody(
            transient
              ? { status: 503, message: message ?? 'The model is overloaded. Please try again later.' }
              : { status: 400, message: message ?? 'The prompt could not be processed.' },
          ),
        encode: (event) => `data: ${JSON.stringify(event)}\r\n\r\n`,
      };
    },
  };
}
