import type { Content, Part } from '@google/genai/web';
import { parseArguments } from '../../../../spec/history/arguments.js';
import { isBlank, type ModelItem, resultText, type Turn } from '../../../../spec/history/turns.js';
import { attachmentsAsPrompts } from '../../kit/attachments.js';
import { NO_SIGNATURE } from '../../kit/no-signature.js';

/** A history as contents. Results and prompts each get their own, since Vertex AI refuses the two together. */
export function geminiContents(turns: readonly Turn[]): Content[] {
  return turns.flatMap(({ said, results, prompts }) => {
    const names = new Map(said.flatMap((item) => (item.kind === 'call' ? [[item.call_id, item.name]] : [])));
    const responses = results.map((result) => ({
      // As text, since the provider gives a `$ref` in an object a meaning of its own.
      functionResponse: {
        id: result.call_id,
        name: names.get(result.call_id),
        response: { [result.failed ? 'error' : 'output']: resultText(result) },
      },
    }));
    return [
      { role: 'model', parts: modelParts(said) },
      { role: 'user', parts: responses },
      {
        role: 'user',
        // Only Gemini 3 takes attachments inside a response.
        parts: [...attachmentsAsPrompts(results), ...prompts].flatMap(
          ({ text, attachments = [] }): Part[] => [
            { text: isBlank(text) ? '(empty message)' : text },
            ...attachments.map(({ media_type, data }) => ({ inlineData: { mimeType: media_type, data } })),
          ],
        ),
      },
    ].filter(({ parts }) => parts.length > 0);
  });
}

/** A signature is stored just before the item that it came with. One that ends a turn came with an empty text. */
function modelParts(said: readonly ModelItem[]): Part[] {
  const parts: Part[] = [];
  let thoughtSignature: string | undefined;
  for (const item of said) {
    if (item.kind === 'opaque') {
      thoughtSignature = String(item.content.signature);
      continue;
    }
    const data =
      item.kind === 'text'
        ? { text: item.text }
        : { functionCall: { id: item.call_id, name: item.name, args: parseArguments(item.arguments) } };
    parts.push({ ...data, thoughtSignature });
    thoughtSignature = undefined;
  }
  if (thoughtSignature && parts.length > 0) parts.push({ text: '', thoughtSignature });
  const firstCall = parts.find((part) => part.functionCall);
  if (firstCall) firstCall.thoughtSignature ??= NO_SIGNATURE;
  return parts;
}
