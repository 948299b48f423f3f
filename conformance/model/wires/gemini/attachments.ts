// The images and documents of a Gemini request, and their rules.
import { COMMON_IMAGE_TYPES } from '../../../../schemas/support/media.js';
import { type SentAttachment, sentAttachment } from '../../kit/attachment.js';
import type { Inspection } from '../../kit/inspection.js';
import { QUOTED_WITHOUT_LINK, quoted, rulesOf } from '../../kit/rule.js';
import type { Content } from './contents.js';
import { gemini } from './description.js';
import { field } from './proto-json.js';

/** The whole list of types is not known, so only these are refused: a bare extension, BMP and TIFF. */
const UNSUPPORTED_TYPE = /^[^/]*$|^image\/(bmp|tiff)$/;
const TAKES_ONLY_TEXT_IN_RESULTS = /^gemini-[12]\b/;

export const rules = rulesOf(
  'gemini',
  {
    attachmentType: {
      requirement: 'WIRE-4',
      refusedWhen: "An attachment's media type is incomplete or not supported.",
      remedy: 'Give a whole media type. Convert an image to PNG, JPEG or WebP.',
      evidence: quoted('charmbracelet/crush#995'),
    },
    attachmentUnreadable: {
      requirement: 'WIRE-4',
      refusedWhen: 'The bytes of an attachment cannot be read.',
      remedy: 'Put a text in its place that says that it could not be read.',
      evidence: quoted('pollinations/pollinations#4157'),
    },
    imageInResult: {
      requirement: 'WIRE-4',
      refusedWhen: 'A functionResponse holds media, and the model is older than Gemini 3.',
      remedy: 'Before Gemini 3, put it in a user content after the responses.',
      evidence: QUOTED_WITHOUT_LINK,
    },
  },
  '1.1',
);

function readInline(inspection: Inspection, part: unknown, partPath: string): SentAttachment[] {
  const inline = field(part, 'inlineData');
  if (inline === undefined) return [];
  const path = `${partPath}.inline_data`;
  const text = (key: string) => inspection.string(field(inline, key) ?? '', `${path}.${key}`, 'WIRE-4');
  const sent = sentAttachment(text('mimeType'), text('data'));
  if (UNSUPPORTED_TYPE.test(sent.mediaType))
    inspection.refuse(rules.attachmentType, path, `Unsupported MIME type: ${sent.mediaType}`);
  else if (COMMON_IMAGE_TYPES.includes(sent.mediaType) && !sent.actual)
    inspection.refuse(rules.attachmentUnreadable, path, gemini.refusedImage);
  return [sent];
}

export function readAttachments(
  inspection: Inspection,
  contents: readonly Content[],
  model: string,
): SentAttachment[] {
  return contents
    .flatMap(({ parts }) => parts)
    .flatMap(({ part, path }) => {
      const inResult = [field(field(part, 'functionResponse'), 'parts') ?? []].flat();
      const place = `${path}.function_response.parts`;
      if (inResult.length > 0 && TAKES_ONLY_TEXT_IN_RESULTS.test(model))
        inspection.refuse(
          rules.imageInResult,
          place,
          'Multimodal function responses are not supported for this model.',
        );
      return [
        ...readInline(inspection, part, path),
        ...inResult.flatMap((inner, index) => readInline(inspection, inner, `${place}[${index}]`)),
      ];
    });
}
