import type { Reply } from '../../kit/exchange.js';
import { isObject, parseOr } from '../../kit/inspection.js';
import type { WireDescription } from '../../kit/wire-description.js';

const PATH = /^(?:\/v1\w*){0,2}\/models\/([^:]+):(generateContent|streamGenerateContent|countTokens)$/;

/** Arguments are an object whose numbers are doubles, usage has no cache writes, and a frame is one line. */
function canSend(reply: Reply): boolean {
  if (reply.kind !== 'answer') return true;
  const calls = reply.parts.flatMap((part) => (part.kind === 'call' ? part.arguments : []));
  return (
    calls.every((text) => isObject(parseOr(text, undefined)) && !/[:[,]\s*-?\d{16}/.test(text)) &&
    !reply.usage?.cache_creation_input_tokens &&
    (reply.framing ?? []).every((framing) => framing === 'crlf')
  );
}

export const gemini: WireDescription = {
  title: 'Gemini',
  letter: 'G',
  since: '1.1',
  versionPath: '',
  keyHeader: 'x-goog-api-key',
  keyQuery: 'key',
  schemaIsSubset: true,
  argumentsAreParsed: true,
  refusedImage: 'Unable to process input image.',
  switchesTo: 'anthropic-messages',
  substitutes: { paused: 'complete', refusal: 'content-filter' },
  canSend,
  route(path) {
    const [, model, method] = PATH.exec(path) ?? [];
    return model
      ? { model, stream: method === 'streamGenerateContent', counts: method === 'countTokens' }
      : undefined;
  },
  load: async () => (await import('./index.js')).wire,
};
