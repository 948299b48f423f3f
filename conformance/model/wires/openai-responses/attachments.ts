// The images and documents of a Responses request, and their rules.
import { COMMON_IMAGE_TYPES } from '../../../../schemas/support/media.js';
import { fromDataUrl, type SentAttachment } from '../../kit/attachment.js';
import { type Inspection, type JsonObject, objectsIn } from '../../kit/inspection.js';
import { quoted, recorded, rulesOf } from '../../kit/rule.js';
import { openaiResponses } from './description.js';
import type { PlacedItem } from './store.js';

export const rules = rulesOf(
  'openai-responses',
  {
    chatImagePart: {
      requirement: 'WIRE-4',
      refusedWhen: 'An image part has the form of Chat Completions.',
      remedy: 'Use an input_image part, whose image_url is a text.',
      evidence: quoted('langchain-ai/langchainjs#11248'),
    },
    attachmentType: {
      requirement: 'WIRE-4',
      refusedWhen: "An image's data URL has no image type or no bytes.",
      remedy: 'Send a data URL with an image type and some bytes.',
      evidence: quoted('mkht/PSOpenAI#43'),
    },
    attachmentUnreadable: {
      requirement: 'WIRE-4',
      refusedWhen: 'The bytes of an image cannot be read as one.',
      remedy: 'Convert it to PNG, JPEG, GIF or WebP, or put a text in its place.',
      evidence: quoted('openai/codex#24376'),
    },
    fileNotDataUrl: {
      requirement: 'WIRE-4',
      refusedWhen: "A file's data is not a data URL.",
      remedy: 'Put "data:TYPE;base64," before the bytes.',
      evidence: quoted('strands-agents/harness-sdk#3576, from Azure'),
    },
    attachmentFile: {
      requirement: 'WIRE-4',
      refusedWhen: 'A file is of a type that is not supported, such as audio.',
      remedy: 'Leave audio out, or send a transcript.',
      evidence: recorded("pydantic-ai's test_multimodal_tool_returns"),
    },
  },
  '1.1',
);

const INVALID = { code: 'invalid_value' };

function readImage(
  inspection: Inspection,
  { image_url }: JsonObject,
  path: string,
): SentAttachment | undefined {
  const param = `${path}.image_url`;
  const url = inspection.string(image_url ?? '', param, 'WIRE-4');
  if (!url.startsWith('data:')) return undefined;
  const image = fromDataUrl(url);
  if (!image?.mediaType.startsWith('image/') || image.bytes.length === 0) {
    const message = `Invalid '${param}'. Expected a base64-encoded data URL with an image MIME type.`;
    inspection.refuse(rules.attachmentType, param, message, INVALID);
  } else if (!COMMON_IMAGE_TYPES.includes(image.actual?.mediaType ?? ''))
    inspection.refuse(rules.attachmentUnreadable, param, openaiResponses.refusedImage, INVALID);
  return image;
}

function readFile(
  inspection: Inspection,
  { file_data }: JsonObject,
  path: string,
): SentAttachment | undefined {
  if (typeof file_data !== 'string') return undefined;
  const param = `${path}.file_data`;
  const file = fromDataUrl(file_data);
  if (!file || file.mediaType.startsWith('audio/')) {
    const message = `Invalid '${param}'. Expected a base64-encoded data URL with a valid file MIME type.`;
    inspection.refuse(file ? rules.attachmentFile : rules.fileNotDataUrl, param, message, INVALID);
  }
  return file;
}

export function readAttachments(inspection: Inspection, items: readonly PlacedItem[]): SentAttachment[] {
  return items.flatMap(({ item, path }) => {
    const key = 'output' in item ? 'output' : 'content';
    return objectsIn(item[key]).flatMap((part, index) => {
      const place = `${path}.${key}[${index}]`;
      if (part.type === 'input_image') return readImage(inspection, part, place) ?? [];
      if (part.type === 'input_file') return readFile(inspection, part, place) ?? [];
      if (part.type === 'image_url') {
        const message =
          "Invalid value: 'image_url'. Supported values are: 'input_text', 'input_image' and 'input_file'.";
        inspection.refuse(rules.chatImagePart, `${place}.type`, message, INVALID);
      }
      return [];
    });
  });
}
