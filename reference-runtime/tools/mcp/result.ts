// What the model reads of a server's result.

import { isDeepStrictEqual } from 'node:util';
import { isSpecType } from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { ToolResult } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { attachmentIn } from '../../support/content-block.js';
import { parsedIfJson } from '../../support/stored-files.js';

/** Looser than the SDK's: the call has had its effect, so what can be read of its result must not be lost. */
export const ResultSchema = z.object({
  content: z.array(z.unknown()).nullish(),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().nullish(),
});

/** Each part is read by itself, so that one of a later version's kinds does not lose the others. */
function textOf(sent: unknown): string {
  const part = isSpecType.ContentBlock(sent) ? sent : undefined;
  if (part?.type === 'text') return part.text;
  if (part?.type === 'resource_link') return `[resource: ${part.uri}]`;
  if (part?.type === 'resource' && 'text' in part.resource) return part.resource.text;
  return `[${isRecord(sent) ? sent.type : typeof sent} content is not shown]`;
}

/** Servers commonly say the same thing both ways: as JSON in any layout, or as the one field of the data. */
const isEcho = (text: string, data: unknown): boolean =>
  (isRecord(data) ? Object.values(data) : [data]).every((value) => value === text) ||
  isDeepStrictEqual(parsedIfJson(text), data);

function outputOf(text: string, data: unknown): ToolResult['output'] {
  if (data === undefined || data === null) return text;
  if (text === '') return isRecord(data) ? data : JSON.stringify(data);
  return isEcho(text, data) ? text : `${text}\n${JSON.stringify(data)}`;
}

export function resultOf({ content, structuredContent, isError }: z.infer<typeof ResultSchema>): ToolResult {
  const parts = content ?? [];
  const attachments = parts.flatMap((part) => attachmentIn(part) ?? []);
  const text = parts
    .filter((part) => !attachmentIn(part))
    .map(textOf)
    .join('\n');
  return {
    output: outputOf(text, structuredContent),
    failed: isError === true,
    ...(attachments.length > 0 && { attachments }),
  };
}
