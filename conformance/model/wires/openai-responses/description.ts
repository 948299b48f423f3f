import { isCommonReply, routeAt, type WireDescription } from '../../kit/wire-description.js';

export const openaiResponses: WireDescription = {
  title: 'Responses',
  letter: 'R',
  since: '1.0',
  versionPath: '/v1',
  refusedImage: 'The image data you provided does not represent a valid image.',
  switchesTo: 'anthropic-messages',
  substitutes: { paused: 'complete' },
  canSend: isCommonReply,
  route: routeAt('/v1/responses'),
  load: async () => (await import('./index.js')).wire,
};
