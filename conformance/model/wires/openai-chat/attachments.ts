// The images and documents of a Chat Completions request, and their rules.
import { COMMON_IMAGE_TYPES, PDF } from '../../../../schemas/support/media.js';
import { fromDataUrl, type SentAttachment } from '../../kit/attachment.js';
import { fieldsOf, type Inspection, type JsonObject, objectsIn } from '../../kit/inspection.js';
import { quoted, rulesOf } from '../../kit/rule.js';
import { openaiChat } from './description.js';

export const rules = rulesOf(
  'openai-chat',
  {
    imageOutsideUserMessage: {
      requirement: 'WIRE-4',
      refusedWhen: "An image is in a message that is not the user's.",
      remedy: "Put the image in a user message, after all of the round's tool messages.",
      evidence: quoted('openai/openai-node#1030; some models answer, and do not see the image'),
    },
    attachmentType: {
      requirement: 'WIRE-4',
      refusedWhen: 'An image_url part holds something other than an image.',
      remedy: 'Send only images in an image_url part, and a PDF in a file part.',
      evidence: quoted('langgenius/dify#11527'),
    },
    attachmentUnreadable: {
      requirement: 'WIRE-4',
      refusedWhen: 'The bytes of an image cannot be read as one.',
      remedy: 'Convert it to PNG, JPEG, GIF or WebP, or put a text in its place.',
      evidence: quoted('STranslate/STranslate#277'),
    },
    attachmentFile: {
      requirement: 'WIRE-4',
      refusedWhen: 'A file part is not a PDF in a data URL.',
      remedy: 'Send a PDF as a data URL, and any other file as text.',
      evidence: quoted('vercel/ai#7266'),
    },
  },
  '1.1',
);

function readImage(inspection: Inspection, part: JsonObject, path: string): SentAttachment | undefined {
  const { url } = inspection.object(part.image_url, `${path}.image_url`, 'WIRE-4');
  const image = fromDataUrl(inspection.string(url, `${path}.image_url.url`, 'WIRE-4'));
  const detail = { code: 'invalid_image_format' };
  if (image && !image.mediaType.startsWith('image/'))
    inspection.refuse(
      rules.attachmentType,
      path,
      'Invalid MIME type. Only image types are supported.',
      detail,
    );
  else if (image && !COMMON_IMAGE_TYPES.includes(image.actual?.mediaType ?? ''))
    inspection.refuse(rules.attachmentUnreadable, path, openaiChat.refusedImage, detail);
  return image;
}

function readFile(inspection: Inspection, part: JsonObject, path: string): SentAttachment | undefined {
  const { file_data } = fieldsOf(part.file);
  if (typeof file_data !== 'string') return undefined;
  const file = fromDataUrl(file_data);
  if (file?.mediaType !== PDF) {
    const param = `${path}.file.file_data`;
    const message = `Invalid file data: '${param}'. Expected a base64-encoded data URL with an application/pdf MIME type.`;
    inspection.refuse(rules.attachmentFile, param, message, { code: 'invalid_value' });
  }
  return file;
}

export function readAttachments(inspection: Inspection, messages: readonly JsonObject[]): SentAttachment[] {
  return messages.flatMap(({ role, content }, index) =>
    objectsIn(content).flatMap((part, at) => {
      const path = `messages[${index}].content[${at}]`;
      if (part.type === 'file') return readFile(inspection, part, path) ?? [];
      if (part.type !== 'image_url') return [];
      if (role !== 'user') {
        const message = `Invalid 'messages[${index}]'. Image URLs are only allowed for messages with role 'user', but this message with role '${role}' contains an image URL.`;
        inspection.refuse(rules.imageOutsideUserMessage, path, message, { code: 'invalid_value' });
      }
      return readImage(inspection, part, path) ?? [];
    }),
  );
}
