// Images and documents in a request, in a form that belongs to no wire.
import { type Media, mediaOf } from '../../../schemas/support/media.js';

/** One that a request carries itself. One behind a URL or a file id is not fetched. */
export interface SentAttachment {
  /** As the request labels it. */
  readonly mediaType: string;
  readonly bytes: Buffer;
  /** What the bytes are, if they are an image or a PDF. */
  readonly actual?: Media;
}

export function sentAttachment(mediaType: string, base64: string): SentAttachment {
  const bytes = Buffer.from(base64, 'base64');
  return { mediaType, bytes, actual: mediaOf(bytes) };
}

export function fromDataUrl(url: string): SentAttachment | undefined {
  const [head, mediaType = ''] = /^data:([^;,]*)[^,]{0,200}?;base64,/.exec(url) ?? [];
  return head ? sentAttachment(mediaType, url.slice(head.length)) : undefined;
}

/** Such a rule refuses what a user or a tool supplied, and not the way in which the harness sent it. */
export const isAboutAttachment = (ruleId: string): boolean => ruleId.includes('/attachment-');
