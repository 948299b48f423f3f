import type { Attachment, ResultItem, UserItem } from '../../../schemas/generated/index.js';

export const isImage = ({ media_type }: Attachment): boolean => media_type.startsWith('image/');

export const dataUrlOf = ({ media_type, data }: Attachment): string => `data:${media_type};base64,${data}`;

/** OpenAI demands one for a document. */
export const fileNameOf = ({ name }: Attachment): string => name ?? 'document.pdf';

/** For results that a wire lets hold only text: their attachments, as prompts to follow the round's last result. */
export const attachmentsAsPrompts = (results: readonly ResultItem[]): UserItem[] =>
  results.flatMap(({ call_id, attachments }) =>
    attachments
      ? { kind: 'user', text: `The result of the call ${call_id} came with this:`, attachments }
      : [],
  );
