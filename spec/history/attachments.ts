// The note that replaces an image or a document which the model is not shown.
import type { Attachment, Item, ResultItem, UserItem } from '../../schemas/generated/index.js';

export const attachmentsOf = (item: Item): readonly Attachment[] =>
  ('attachments' in item && item.attachments) || [];

export const omissionNote = ({ name, media_type }: Attachment, why: string): string =>
  `[the attachment ${name ?? media_type} is not shown: ${why}]`;

/** IMAGE-1: the item with a note in the place of each attachment. An item with none is returned as it is. */
export function withoutAttachments<Told extends UserItem | ResultItem>(item: Told, why: string): Told {
  const { attachments, ...rest } = item;
  if (!attachments) return item;
  return {
    ...rest,
    text: [item.text, ...attachments.map((each) => omissionNote(each, why))].join('\n'),
  } as Told;
}
