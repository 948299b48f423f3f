import type { Attachment } from '../../schemas/generated/index.js';
import { isRecord } from '../../schemas/load/canonical.js';

/** The image, or the embedded image or PDF, of a content block. MCP and ACP give these the same shape. */
export function attachmentIn(block: unknown): Attachment | undefined {
  if (!isRecord(block)) return undefined;
  const { mimeType, blob, uri } = isRecord(block.resource)
    ? block.resource
    : { mimeType: block.mimeType, blob: block.data, uri: block.uri };
  if (
    typeof blob !== 'string' ||
    typeof mimeType !== 'string' ||
    !/^image\/|^application\/pdf$/i.test(mimeType)
  )
    return undefined;
  const name = typeof uri === 'string' && uri.split('/').at(-1);
  return { media_type: mimeType, data: blob, ...(name && { name }) };
}
