// What the model reads of a server's result.
import { isDeepStrictEqual } from 'node:util';
import { ContentBlockSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import type { ToolResult } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { parseArguments } from '../../../spec/loop/functions/offer.js';

/** Looser than the SDK's: the call has had its effect, so what can be read of its result must not be lost. */
export const ResultSchema = z.object({
  content: z.array(z.unknown()).nullish(),
  structuredContent: z.record(z.string(), z.unknown()).nullish(),
  isError: z.boolean().nullish(),
});

/** Each part is read by itself, so that one of a later version's kinds does not lose the others. */
function textOf(sent: unknown): string {
  const part = ContentBlockSchema.safeParse(sent).data;
  if (part?.type === 'text') return part.text;
  if (part?.type === 'resource_link') return `[resource: ${part.uri}]`;
  if (part?.type === 'resource' && 'text' in part.resource) return part.resource.text;
  return `[${isRecord(sent) ? sent.type : typeof sent} content is not shown]`;
}

/** Servers commonly say the same thing both ways: as JSON in any layout, or as the one field of the data. */
const isEcho = (text: string, data: Record<string, unknown>): boolean =>
  Object.values(data).every((value) => value === text) || isDeepStrictEqual(parseArguments(text), data);

export function resultOf({
  content,
  structuredContent: data,
  isError,
}: z.infer<typeof ResultSchema>): ToolResult {
  const text = (content ?? []).map(textOf).join('\n');
  const failed = isError === true;
  if (!data) return { output: text, failed };
  if (text === '') return { output: data, failed };
  return { output: isEcho(text, data) ? text : `${text}\n${JSON.stringify(data)}`, failed };
}
