// Tells an image or a PDF from its bytes, because a file name or a declared type may be wrong.
import { isUtf8 } from 'node:buffer';
import { imageMeta } from 'image-meta';

export const PDF = 'application/pdf';
/** The image types that every provider takes. */
export const COMMON_IMAGE_TYPES: readonly string[] = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

export interface Media {
  readonly mediaType: string;
  /** In pixels. A document has neither. */
  readonly width?: number;
  readonly height?: number;
}

/** Reads only the header. Gives nothing for what is neither an image nor a PDF. */
export function mediaOf(bytes: Buffer): Media | undefined {
  if (bytes.toString('latin1', 0, 5) === '%PDF-') return { mediaType: PDF };
  // Text can begin as an image does, such as with "GIF89a".
  if (isUtf8(bytes) && !bytes.includes(0)) return undefined;
  try {
    const { type, width, height } = imageMeta(bytes);
    return width && height
      ? { mediaType: `image/${type === 'jpg' ? 'jpeg' : type}`, width, height }
      : undefined;
  } catch {
    return undefined;
  }
}
