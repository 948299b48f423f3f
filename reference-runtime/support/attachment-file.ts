// Images and documents as the model can take them.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Attachment } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { atFile } from '../../schemas/load/system-error.js';
import { COMMON_IMAGE_TYPES, mediaOf, PDF } from '../../schemas/support/media.js';

/** Its base64 text is then within the 10 MB that the strictest provider takes. */
const MAX_ATTACHMENT_BYTES = 7.5 * 1024 * 1024;
const TOO_LARGE = 'it is over 7.5 MB';

/** The attachment, or the reason why no provider would take it. The type comes from the bytes, as names mislead. */
export function attachmentOf(bytes: Buffer, name?: string): Attachment | string {
  const media_type = mediaOf(bytes)?.mediaType ?? '';
  if (media_type !== PDF && !COMMON_IMAGE_TYPES.includes(media_type))
    return 'it is not a PNG, JPEG, GIF, WebP or PDF file';
  if (bytes.length > MAX_ATTACHMENT_BYTES) return TOO_LARGE;
  return { media_type, data: bytes.toString('base64'), ...(name !== undefined && { name }) };
}

/** A file that the user names. */
export function readAttachment(file: string): Attachment {
  const stats = atFile(file, () => statSync(file));
  const problem = stats.isFile() ? stats.size > MAX_ATTACHMENT_BYTES && TOO_LARGE : 'it is not a file';
  const read =
    problem ||
    attachmentOf(
      atFile(file, () => readFileSync(file)),
      basename(file),
    );
  if (typeof read !== 'string') return read;
  const remedy =
    read === TOO_LARGE
      ? 'Make it smaller.'
      : 'Convert an image to one of the usual types. Name a text file in the prompt.';
  throw new InputError({ code: 'bad-attachment', cause: `${file} cannot be attached: ${read}`, remedy });
}
