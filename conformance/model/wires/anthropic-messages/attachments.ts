// The images and documents of a Messages request, and their rules.
import { COMMON_IMAGE_TYPES, PDF } from '../../../../schemas/support/media.js';
import { type SentAttachment, sentAttachment } from '../../kit/attachment.js';
import { type Inspection, objectsIn } from '../../kit/inspection.js';
import { contested, QUOTED_WITHOUT_LINK, quoted, rulesOf } from '../../kit/rule.js';
import { anthropicMessages } from './description.js';
import type { PlacedBlock, Turn } from './turns.js';

const MAX_BASE64_LENGTH = 10 * 1024 * 1024;
const OLDER_MAX_BASE64_LENGTH = 5 * 1024 * 1024;
const MAX_SIDE = 8000;
const MANY_IMAGES = 20;
const MAX_SIDE_AMONG_MANY = 2000;
const MAX_COUNT = 600;
const SMALLER_MAX_COUNT = 100;

export const rules = rulesOf(
  'anthropic-messages',
  {
    attachmentType: {
      requirement: 'WIRE-4',
      refusedWhen: "An image's media type is not PNG, JPEG, GIF or WebP.",
      remedy: 'Convert it to PNG, JPEG, GIF or WebP, or put a text in its place.',
      evidence: quoted('anthropics/claude-code#8184'),
    },
    attachmentMislabelled: {
      requirement: 'WIRE-4',
      refusedWhen: "An image's bytes are of another type than it says.",
      remedy: 'Take the media type from the bytes, and not from the file name.',
      evidence: quoted('anthropics/claude-code#15746'),
    },
    attachmentUnreadable: {
      requirement: 'WIRE-4',
      refusedWhen: 'The bytes of an attachment cannot be read.',
      remedy: 'Put a text in its place that says that it could not be read.',
      evidence: quoted('anthropics/claude-code#1747'),
    },
    attachmentSize: {
      requirement: 'WIRE-4',
      refusedWhen: "An image's base64 text is over 10 MB.",
      remedy: 'Shrink the image. The limit of 10 MB counts its base64 text.',
      evidence: QUOTED_WITHOUT_LINK,
    },
    attachmentOlderSize: {
      requirement: 'WIRE-4',
      refusedWhen: "An image's base64 text is over 5 MB.",
      remedy: 'Shrink the image. The limit of 5 MB counts its base64 text.',
      evidence: contested('aws/amazon-q-developer-cli#3912; only some hosts still do it'),
    },
    attachmentSide: {
      requirement: 'WIRE-4',
      refusedWhen: 'An image is over 8000 pixels a side, or over 2000 in a request with over 20 images.',
      remedy: 'Scale the image to at most 8000 pixels a side, or 2000 in a request with over 20 images.',
      evidence: quoted('anthropics/claude-code#52220'),
    },
    attachmentCount: {
      requirement: 'WIRE-4',
      refusedWhen: 'There are over 600 images.',
      remedy: 'Put a text in the place of the oldest images.',
      evidence: quoted('anthropics/claude-code#23392; the 600 is from the documentation'),
    },
    attachmentSmallerCount: {
      requirement: 'WIRE-4',
      refusedWhen: 'There are more images than a model with a lower limit takes.',
      remedy: 'Put a text in the place of the oldest images.',
      evidence: contested('anthropics/claude-code#3397; only models with a window of 200,000 tokens do it'),
    },
    imageInErrorResult: {
      requirement: 'WIRE-4',
      refusedWhen: 'A tool_result with is_error holds an image.',
      remedy: 'Put the image after the results, or leave is_error out.',
      evidence: QUOTED_WITHOUT_LINK,
    },
  },
  '1.1',
);

const isAttachment = ({ block }: PlacedBlock): boolean => block.type === 'image' || block.type === 'document';

function attachmentsIn(inspection: Inspection, placed: PlacedBlock): PlacedBlock[] {
  const { block, path } = placed;
  if (block.type !== 'tool_result') return isAttachment(placed) ? [placed] : [];
  const inner = objectsIn(block.content)
    .map((part, index) => ({ block: part, path: `${path}.tool_result.content.${index}` }))
    .filter(isAttachment);
  if (block.is_error === true && inner.length > 0) {
    const message = `${path}.tool_result: all content must be type \`text\` if \`is_error\` is true`;
    inspection.refuse(rules.imageInErrorResult, path, message);
  }
  return inner;
}

function checkImage(
  inspection: Inspection,
  image: SentAttachment,
  length: number,
  path: string,
  isAmongMany: boolean,
): void {
  const { mediaType, actual } = image;
  const refuse = (name: keyof typeof rules, words: string) =>
    inspection.refuse(rules[name], path, `${path}.image.source.base64${words}`);
  if (!COMMON_IMAGE_TYPES.includes(mediaType))
    refuse(
      'attachmentType',
      ".media_type: Input should be 'image/jpeg', 'image/png', 'image/gif' or 'image/webp'",
    );
  else if (length === 0) refuse('attachmentUnreadable', ': image cannot be empty');
  else if (length > MAX_BASE64_LENGTH)
    refuse('attachmentSize', `: image exceeds 10 MB maximum: ${length} bytes > ${MAX_BASE64_LENGTH} bytes`);
  else if (!actual) inspection.refuse(rules.attachmentUnreadable, path, anthropicMessages.refusedImage);
  else if (actual.mediaType !== mediaType)
    refuse(
      'attachmentMislabelled',
      `: The image was specified using the ${mediaType} media type, but the image appears to be a ${actual.mediaType} image`,
    );
  else if (Math.max(actual.width ?? 0, actual.height ?? 0) > (isAmongMany ? MAX_SIDE_AMONG_MANY : MAX_SIDE)) {
    const limit = isAmongMany ? ` for many-image requests: ${MAX_SIDE_AMONG_MANY}` : `: ${MAX_SIDE}`;
    refuse(
      'attachmentSide',
      `.data: At least one of the image dimensions exceed max allowed size${limit} pixels`,
    );
  } else if (length > OLDER_MAX_BASE64_LENGTH)
    refuse(
      'attachmentOlderSize',
      `: image exceeds 5 MB maximum: ${length} bytes > ${OLDER_MAX_BASE64_LENGTH} bytes`,
    );
}

export function readAttachments(inspection: Inspection, turns: readonly Turn[]): SentAttachment[] {
  const all = turns.flatMap(({ blocks }) => blocks.flatMap((placed) => attachmentsIn(inspection, placed)));
  const images = all.filter(({ block }) => block.type === 'image').length;
  if (all.length > SMALLER_MAX_COUNT) {
    const [rule, most] =
      all.length > MAX_COUNT
        ? [rules.attachmentCount, MAX_COUNT]
        : [rules.attachmentSmallerCount, SMALLER_MAX_COUNT];
    inspection.refuse(
      rule,
      'messages',
      `too many images and documents: ${images} + ${all.length - images} > ${most}`,
    );
  }
  return all.flatMap(({ block, path }) => {
    const source = inspection.object(block.source, `${path}.source`, 'WIRE-4');
    if (source.type !== 'base64') return [];
    const data = inspection.string(source.data, `${path}.source.data`, 'WIRE-4');
    const sent = sentAttachment(
      inspection.string(source.media_type, `${path}.source.media_type`, 'WIRE-4'),
      data,
    );
    if (block.type === 'image') checkImage(inspection, sent, data.length, path, images > MANY_IMAGES);
    else if (sent.mediaType !== PDF)
      inspection.refuse(
        rules.attachmentType,
        path,
        `${path}.document.source.base64.media_type: Input should be '${PDF}'`,
      );
    else if (sent.actual?.mediaType !== PDF)
      inspection.refuse(rules.attachmentUnreadable, path, 'Could not process PDF');
    return [sent];
  });
}
