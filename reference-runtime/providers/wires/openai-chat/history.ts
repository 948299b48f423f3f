// A history as Chat messages. OpenAI sends no reasoning on this wire. Other servers do, and some want it back.

import type {
  ChatCompletionContentPart,
  ChatCompletionMessageFunctionToolCall,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import type { Attachment } from '../../../../schemas/generated/index.js';
import { type ModelItem, resultText, type Turn } from '../../../../spec/history/turns.js';
import { attachmentsAsPrompts, dataUrlOf, fileNameOf, isImage } from '../../kit/attachments.js';
import type { Server } from '../../kit/codec.js';
import { NO_SIGNATURE } from '../../kit/no-signature.js';

type Detail = Record<string, unknown>;

export interface Reasoning {
  reasoning_content?: string;
  reasoning?: string;
  reasoning_details?: Detail[];
}

/** Adds a delta's reasoning under the name that it came in, even if it is empty. Gives the text to show. */
export function gatherReasoning(gathered: Reasoning, delta: object): string {
  const { reasoning_content, reasoning, reasoning_details }: { [Field in keyof Reasoning]: unknown } = delta;
  for (const piece of Array.isArray(reasoning_details) ? reasoning_details : []) {
    gathered.reasoning_details ??= [];
    addDetail(gathered.reasoning_details, piece);
  }
  if (typeof reasoning_content === 'string')
    gathered.reasoning_content = (gathered.reasoning_content ?? '') + reasoning_content;
  if (typeof reasoning_content === 'string' && reasoning_content) return reasoning_content;
  if (typeof reasoning !== 'string' || !reasoning) return '';
  gathered.reasoning = (gathered.reasoning ?? '') + reasoning;
  return reasoning;
}

/** OpenRouter streams a text or a summary in pieces, with its signature on a late one. An encrypted detail comes whole. */
function addDetail(details: Detail[], piece: Detail): void {
  const last = details.at(-1);
  const field = piece.type === 'reasoning.text' ? 'text' : piece.type === 'reasoning.summary' && 'summary';
  if (!last || !field || last.type !== piece.type || last.index !== piece.index) details.push({ ...piece });
  else {
    const given = Object.entries(piece).filter(([, value]) => value);
    Object.assign(last, Object.fromEntries(given), { [field]: `${last[field] ?? ''}${piece[field] ?? ''}` });
  }
}

const partOf = (attachment: Attachment): ChatCompletionContentPart =>
  isImage(attachment)
    ? { type: 'image_url', image_url: { url: dataUrlOf(attachment) } }
    : { type: 'file', file: { filename: fileNameOf(attachment), file_data: dataUrlOf(attachment) } };

export function messagesOf(turns: readonly Turn[], server: Server): ChatCompletionMessageParam[] {
  const sent: ChatCompletionMessageParam[] = [];
  for (const { said, results, prompts } of turns) {
    if (said.some((item) => item.kind !== 'opaque')) sent.push(assistantMessage(said, server));
    for (const result of results) {
      sent.push({ role: 'tool', tool_call_id: result.call_id, content: resultText(result) });
    }
    for (const { text, attachments } of [...attachmentsAsPrompts(results), ...prompts])
      sent.push({
        role: 'user',
        content: attachments ? [{ type: 'text', text }, ...attachments.map(partOf)] : text,
      });
  }
  return sent;
}

/** A turn that another server made gets a stand-in for what this one demands back. */
function assistantMessage(said: ModelItem[], { host, dialect }: Server): ChatCompletionMessageParam {
  const demanded = dialect.needsBack?.field;
  const reasoning: Detail = demanded === 'reasoning_content' ? { reasoning_content: '' } : {};
  let extra: unknown =
    demanded === 'extra_content' ? { google: { thought_signature: NO_SIGNATURE } } : undefined;
  const texts: string[] = [];
  const calls: (ChatCompletionMessageFunctionToolCall & { extra_content: unknown })[] = [];
  for (const item of said) {
    if (item.kind === 'text') texts.push(item.text);
    else if (item.kind === 'call') {
      calls.push({
        id: item.call_id,
        type: 'function',
        function: { name: item.name, arguments: item.arguments },
        extra_content: extra,
      });
      extra = undefined;
    } else {
      // Other servers refuse these fields. Older sessions do not say which server sent them.
      const { server = host, extra_content, ...fields } = item.content;
      if (server !== host) continue;
      Object.assign(reasoning, fields);
      extra = extra_content ?? extra;
    }
  }
  for (const { field } of dialect.refuses ?? []) delete reasoning[field];
  return {
    role: 'assistant',
    content: texts.join('\n\n') || null,
    tool_calls: calls.length > 0 ? calls : undefined,
    ...reasoning,
  };
}
