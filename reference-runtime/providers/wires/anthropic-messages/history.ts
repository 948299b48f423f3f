import type {
  Base64ImageSource,
  ContentBlockParam,
  DocumentBlockParam,
  ImageBlockParam,
  MessageParam,
  TextBlockParam,
  ToolResultBlockParam,
} from '@anthropic-ai/sdk/resources/messages';
import type { Attachment, ResultItem, UserItem } from '../../../../schemas/generated/index.js';
import { parseExact } from '../../../../schemas/load/exact-json.js';
import {
  isBlank,
  isReasoning,
  type ModelItem,
  resultText,
  type Turn,
} from '../../../../spec/history/turns.js';
import { attachmentsAsPrompts, isImage } from '../../kit/attachments.js';

type PromptBlock = TextBlockParam | ImageBlockParam | DocumentBlockParam;

export const CACHE_MARKER = { type: 'ephemeral' } as const;

/** A history as messages that the Messages API accepts, with two cache markers at most. */
export function anthropicHistory(turns: readonly Turn[]): MessageParam[] {
  const sent: MessageParam[] = [];
  const userContents: (ToolResultBlockParam | PromptBlock)[][] = [];
  for (const { said, results, prompts } of turns) {
    // An error result may hold only text.
    const errorAttachments = attachmentsAsPrompts(results.filter(({ failed }) => failed));
    const userContent = [
      ...results.map(resultBlock),
      ...[...errorAttachments, ...prompts].flatMap(promptBlocks),
    ];
    const kept = withWholeThinking(replayable(said, userContent.length === 0));
    if (kept.length > 0) sent.push({ role: 'assistant', content: kept.map(modelBlock) } as MessageParam);
    if (userContent.length === 0) continue;
    sent.push({ role: 'user', content: userContent });
    userContents.push(userContent);
  }
  // The last marker writes the cache. The one before it stands where the previous request wrote,
  // which the provider would not find by itself behind a turn of many blocks.
  for (const content of userContents.slice(-2)) {
    const block = content.at(-1);
    if (block) block.cache_control = CACHE_MARKER;
  }
  return sent;
}

/** The API refuses a message that ends in thinking, or has only some of its thinking. So all of it is dropped. */
function withWholeThinking(said: ModelItem[]): ModelItem[] {
  return said.slice(-1).some(isReasoning) ? said.filter((item) => !isReasoning(item)) : said;
}

/** Leaves out unsigned thinking, and half of a server tool's pair, unless the call is still paused. */
function replayable(said: ModelItem[], isTail: boolean): ModelItem[] {
  const blocks = said.filter((item) => item.kind === 'opaque').map((item) => item.content);
  if (blocks.length === 0) return said;
  const called = new Set(blocks.map((block) => block.id));
  const answered = new Set(blocks.map((block) => block.tool_use_id));
  return said.filter((item) => {
    if (item.kind !== 'opaque') return true;
    const { type, id, tool_use_id, signature } = item.content;
    if (type === 'thinking') return !!signature;
    if (String(type).endsWith('_tool_use')) return isTail || answered.has(id);
    return tool_use_id === undefined || called.has(tool_use_id);
  });
}

function modelBlock(item: ModelItem): ContentBlockParam {
  if (item.kind === 'text') return { type: 'text', text: item.text };
  if (item.kind === 'opaque') return item.content as unknown as ContentBlockParam;
  return { type: 'tool_use', id: item.call_id, name: item.name, input: parseExact(item.arguments) };
}

function resultBlock(result: ResultItem): ToolResultBlockParam {
  const text = resultText(result);
  const attached = result.failed ? undefined : result.attachments?.map(attachmentBlock);
  const said = isBlank(text) ? undefined : text;
  return {
    type: 'tool_result',
    tool_use_id: result.call_id,
    content: attached && said ? [{ type: 'text', text: said }, ...attached] : (attached ?? said),
    is_error: result.failed || undefined,
  };
}

/** Leaving a blank prompt out could end the history on the model's turn, which is refused as well. */
function promptBlocks({ text, attachments = [] }: UserItem): PromptBlock[] {
  return [
    { type: 'text', text: isBlank(text) ? '(empty message)' : text },
    ...attachments.map(attachmentBlock),
  ];
}

function attachmentBlock(attachment: Attachment): ImageBlockParam | DocumentBlockParam {
  const { media_type, data } = attachment;
  return isImage(attachment)
    ? {
        type: 'image',
        source: { type: 'base64', media_type: media_type as Base64ImageSource['media_type'], data },
      }
    : { type: 'document', source: { type: 'base64', media_type: 'application/pdf', data } };
}
