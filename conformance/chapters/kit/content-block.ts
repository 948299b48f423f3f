import type { Attachment } from '../../../schemas/generated/index.js';

/** An attachment as a content block of MCP, whose shape ACP shares. */
export const contentBlockOf = ({ media_type: mimeType, data, name }: Attachment) =>
  mimeType.startsWith('image/')
    ? ({ type: 'image', mimeType, data } as const)
    : ({ type: 'resource', resource: { uri: `file:///${name}`, mimeType, blob: data } } as const);
